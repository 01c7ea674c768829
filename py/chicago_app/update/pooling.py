"""A class's backups, read one after another into the Odds page's pool."""

from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import playable
from chicago_app.effects import ScrollTo
from chicago_app.events import FileRead
from chicago_app.odds_page import OddsPage, Pooled, Pooling
from chicago_app.problems import Problem
from chicago_app.update import backup_files, reading
from chicago_app.update.step import Step
from chicago_app.words import odds as words
from chicago_app.work import BackupFile, Progress

_MOST_PROBLEMS_LISTED = 200


def add(step: Step, file: BackupFile) -> None:
    if not (page := step.dialog(OddsPage)):
        return
    # What was said of an earlier file of this name may no longer hold.
    problems = tuple(each for each in page.pooled.problems if each[0] != file.name)
    page = replace(page, pooled=replace(page.pooled, problems=problems, unread=0))
    if job := page.pooling:
        progress = replace(job.progress, total=job.progress.total + file.size)
        step.open(replace(page, pooling=replace(job, files=(*job.files, file), progress=progress)))
        return
    _read_on(step, page, Pooling((file,), Progress(0, file.size), page.pooled.pool))
    # Files can be dropped on any part of the page.
    step.draw_then(ScrollTo("#pool"))


def waits_for(step: Step, ticket: int) -> bool:
    page = step.dialog(OddsPage)
    return bool(page and page.pooling and page.pooling.ticket == ticket)


def take_batch(step: Step, reply: FileRead) -> None:
    page = step.dialog(OddsPage)
    assert page
    assert page.pooling
    job = _after(step, page.pooling, reply)
    if isinstance(job, Problem):
        _next_file(step, page, page.pooling, page.pooled, job)
    elif not job.files[0].is_read:
        _read_on(step, page, job)
    elif not job.files[0].total:
        _next_file(step, page, job, page.pooled, Problem(words.NO_GAMES_IN_FILE))
    else:
        pooled = replace(page.pooled, pool=job.draft, files=page.pooled.files + 1)
        lost = job.rejects.count and words.GAMES_UNREAD.format(
            job.rejects.count, reason=job.rejects.reasons[0]
        )
        _next_file(step, page, job, pooled, Problem(lost) if lost else None)


def _after(step: Step, job: Pooling, reply: FileRead) -> Pooling | Problem:
    before, *waiting = job.files
    found = backup_files.take(step, before, reply)
    if isinstance(found, Problem):
        return found
    games, file = found
    records, rejects = reading.read_each(games, playable, job.rejects, earlier=before.done)
    try:
        return replace(job, draft=job.draft.after(records), files=(file, *waiting), rejects=rejects)
    except InputError as error:
        return Problem(error.message)


def _read_on(step: Step, page: OddsPage, job: Pooling) -> None:
    job = replace(job, ticket=step.new_ticket())
    step.do(backup_files.next_read(job.ticket, job.files[0]))
    step.open(replace(page, pooling=job))


def _next_file(
    step: Step, page: OddsPage, job: Pooling, pooled: Pooled, problem: Problem | None
) -> None:
    file, *waiting = job.files
    if problem and len(pooled.problems) < _MOST_PROBLEMS_LISTED:
        pooled = replace(pooled, problems=(*pooled.problems, (file.name, problem)))
    elif problem:
        pooled = replace(pooled, unlisted=pooled.unlisted + 1)
    page = replace(page, pooled=pooled, pooling=None)
    if waiting:
        progress = replace(job.progress, done=job.progress.done + file.size)
        _read_on(step, page, Pooling(tuple(waiting), progress, pooled.pool))
    else:
        step.open(page)
