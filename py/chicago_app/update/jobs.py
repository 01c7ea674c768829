"""The queue of long work on the history. One job runs at a time, so none sees half of another.

A job's requests carry a ticket, and a reply counts only while its job is the one that runs.
"""

from dataclasses import replace

from chicago_app.effects import ClearArchive, ScrollTo, Write
from chicago_app.events import ArchiveCleared, ArchiveRead, Filed, FileRead
from chicago_app.problems import Problem
from chicago_app.state import ConfirmClearing, History, Trouble, name_of
from chicago_app.update import counting, exporting, filing, games, importing, save
from chicago_app.update.step import Step
from chicago_app.words import history as words
from chicago_app.work import NO_JOB, Clearing, Counting, Exporting, Importing, Job, Outcome

Reply = ArchiveCleared | ArchiveRead | Filed | FileRead


def ask(step: Step, job: Job) -> None:
    """What the player asks for goes ahead of any counting, and is not queued twice."""
    jobs = step.state.jobs
    asked = [each for each in jobs if not isinstance(each, Counting) or each.outcome]
    if isinstance(job, Exporting) and any(_is_like(each, job) for each in asked[-1:]):
        return
    if jobs[:1] != tuple(asked[:1]):
        step.set(job_ticket=NO_JOB)
    step.set(jobs=(*asked, job))
    if len(asked) < len(jobs) and isinstance(job, Exporting):
        step.queue(Counting())


def _is_like(job: Job, export: Exporting) -> bool:
    return isinstance(job, Exporting) and job.as_csv == export.as_csv


def export_set_aside(step: Step) -> None:
    # The page holds one file at a time.
    if not any(isinstance(job, Exporting) for job in step.state.jobs):
        _show(step, exporting.export_set_aside(step))


def clear(step: Step) -> None:
    step.close(name_of(ConfirmClearing))
    _drop(step, Importing)
    _drop(step, Counting)
    ask(step, Clearing())


def keep_going(step: Step) -> None:
    """After each event: drops the work that nobody would see, and starts the next."""
    if step.state.jobs and not step.dialog(History):
        _stop_unseen(step)
    if step.state.jobs and step.state.job_ticket == NO_JOB:
        step.set(job_ticket=step.new_ticket())
        _note(step, _begin(step, step.state.jobs[0]))


def _stop_unseen(step: Step) -> None:
    if _drop(step, Importing):
        step.notify(Trouble.HISTORY, words.IMPORT_STOPPED)
        step.queue(Counting())
    # Still waiting, it would take games that are played after it was asked for.
    if Clearing() in step.state.jobs[1:]:
        running, *waiting = step.state.jobs
        step.set(jobs=(running, *(job for job in waiting if job != Clearing())))
        step.notify(Trouble.HISTORY, words.CLEARING_STOPPED)
    if not counting.is_wanted(step):
        for job in _drop(step, Counting):
            if isinstance(job, Counting) and job.outcome:
                _show(step, job.outcome)


def go_on(step: Step, reply: Reply) -> None:
    if reply.ticket != step.state.job_ticket:
        return
    result: Job | Outcome | None
    match step.state.jobs[0], reply:
        case Counting() as job, ArchiveRead():
            result = counting.go_on(step, job, reply)
        case Exporting() as job, ArchiveRead():
            result = exporting.go_on(step, job, reply)
        case Importing() as job, FileRead():
            result = importing.take_batch(step, job, reply)
        case Importing() as job, Filed():
            result = importing.note_filed(step, job, reply)
        case _ if reply.failure is None:
            result = Outcome(words.CLEARED)
        case _:
            result = Outcome(problems=(Problem(words.NOT_CLEARED, reply.failure or ""),))
    if isinstance(result, Job):
        _note(step, result)
    else:
        _finish(step, result)


def _begin(step: Step, job: Job) -> Job:
    if isinstance(job, Counting):
        return counting.begin(step, job)
    _show(step, Outcome())
    if isinstance(job, Exporting):
        return exporting.begin(step, job)
    if isinstance(job, Importing):
        return importing.read_on(step, job)
    games.forget_past_games(step)
    importing.forget_cut_short(step)
    for key in (*step.stored_under(filing.OUTBOX), *step.stored_under(save.SET_ASIDE)):
        step.forget(key)
    step.do(Write("", afresh=True), ClearArchive(step.state.job_ticket))
    return job


def _note(step: Step, job: Job) -> None:
    step.set(jobs=(job, *step.state.jobs[1:]))


def _finish(step: Step, outcome: Outcome | None) -> None:
    done, *waiting = step.state.jobs
    step.set(jobs=tuple(waiting), job_ticket=NO_JOB)
    if isinstance(done, Importing | Clearing):
        step.set(jobs=(Counting(outcome), *waiting))
    elif outcome:
        _show(step, outcome)


def _show(step: Step, outcome: Outcome) -> None:
    if showing := step.dialog(History):
        step.open(replace(showing, outcome=outcome))
        if outcome != Outcome():
            step.draw_then(ScrollTo(".outcome"))
    elif outcome.problems:
        step.notify(Trouble.HISTORY, outcome.problems[0].text, outcome.problems[0].detail)


def _drop(step: Step, kind: type[Job]) -> list[Job]:
    jobs = step.state.jobs
    if jobs and isinstance(jobs[0], kind):
        step.set(job_ticket=NO_JOB)
    step.set(jobs=tuple(job for job in jobs if not isinstance(job, kind)))
    return [job for job in jobs if isinstance(job, kind)]
