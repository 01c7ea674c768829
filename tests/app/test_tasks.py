"""The runner, by itself: replies, refusals, order and cancelling."""

import pickle

import pytest

from chicago_app.events import Replied
from chicago_app.requests import ReadFile, RefusedError
from chicago_app.tasks import ArchiveTurn, CancelledError, Progress, Runner, TasksState


class Bench:
    """Stands in for the tab. Tasks note here what happens to them."""

    def __init__(self, state=None):
        self.state, self.asked, self.log = state or TasksState(), [], []
        self.tasks = Runner(self.state, self, self.asked.append)

    def start(self, work, *arguments, **options):
        self.tasks.start(work, *arguments, **options)
        self.tasks.run_due()

    def reply(self, ask, **outcome):
        was_awaited = self.tasks.resume(Replied(ask.number, **outcome))
        self.tasks.run_due()
        return was_awaited

    def in_a_new_worker(self):
        return Bench(pickle.loads(pickle.dumps(self.state)))


async def read_twice(bench, file):
    try:
        for done in range(2):
            bench.tasks.report(Progress(done, 2))
            bench.log.append(await ReadFile(file))
    except RefusedError as refusal:
        bench.log.append(f"refused: {refusal}")
    except CancelledError:
        bench.log.append(f"cancelled {file}")


async def first_in_line(bench):
    await ArchiveTurn()
    await ReadFile("first")


async def second_in_line(bench):
    await ArchiveTurn()
    await ReadFile("second")


def files_asked(bench):
    return [ask.request.file for ask in bench.asked]


def test_a_task_gets_each_reply_once_and_reports_its_progress():
    bench = Bench()
    bench.start(read_twice, "a")
    assert [bench.reply(bench.asked[0], value=text) for text in ("one", "again")] == [True, False]
    assert bench.tasks.progress_of(read_twice) == Progress(1, 2)
    bench.reply(bench.asked[1], value="two")
    assert (bench.log, bench.tasks.progress_of(read_twice)) == (["one", "two"], None)


def test_a_refusal_is_an_exception_at_the_await():
    bench = Bench()
    bench.start(read_twice, "a")
    bench.reply(bench.asked[0], failure="No")
    assert (bench.log, bench.tasks.is_idle) == (["refused: No"], True)


def test_starting_again_cancels_the_earlier_task_and_its_reply_counts_for_nothing():
    bench = Bench()
    bench.start(read_twice, "a")
    bench.start(read_twice, "b")
    assert not bench.reply(bench.asked[0], value="late")
    assert (bench.log, files_asked(bench)) == (["cancelled a"], ["a", "b"])


def test_an_owner_cancels_its_own_tasks_alone():
    bench, owner = Bench(), object()
    bench.start(read_twice, "a", owner=owner)
    bench.start(first_in_line)
    bench.tasks.cancel_owned_by(owner)
    assert (bench.log, bench.tasks.has(first_in_line)) == (["cancelled a"], True)


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_tasks_that_take_turns_run_in_order_and_others_do_not_wait(is_cancelled):
    bench = Bench()
    bench.start(first_in_line)
    bench.start(second_in_line)
    bench.start(read_twice, "free")
    assert files_asked(bench) == ["first", "free"]
    if is_cancelled:
        bench.tasks.cancel(first_in_line)
    bench.reply(bench.asked[0])
    assert files_asked(bench) == ["first", "free", "second"]


def test_a_new_worker_starts_each_task_again_in_order_and_takes_no_old_reply():
    old = Bench()
    old.start(first_in_line)
    old.start(second_in_line)
    old.start(read_twice, "a")
    new = old.in_a_new_worker()
    assert [new.reply(ask, value="old") for ask in old.asked] == [False, False]
    assert (files_asked(new), new.log) == (["first", "a"], [])


def test_a_step_that_kills_every_worker_is_given_up():
    bench = Bench()
    bench.start(read_twice, "a")
    for _ in range(3):
        ask, bench = bench.asked[-1], bench.in_a_new_worker()
        bench.tasks.note_death(Replied(ask.number))
        bench.reply(ask)
    with pytest.raises(RuntimeError, match="keeps dying at one step of read_twice"):
        bench.in_a_new_worker().tasks.note_death(Replied(bench.asked[-1].number))
