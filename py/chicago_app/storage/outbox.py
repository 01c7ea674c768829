"""Games on their way into the archive, which is the history's store in IndexedDB.

A game goes through an outbox in localStorage, and leaves it only once the archive has it.
So a closed tab or a refusing archive loses no game, and sending one again changes nothing.
"""

from collections.abc import Collection
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago_app.requests import Entry, RefusedError
from chicago_app.storage import archive, saves
from chicago_app.storage.local import SPARE, Storage
from chicago_app.tab import Tab

PREFIX = "unfiled:"


def add(tab: Tab, record: Record) -> None:
    # A pupil's games belong to their number, and not to the device.
    if record.rolled and not record.pupil:
        key = f"{PREFIX}{record.seed}:{record.rolled}"
        tab.storage.put(key, saves.text_of(record), spare=SPARE)
        send(tab)


def send(tab: Tab) -> None:
    if tab.storage.under(PREFIX):
        tab.tasks.start(_file_games)


def is_sending(tab: Tab) -> bool:
    return tab.tasks.has(_file_games)


async def _file_games(tab: Tab) -> None:
    """It waits for no other task, as a game that localStorage has refused is only in memory."""
    waiting = _records(tab.storage)
    try:
        await archive.store(entries(tab.storage))
    except RefusedError:
        # They stay in the outbox for the next try, which is safe unless localStorage refused too.
        if has_unsaved_games(tab.storage):
            tab.storage.warn_unsaved()
        return
    for key in waiting:
        tab.storage.remove(key)


def entries(storage: Storage) -> list[Entry]:
    return archive.longest_of(map(archive.entry_of, _records(storage).values()))


def remove(storage: Storage, seeds: Collection[str]) -> None:
    for key, record in _records(storage).items():
        if record.seed in seeds:
            storage.remove(key)


def has_unsaved_games(storage: Storage) -> bool:
    return storage.has_unsaved(PREFIX)


def _records(storage: Storage) -> dict[str, Record]:
    """By key. A record that this version cannot read is left out, and so stays in the outbox."""
    records = {}
    for key, text in storage.under(PREFIX).items():
        with suppress(InputError):
            records[key] = playable(text)
    return records
