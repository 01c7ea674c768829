"""The runner: it steps every task, and alone knows about replies, progress, order and cancelling.

Python cannot wait here, as each call from the page must end with an answer. So work that waits is
a *task*: an `async def` that awaits the requests in `requests.py`. The runner runs it as far as its
next `await`, and sends the page that request with a number. The reply comes back as an event with
the same number, and the runner resumes the task. Any tap can be handled in between.

A coroutine cannot be put into the state, so it lives only in the worker. The state lists each
task's function and arguments. When the worker has lost its coroutines, it starts every listed task
again from the top. So a task must be safe to run twice. Its arguments are part of the state, and
whatever it has written into them is still there the second time.
"""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple

from chicago_app.effects import Ask, Effect
from chicago_app.events import Replied
from chicago_app.requests import Awaited, RefusedError

Context = TypeVar("Context")
Arguments = TypeVarTuple("Arguments")
Running = Coroutine[Any, Any, None]
Work = Callable[..., Running]

# A step that kills the worker would otherwise be reached again for ever.
_MOST_DEATHS_AT_ONE_STEP = 3


class CancelledError(Exception):
    """Raised at a task's `await` when it is cancelled. It may tidy up, but may not await again."""


class ArchiveTurn(Awaited[None]):
    """A lock, for each task that reads or changes the whole history, so none sees half of another.

    It waits until every earlier task that awaited one has ended.
    """


class Progress(NamedTuple):
    done: int = 0
    # 0 until it is known.
    total: int = 0


@dataclass(eq=False)
class Task:
    work: Work
    arguments: tuple[object, ...]
    # The dialog whose closing cancels it, if any.
    owner: object
    progress: Progress = Progress()
    takes_turn: bool = False
    # The number of the request that it waits for. None before it begins, or if it awaits a turn.
    request: int | None = None
    # How often it has been resumed since it last began, and that count at each death of a worker.
    steps: int = 0
    died_at: list[int] = field(default_factory=list)


@dataclass
class TasksState:
    # In the order they were started.
    tasks: list[Task] = field(default_factory=list)
    requests_made: int = 0


class Runner(Generic[Context]):
    """Each task is known by its function, so only one of each runs at a time."""

    def __init__(self, state: TasksState, context: Context, do: Callable[[Effect], None]) -> None:
        self._state, self._tasks = state, state.tasks
        self._context, self._do = context, do
        self._coroutines: dict[Task, Running] = {}
        # The task whose code is running now.
        self._stepping: Task

    # For the features

    def start(
        self,
        work: Callable[[Context, *Arguments], Running],
        *arguments: *Arguments,
        owner: object = None,
    ) -> None:
        """It begins once the event has been handled.

        An earlier task of the same work is cancelled, so no task may start its own work.
        """
        self.cancel(work)
        self._tasks.append(Task(work, arguments, owner))

    def cancel(self, work: Work) -> None:
        self._cancel([task for task in self._tasks if task.work is work])

    def cancel_owned_by(self, owner: object) -> None:
        self._cancel([task for task in self._tasks if task.owner is owner])

    def progress_of(self, work: Work) -> Progress | None:
        """None unless it has been started, and has not ended."""
        return next((task.progress for task in self._tasks if task.work is work), None)

    def has(self, work: Work) -> bool:
        return self.progress_of(work) is not None

    def report(self, progress: Progress) -> None:
        """For a task to call, to say how far it has come."""
        self._stepping.progress = progress

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    # For `update.py` and `bridge.py`

    def resume(self, reply: Replied) -> bool:
        """Gives a reply to its task. False if that was cancelled, or has lost its coroutine."""
        task = self._waiting_for(reply)
        if task not in self._coroutines:
            return False
        self._step(task, reply.value, reply.failure)
        return True

    def note_death(self, reply: Replied) -> None:
        """The last worker died with this reply in hand. Raises if that keeps happening."""
        if task := self._waiting_for(reply):
            task.died_at.append(task.steps)
            if task.died_at.count(task.steps) > _MOST_DEATHS_AT_ONE_STEP:
                raise RuntimeError(f"The worker keeps dying at one step of {task.work.__name__}.")

    @property
    def has_due(self) -> bool:
        return self._next_due() is not None

    def run_due(self) -> None:
        """Begins the tasks that are new or were lost, and resumes any whose turn has come."""
        while task := self._next_due():
            if task not in self._coroutines:
                self._coroutines[task] = task.work(self._context, *task.arguments)
                task.steps = 0
            self._step(task)

    def abandon_all(self) -> None:
        """Ends every task where it stands, with no `CancelledError`."""
        self._tasks.clear()
        while self._coroutines:
            self._coroutines.popitem()[1].close()

    def _waiting_for(self, reply: Replied) -> Task | None:
        return next((task for task in self._tasks if task.request == reply.request), None)

    def _next_due(self) -> Task | None:
        has_the_turn = next((task for task in self._tasks if task.takes_turn), None)
        for task in self._tasks:
            if task not in self._coroutines or (task is has_the_turn and task.request is None):
                return task
        return None

    def _step(self, task: Task, value: object = None, failure: str | None = None) -> None:
        """Runs a task as far as its next `await`."""
        coroutine, self._stepping = self._coroutines[task], task
        task.request, task.steps = None, task.steps + 1
        try:
            if failure is None:
                awaited = coroutine.send(value)
            else:
                awaited = coroutine.throw(RefusedError(failure))
        except StopIteration:
            self._tasks.remove(task)
            del self._coroutines[task]
            return
        if isinstance(awaited, ArchiveTurn):
            task.takes_turn = True
        else:
            self._state.requests_made += 1
            task.request = self._state.requests_made
            self._do(Ask(task.request, awaited))

    def _cancel(self, tasks: list[Task]) -> None:
        for task in tasks:
            self._tasks.remove(task)
        for task in tasks:
            if coroutine := self._coroutines.pop(task, None):
                with suppress(CancelledError, StopIteration):
                    coroutine.throw(CancelledError())
