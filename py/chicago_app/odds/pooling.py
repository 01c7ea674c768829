"""A class's backups, read in turn into the pool: many small ones to a call, or part of a large."""

from dataclasses import replace
from hashlib import sha256

from chicago.errors import InputError
from chicago.formats.jsontext import compact
from chicago.formats.record import playable
from chicago_app.effects import ReadSmallFiles, ScrollTo
from chicago_app.events import FileRead, FilesChosen, SmallFilesRead
from chicago_app.odds.state import BadFile, Choice, OddsState, Pooled, Pooling, Reading
from chicago_app.storage.backup_file import GAMES_IN_A_BATCH, BackupFile
from chicago_app.storage.sieve import Sieve
from chicago_app.tab import Tab
from chicago_app.ui.phrases import counted_phrase, explain, phrase
from chicago_app.ui.problems import Problem

_MOST_PROBLEMS_LISTED = 200
_BYTES_IN_A_BATCH = 250 * GAMES_IN_A_BATCH


def add(state: OddsState, chosen: FilesChosen, tab: Tab) -> None:
    job, files = state.pooling, sorted(zip(chosen.names, chosen.sizes, strict=True))
    digest = sha256(compact(files).encode()).hexdigest()[:16]
    unread = tuple(each for each in state.pooled.unread if each.digest != digest)
    state.pooled = replace(state.pooled, unread=unread)
    job.waiting.append(Choice(digest, range(chosen.first, chosen.first + len(files))))
    job.all_bytes += sum(chosen.sizes)
    if not job.ticket:
        _read_on(state, tab)
    # Files can be dropped on any part of the page.
    tab.screen.after_drawing(ScrollTo("#pool"))


def stop(state: OddsState) -> None:
    unread = (*state.pooled.unread, *state.pooling.waiting)
    state.pooled, state.pooling = replace(state.pooled, unread=unread), Pooling()


def _read_on(state: OddsState, tab: Tab) -> None:
    job = state.pooling
    if not job.waiting:
        state.pooling = Pooling()
        return
    job.ticket = tab.new_ticket()
    if job.reading:
        tab.do(job.reading.file.next_read(job.ticket))
    else:
        numbers = job.waiting[0].numbers[:GAMES_IN_A_BATCH]
        tab.do(ReadSmallFiles(job.ticket, numbers.start, numbers.stop, _BYTES_IN_A_BATCH))


def take_small_files(state: OddsState, reply: SmallFilesRead, tab: Tab) -> None:
    """A file that did not come with them, or needs more than one batch, goes on by itself."""
    job = state.pooling
    for each in reply.files:
        file = BackupFile(job.waiting[0].numbers.start, each["name"], each["size"])
        job.reading = Reading(file, state.pooled.pool)
        if "base64" in each:
            _take(state, job.reading, FileRead(reply.ticket, each["base64"]), tab)
        if job.reading:
            break
    _read_on(state, tab)


def take_batch(state: OddsState, reading: Reading, reply: FileRead, tab: Tab) -> None:
    _take(state, reading, reply, tab)
    _read_on(state, tab)


def _take(state: OddsState, reading: Reading, reply: FileRead, tab: Tab) -> None:
    file, job = reading.file, state.pooling
    problem = _count(reading, reply, tab)
    if not (problem or file.is_read):
        return
    if not problem:
        has_added = reading.draft.index != state.pooled.pool.index
        files = state.pooled.files + has_added
        state.pooled = replace(state.pooled, pool=reading.draft, files=files)
        problem = _left_out(reading.sieve)
    if problem:
        state.pooled = _with_bad_file(state.pooled, BadFile(file.name, file.size, problem))
    digest, numbers = job.waiting.pop(0)
    if len(numbers) > 1:
        job.waiting.insert(0, Choice(digest, numbers[1:]))
    job.reading, job.bytes_done = None, job.bytes_done + file.size


def _count(reading: Reading, reply: FileRead, tab: Tab) -> Problem | None:
    games = reading.file.advance(reply, tab.do)
    if isinstance(games, Problem):
        return games
    try:
        reading.draft = reading.draft.after(reading.sieve.sift(games, playable))
    except InputError as error:
        return Problem(explain(error))
    return None


def _left_out(sieve: Sieve) -> Problem | None:
    if not sieve.seen:
        empty = phrase(
            "The backup holds no past games. One that is still on the table does not count."
        )
        return Problem(empty)
    if not sieve.rejected:
        return None
    said = counted_phrase(
        "{count} game is left out. {reason}",
        "{count} games are left out. {reason}",
        sieve.rejected,
        reason=sieve.reasons[0],
    )
    return Problem(said)


def _with_bad_file(pooled: Pooled, bad: BadFile) -> Pooled:
    if bad in pooled.bad_files:
        return pooled
    if len(pooled.bad_files) == _MOST_PROBLEMS_LISTED:
        return replace(pooled, unlisted=pooled.unlisted + 1)
    return replace(pooled, bad_files=(*pooled.bad_files, bad))
