"""A backup on its way in, a batch at a time.

A note in localStorage stands from its first game to its last, so that one cut short is known.
Clearing the history in another tab takes the note away, and so stops the import.
"""

from dataclasses import replace

from chicago.formats.record import read_record
from chicago_app.effects import File, Store
from chicago_app.events import Entry, Filed, FileRead
from chicago_app.problems import Problem
from chicago_app.state import History
from chicago_app.update import backup_files, filing, keeping, reading
from chicago_app.update.step import Step
from chicago_app.words import history as words
from chicago_app.work import Importing, Outcome

_UNDER_WAY = "importing:"


def read_on(step: Step, job: Importing) -> Importing:
    step.do(backup_files.next_read(step.state.job_ticket, job.file))
    return job


def take_batch(step: Step, job: Importing, reply: FileRead) -> Importing | Outcome:
    found = backup_files.take(step, job.file, reply)
    if isinstance(found, Problem):
        return Outcome(problems=(found,))
    games, file = found
    if job.file.total is None:
        step.store(Store(_note_of(job), file.name))
        return _go_on(step, replace(job, file=file))
    if _note_of(job) not in step.storage:
        return Outcome(problems=(Problem(words.STOPPED_ELSEWHERE),))
    entries, rejects = reading.read_each(games, _entry, job.rejects, earlier=job.file.done)
    entries = filing.longest_of(entries)
    step.do(File(reply.ticket, entries, [None] * len(entries)))
    return replace(job, file=file, rejects=rejects)


def note_filed(step: Step, job: Importing, filed: Filed) -> Importing | Outcome:
    if filed.failure is not None:
        refused = Problem(words.IMPORT_REFUSED.format(job.added), filed.failure)
        return Outcome(problems=(refused,))
    written = [over for over, found in zip(filed.over, filed.found, strict=True) if over == found]
    added = written.count(None)
    job = replace(job, added=job.added + added, extended=job.extended + len(written) - added)
    again = filing.second_try(filed)
    if again.entries:
        step.do(again)
        return job
    return _go_on(step, job)


def cut_short(step: Step) -> tuple[str, ...]:
    """The names of the files whose import began and never ended."""
    return tuple(step.stored_under(_UNDER_WAY).values())


def forget_cut_short(step: Step) -> None:
    for key in step.stored_under(_UNDER_WAY):
        step.forget(key)
    if showing := step.dialog(History):
        step.open(replace(showing, cut_short=()))


def _note_of(job: Importing) -> str:
    # By size, as a file that is downloaded again gets another name.
    return f"{_UNDER_WAY}{job.file.size}"


def _entry(value: object) -> Entry:
    return filing.entry_of(read_record(value))


def _go_on(step: Step, job: Importing) -> Importing | Outcome:
    return _finish(step, job) if job.file.is_read else read_on(step, job)


def _finish(step: Step, job: Importing) -> Outcome:
    step.forget(_note_of(job))
    keeping.ask(step)
    unreadable = job.rejects.count
    said = [words.ADDED.format(job.added)]
    if job.extended:
        said.append(words.EXTENDED.format(games=job.extended))
    said.append(words.HAD.format(games=job.file.done - job.added - job.extended - unreadable))
    said.append(words.UNREADABLE.format(games=unreadable))
    return Outcome(" ".join(said), reading.problems_of(job.rejects))
