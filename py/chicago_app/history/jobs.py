"""The queue of long work on the history. One job runs at a time, so none sees half of another."""

from typing import TypeVar

from chicago_app.effects import NO_TICKET, ClearArchive, ScrollTo, Write
from chicago_app.events import ArchiveCleared, ArchiveRead, ArchiveWritten, FileRead
from chicago_app.game import CurrentGame
from chicago_app.history import counting, exporting, importing, matches
from chicago_app.history.state import (
    Clearing,
    Counting,
    Exporting,
    HistoryState,
    Importing,
    Job,
    Outcome,
    Removing,
)
from chicago_app.messages import HistoryCleared, SaveChanged
from chicago_app.storage import outbox, saves
from chicago_app.tab import Tab
from chicago_app.ui.language import _, sentences
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import phrase
from chicago_app.ui.problems import Problem

Reply = ArchiveCleared | ArchiveRead | ArchiveWritten | FileRead
Dropped = TypeVar("Dropped", bound=Job)


def recount(state: HistoryState) -> None:
    """Once the work before it is done. One that is running may have missed what is new."""
    is_queued = len(state.jobs) > 1 and state.jobs[-1] == Counting()
    if not is_queued:
        state.jobs.append(Counting())


def ask(state: HistoryState, job: Job) -> None:
    """What the player asks for goes ahead of any counting, and an export is not queued twice."""
    before, asked = state.jobs, state.asked_jobs
    match job, asked[-1:]:
        case Exporting(as_csv), [Exporting() as last] if last.as_csv == as_csv:
            return
    _make_way_for_news(state)
    _set_jobs(state, [*asked, job])
    if len(asked) < len(before) and isinstance(job, Exporting):
        recount(state)


def export_set_aside(state: HistoryState, tab: Tab) -> None:
    # The page holds one written file at a time.
    if not any(isinstance(job, Exporting) for job in state.jobs):
        _make_way_for_news(state)
        _show(state, exporting.export_set_aside(tab), tab)


def clear(state: HistoryState, *, with_matches: bool) -> None:
    kept = [job for job in state.jobs if isinstance(job, Exporting | Clearing | Removing)]
    _make_way_for_news(state)
    _set_jobs(state, [*kept, Clearing(with_matches)])


def keep_going(state: HistoryState, current: CurrentGame, tab: Tab) -> None:
    """After each event: drops the work that nobody would see, and starts the next."""
    if state.jobs and not state.overview:
        _stop_unseen(state, current, tab)
    if state.jobs and state.ticket == NO_TICKET:
        state.ticket = tab.new_ticket()
        _begin(state, state.jobs[0], current, tab)


def go_on(state: HistoryState, reply: Reply, current: CurrentGame, tab: Tab) -> None:
    """Each job gives its outcome once it is over, and until then None."""
    job, outcome = state.jobs[0], None
    match job, reply:
        case Counting(), ArchiveRead():
            _count(state, job, reply, current, tab)
        case Exporting(), ArchiveRead():
            outcome = exporting.take_batch(job, reply, tab)
        case Importing(), FileRead():
            outcome = importing.take_batch(job, reply, tab)
        case Importing(), ArchiveWritten():
            outcome = importing.note_written(job, reply, tab)
        case Clearing(), ArchiveCleared(failure=None):
            outcome = Outcome(_("The history is cleared."))
        case Removing(), ArchiveCleared(failure=None):
            outcome = Outcome(_("The match is removed."))
        case Removing(), ArchiveCleared(failure=str(failure)):
            refusal = phrase("The match is removed, but this browser would not delete its games.")
            outcome = Outcome(problems=(Problem(refusal, failure),))
        case Clearing(), ArchiveCleared(failure=str(failure)):
            refusal = phrase("This browser would not let the stored history be cleared.")
            outcome = Outcome(problems=(Problem(refusal, failure),))
    if outcome and isinstance(job, Exporting):
        _set_jobs(state, state.jobs[1:])
        _show(state, outcome, tab)
    elif outcome:
        if isinstance(job, Importing) and job.is_one_of_many:
            outcome = importing.with_file_name(job, outcome)
        _set_jobs(state, [Counting(outcome._replace(notice=_notice_for(job))), *state.jobs[1:]])


def _notice_for(job: Job) -> NoticeKind:
    if isinstance(job, Clearing | Removing):
        return NoticeKind.DELETION
    return NoticeKind.IMPORT if isinstance(job, Importing) else NoticeKind.EXPORT


def _make_way_for_news(state: HistoryState) -> None:
    """Jobs that were asked for together are told of together."""
    if state.overview and not state.asked_jobs:
        state.overview.outcome = Outcome()


def _count(
    state: HistoryState, job: Counting, reply: ArchiveRead, current: CurrentGame, tab: Tab
) -> None:
    overview = state.overview if job.whose else None
    counting.take_batch(job, reply, overview, tab)
    if not job.scan.is_over:
        return
    counting.report(job, current, tab)
    if overview and not counting.fill(overview, job, tab.storage):
        _set_jobs(state, [Counting(job.outcome), *state.jobs[1:]])
        return
    _set_jobs(state, state.jobs[1:])
    if job.outcome:
        _show(state, job.outcome, tab)


def _begin(state: HistoryState, job: Job, current: CurrentGame, tab: Tab) -> None:
    if isinstance(job, Counting):
        counting.begin(job, state.ticket, state.overview, current, tab.storage)
        return
    # This is a new try at what the notice told of, unless that is a file still to be finished.
    if _notice_for(job) not in tab.notices.causes:
        tab.notices.withdraw(_notice_for(job))
    if isinstance(job, Exporting):
        exporting.begin(job, state.ticket, tab)
    elif isinstance(job, Importing):
        tab.do(job.file.next_read(state.ticket))
    elif isinstance(job, Removing):
        _begin_removing(job, state.ticket, tab)
    else:
        _begin_clearing(state, job, tab)


def _begin_removing(job: Removing, ticket: int, tab: Tab) -> None:
    seeds = matches.seeds_of_games(saves.furthest(tab.storage, job.save))
    tab.storage.remove(saves.key_of(job.save))
    outbox.remove(tab.storage, set(seeds))
    tab.do(ClearArchive(ticket, seeds))
    tab.tell(SaveChanged())


def _begin_clearing(state: HistoryState, job: Clearing, tab: Tab) -> None:
    if job.with_matches:
        for prefix in (*saves.OF_SERIES, saves.LAST_PUPIL, saves.LAST_BOARD):
            tab.storage.remove_under(prefix)
    matches.move_past_finished_games(tab.storage)
    importing.forget_cut_short(state.overview, tab.storage)
    tab.storage.remove_under(outbox.PREFIX)
    tab.storage.remove_under(saves.SET_ASIDE)
    tab.do(Write("", afresh=True), ClearArchive(state.ticket))
    tab.tell(HistoryCleared())


def _stop_unseen(state: HistoryState, current: CurrentGame, tab: Tab) -> None:
    if imports := _drop(state, Importing):
        stopped = phrase(
            "Closing the history stopped the import. Import the file again to finish it."
        )
        notes = [importing.note_stopped(job, tab.storage) for job in imports]
        notes += tab.notices.causes.get(NoticeKind.IMPORT, ())
        tab.notices.show(NoticeKind.IMPORT, stopped, while_stored=tuple(notes))
        recount(state)
    # Still waiting, it would take games that are played after it was asked for.
    if any(isinstance(job, Clearing) for job in state.jobs[1:]):
        running, *waiting = state.jobs
        state.jobs = [running, *(job for job in waiting if not isinstance(job, Clearing))]
        stopped = phrase(
            "The history was not cleared, as it was closed while an export was under way."
        )
        tab.notices.show(NoticeKind.DELETION, stopped)
    if not counting.seats_at_ending(current):
        for job in _drop(state, Counting):
            if job.outcome:
                _show(state, job.outcome, tab)


def _show(state: HistoryState, outcome: Outcome, tab: Tab) -> None:
    if state.overview:
        text, problems, *_others = state.overview.outcome
        state.overview.outcome = outcome._replace(
            text=sentences(text, outcome.text), problems=problems + outcome.problems
        )
        tab.screen.after_drawing(ScrollTo(".outcome"))
    elif outcome.problems:
        tab.notices.show(outcome.notice, *outcome.problems[0])


def _drop(state: HistoryState, kind: type[Dropped]) -> list[Dropped]:
    dropped: list[Dropped] = [job for job in state.jobs if isinstance(job, kind)]
    _set_jobs(state, [job for job in state.jobs if not isinstance(job, kind)])
    return dropped


def _set_jobs(state: HistoryState, jobs: list[Job]) -> None:
    """A job that is no longer the first loses its ticket, so that its replies count for nothing."""
    if not (jobs and state.jobs and jobs[0] is state.jobs[0]):
        state.ticket = NO_TICKET
    state.jobs = jobs
