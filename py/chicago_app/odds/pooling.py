"""A class's backups, read one after another into the pool."""

from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import playable
from chicago_app.effects import ScrollTo
from chicago_app.events import FileRead
from chicago_app.odds.state import OddsState, Pooling
from chicago_app.storage.backup_file import BackupFile
from chicago_app.storage.sieve import Sieve
from chicago_app.tab import Tab
from chicago_app.ui.language import _, explain, ngettext, sentences
from chicago_app.ui.numbers import number
from chicago_app.ui.problems import Problem

_MOST_PROBLEMS_LISTED = 200


def add(state: OddsState, file: BackupFile, tab: Tab) -> None:
    # What was said of an earlier file of this name may no longer hold.
    problems = tuple(each for each in state.pooled.problems if each[0] != file.name)
    state.pooled = replace(state.pooled, problems=problems, unread=0)
    if state.pooling:
        state.pooling.files.append(file)
        return
    state.pooling = Pooling([file], state.pooled.pool)
    _read_on(state.pooling, tab)
    # Files can be dropped on any part of the page.
    tab.screen.after_drawing(ScrollTo("#pool"))


def take_batch(state: OddsState, job: Pooling, reply: FileRead, tab: Tab) -> None:
    file = job.files[0]
    if problem := _count(job, reply, tab):
        _next_file(state, job, problem, tab)
    elif not file.is_read:
        _read_on(job, tab)
    elif not file.total:
        empty = _("The backup holds no past games. One that is still on the table does not count.")
        _next_file(state, job, Problem(empty), tab)
    else:
        state.pooled = replace(state.pooled, pool=job.draft, files=state.pooled.files + 1)
        _next_file(state, job, _left_out(job.sieve), tab)


def _count(job: Pooling, reply: FileRead, tab: Tab) -> Problem | None:
    games = job.files[0].advance(reply, tab.do)
    if isinstance(games, Problem):
        return games
    try:
        job.draft = job.draft.after(job.sieve.sift(games, playable))
    except InputError as error:
        return Problem(explain(error))
    return None


def _left_out(sieve: Sieve) -> Problem | None:
    if not sieve.rejected:
        return None
    form = ngettext("{games} game is left out.", "{games} games are left out.", sieve.rejected)
    return Problem(sentences(form.format(games=number(sieve.rejected)), sieve.reasons[0]))


def _read_on(job: Pooling, tab: Tab) -> None:
    job.ticket = tab.new_ticket()
    tab.do(job.files[0].next_read(job.ticket))


def _next_file(state: OddsState, job: Pooling, problem: Problem | None, tab: Tab) -> None:
    pooled, (file, *waiting) = state.pooled, job.files
    if problem and len(pooled.problems) < _MOST_PROBLEMS_LISTED:
        state.pooled = replace(pooled, problems=(*pooled.problems, (file.name, problem)))
    elif problem:
        state.pooled = replace(pooled, unlisted=pooled.unlisted + 1)
    state.pooling = Pooling(waiting, pooled.pool, job.bytes_done + file.size) if waiting else None
    if state.pooling:
        _read_on(state.pooling, tab)
