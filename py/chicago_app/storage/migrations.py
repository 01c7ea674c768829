"""Brings what earlier releases stored up to date. No other part of the page knows of old forms.

Old records, backups and links need no migration, as the library's readers take every version. The
archive's index is added by `static/bridge/archive.js`, since only a browser's own upgrade can.
"""

import re

from chicago_app.kinds import MATCH_PREFIX
from chicago_app.messages import SaveChanged
from chicago_app.requests import RefusedError
from chicago_app.storage import import_notes, last_names, saves
from chicago_app.storage.local import Storage
from chicago_app.storage.restoring import restore
from chicago_app.storage.scan import Scan, is_of_a_match
from chicago_app.storage.unreadable import Unreadable
from chicago_app.tab import Tab
from chicago_app.tasks import ArchiveTurn

_GAMES_IN_A_BATCH = 1000


def run(storage: Storage) -> None:
    """As the page opens. Each step does nothing if it has been done before."""
    _give_the_player_their_own_name(storage)
    _add_names_to_import_notes(storage)


def run_before_counting(tab: Tab) -> None:
    """The step that reads the whole archive waits until the history is wanted."""
    is_running = tab.tasks.has(_restore_matches_from_their_games)
    if saves.MATCHES_CHECKED not in tab.storage and not is_running:
        tab.tasks.start(_restore_matches_from_their_games)


def cancel(tab: Tab) -> None:
    """It will be run again before the next count."""
    tab.tasks.cancel(_restore_matches_from_their_games)


def _give_the_player_their_own_name(storage: Storage) -> None:
    """Version 1 stored only a pair of names, and used the first against the bot too."""
    pair = last_names.stored(storage, last_names.PAIR, 2)
    if pair and not last_names.stored(storage, last_names.ALONE, 1):
        last_names.write(storage, pair, friend=False)


def _add_names_to_import_notes(storage: Storage) -> None:
    """A note's key once had only its file's size, which is shorter than any digest."""
    for key, name in storage.under(import_notes.PREFIX).items():
        if re.fullmatch("[0-9]{1,15}", size := key.removeprefix(import_notes.PREFIX)):
            storage.put(import_notes.key_while_unread(int(size), name), name)
            storage.remove(key)


async def _restore_matches_from_their_games(tab: Tab) -> None:
    """Version 2 could have a match's games in the history, and no save or an older one.

    This also runs again after a match's save has been found damaged, or could not be stored.
    """
    await ArchiveTurn()
    try:
        async for entries in Scan(tab.storage).in_batches(_GAMES_IN_A_BATCH):
            games = [entry["record"] for entry in entries if is_of_a_match(entry)]
            records = Unreadable().skip(games, saves.checked)
            if restore(records, tab.storage, are_saves=False).changed:
                tab.tell(SaveChanged())
        if not tab.storage.has_unsaved(MATCH_PREFIX):
            tab.storage.put(saves.MATCHES_CHECKED, "1")
    except RefusedError:
        # The count that follows tells the player, and the next one tries this again.
        pass
