"""Importing backups.

An import removes nothing: of two copies of a game, it keeps the one that is further on. So it does
no harm to import a file twice, as the player may after a stop, and as a new worker does by itself.

While a file is being imported, a *note* of it stands in localStorage. `import_notes.py` says why.
"""

import binascii
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from chicago.errors import InputError
from chicago.formats import backup
from chicago.formats.record import Kind, Record, read_record, seats_for
from chicago_app.history import counting, outcomes
from chicago_app.history import import_words as words
from chicago_app.history.state import ChosenFile, HistoryState, Outcome
from chicago_app.kinds import kind_of
from chicago_app.messages import SaveChanged, SideDoubted
from chicago_app.requests import Entry, ReadFile, RefusedError, Sleep
from chicago_app.storage import (
    archive,
    import_notes,
    last_names,
    outbox,
    persistence,
    saves,
    settings,
)
from chicago_app.storage.restoring import restore
from chicago_app.storage.unreadable import Unreadable
from chicago_app.tab import Tab
from chicago_app.tasks import ArchiveTurn, CancelledError, Progress
from chicago_app.ui.notices import NoticeKind

# Each batch costs a write to the disk. But storing a game means playing it through, and a tap must
# not wait long for that.
_GAMES_IN_A_BATCH = 500


class _Batch(NamedTuple):
    # How many records the file has here, with those that could not be read.
    size: int
    saves: list[Record]
    games: list[tuple[Record, Entry]]


async def import_files(tab: Tab, state: HistoryState, files: list[ChosenFile]) -> None:
    """Imports each file in turn. One that is bad, or that storage refuses, stops no other.

    Closing the history cancels this. What has been stored stays, and so does any batch that is
    being written. Each unfinished file keeps a note, so the player is told to import it again.
    """
    try:
        await ArchiveTurn()
        while files:
            outcome = await _import_backup(files[0], tab)
            # The player is told once a count has brought the figures up to date.
            state.untold.append(words.about_file(files.pop(0), outcome))
            if files:
                await counting.count(tab, state)
    except CancelledError:
        outcomes.show_untold(state, tab)
        # The notice stays until every file that was stopped, now or earlier, has been finished.
        notes = [_leave_note(file, tab) for file in files]
        notes += tab.notices.causes.get(NoticeKind.IMPORT, ())
        tab.notices.show(NoticeKind.IMPORT, words.STOPPED_BY_CLOSING, while_stored=tuple(notes))
    counting.recount(state, tab)


async def _import_backup(file: ChosenFile, tab: Tab) -> Outcome:
    """Gives what the player is to be told, even if the browser refuses to read or to store."""
    # `file` is part of the state, so it has a note already if an earlier worker had begun it.
    file.was_restarted = bool(file.note)
    _remove_note_of_unread(file, tab)
    # The whole file is checked before any of it is stored.
    try:
        (contents, stored_settings), digest = await _read(file)
    except RefusedError as refusal:
        return words.could_not_open(refusal)
    except InputError as error:
        return words.bad_file(error)

    unreadable, games_read = Unreadable(), 0
    done, total = 0, len(contents.saves) + len(contents.games)
    tab.tasks.report(Progress(done, total))
    # Reading may have taken seconds. The note gets a short call of its own, as a call that stores
    # anything must be made again if another tab has written meanwhile.
    await Sleep(0)
    if not file.was_restarted:
        file.note = import_notes.key_by_content(digest)
        _leave_note(file, tab)
        await Sleep(0)
    batches = _batches(contents, unreadable)
    batch = next(batches, None)
    try:
        while batch and file.note in tab.storage:
            done += batch.size
            tab.tasks.report(Progress(done, total))
            left_over = await _import_saves(batch.saves, file, tab)
            games = [*batch.games, *((record, archive.entry_of(record)) for record in left_over)]
            games_read += len(games)
            # A past game also shows how far its match has come, and older backups have no saves.
            _restore_saves([record for record, _entry in games], file, tab, are_saves=False)
            entries = archive.longest_of(entry for _record, entry in games)
            # Reading a batch takes about as long as writing one, so the next is read meanwhile.
            async with archive.storing(entries, file.stored):
                batch = next(batches, None)
    except RefusedError as refusal:
        # The note stays, as the file is not finished.
        return words.storage_refused(file, refusal)
    # Another tab takes the note away when it clears the history.
    if file.note not in tab.storage:
        return words.stopped_by_another_tab()

    # A backup from the other side of a match is the friend's, and so are its names.
    if stored_settings and not file.doubted_matches:
        settings.restore(stored_settings, tab.storage)
        tab.tell(SaveChanged())
    tab.storage.remove(file.note)
    persistence.ask(tab)
    return words.finished(file, games_read, unreadable)


async def _read(file: ChosenFile) -> tuple[backup.Backup, str]:
    """Gives a digest of the file too."""
    backup.check_size(file.size)
    data = binascii.a2b_base64(await ReadFile(file.key))
    if len(data) < file.size:
        raise RefusedError("The file has shrunk since it was chosen.")
    return backup.whole_of(data), sha256(data).hexdigest()[:16]


def _remove_note_of_unread(file: ChosenFile, tab: Tab) -> None:
    """An earlier import may have been stopped before it came to this file."""
    if (key := import_notes.key_while_unread(file.size, file.name)) in tab.storage:
        tab.storage.remove(key)


def _leave_note(file: ChosenFile, tab: Tab) -> str:
    key = file.note or import_notes.key_while_unread(file.size, file.name)
    tab.storage.put(key, file.name)
    return key


def _batches(contents: backup.Contents, unreadable: Unreadable) -> Iterator[_Batch]:
    """The saves come first. Each batch is read only when it is asked for."""
    for part in _parts_of(contents.saves):
        yield _Batch(len(part), saves=unreadable.skip(part, saves.checked, "Save"), games=[])
    for part in _parts_of(contents.games):
        yield _Batch(len(part), saves=[], games=unreadable.skip(part, _with_entry))


def _parts_of(records: list[object]) -> Iterator[list[object]]:
    for start in range(0, len(records), _GAMES_IN_A_BATCH):
        yield records[start : start + _GAMES_IN_A_BATCH]


def _with_entry(game: object) -> tuple[Record, Entry]:
    record = read_record(game)
    return record, archive.entry_of(record)


async def _import_saves(records: list[Record], file: ChosenFile, tab: Tab) -> list[Record]:
    """Gives those that have no place as saves, and so belong among the past games."""
    own_games = [record for record in records if not kind_of(record).is_series]
    series = [record for record in records if kind_of(record).is_series]
    _restore_saves(series, file, tab, are_saves=True)
    # A backup has one at most, unless it has been edited.
    if own_games and await _restore_own_game(own_games[0], file, tab):
        del own_games[0]
    return [record for record in own_games if record.rolled]


def _restore_saves(records: list[Record], file: ChosenFile, tab: Tab, *, are_saves: bool) -> None:
    restored = restore(records, tab.storage, are_saves=are_saves)
    if restored.changed:
        tab.tell(SaveChanged())
    for key in sorted(restored.doubted.keys() - file.doubted_matches):
        if save := saves.read(tab.storage, key):
            tab.tell(SideDoubted(save, restored.doubted[key]))
    file.restored_saves |= restored.changed
    file.doubted_matches |= restored.doubted.keys()


async def _restore_own_game(record: Record, file: ChosenFile, tab: Tab) -> bool:
    """Of two games under way, the one that is further on keeps the table. False if this loses."""
    try:
        history_has_more = await archive.rolls_stored(record) > record.rolled
    except RefusedError:
        # The game can still be restored, as a save does not need the archive.
        history_has_more = False
    saved = saves.read(tab.storage)
    under_way = saved if saved and saves.is_under_way(saved) else None
    if saved and saved.seed == record.seed:
        if saved.rolled >= record.rolled:
            return True
        under_way = None
    elif history_has_more:
        return False
    elif under_way and under_way.rolled >= record.rolled:
        file.said_of_own_game = words.own_game_is_in_the_history()
        return False
    elif saved:
        outbox.add(tab, saved)
    saves.write(tab.storage, _under_own_name(record, tab))
    tab.tell(SaveChanged())
    file.said_of_own_game = words.own_game_is_restored(
        is_on_table=tab.current.is_own_game,
        has_displaced=under_way is not None,
    )
    return True


def _under_own_name(record: Record, tab: Tab) -> Record:
    """A game hands its seats on to the next, so the backup's name would replace this player's."""
    own = last_names.own(tab.storage)
    if own and record.seats[1].kind is Kind.BOT:
        return replace(record, seats=seats_for(friend=False, names=(own, "")))
    return record
