"""Games on their way into the archive, which is the history's store in IndexedDB.

A game goes through an outbox in localStorage, and leaves it only once the archive has it.
So a closed tab or a refusing archive loses no game, and sending one again changes nothing.
"""

from collections.abc import Collection
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago_app.effects import NO_TICKET
from chicago_app.events import ArchiveWritten, Entry
from chicago_app.storage import saves
from chicago_app.storage.archive import entry_of, first_try, longest_of, second_try
from chicago_app.storage.local import SPARE, Storage

PREFIX = "unfiled:"


def add(storage: Storage, record: Record) -> None:
    if record.rolled:
        storage.put(f"{PREFIX}{record.seed}:{record.rolled}", saves.text_of(record), spare=SPARE)
        send(storage)


def send(storage: Storage) -> None:
    if waiting := entries(storage):
        storage.request(first_try(NO_TICKET, waiting))


def entries(storage: Storage) -> list[Entry]:
    return longest_of(entry_of(record) for record in _records(storage).values())


def remove(storage: Storage, seeds: Collection[str]) -> None:
    for key, record in _records(storage).items():
        if record.seed in seeds:
            storage.remove(key)


def has_unsaved_games(storage: Storage) -> bool:
    return storage.has_unsaved(PREFIX)


def note_written(storage: Storage, written: ArchiveWritten) -> None:
    if written.failure is not None:
        if has_unsaved_games(storage):
            storage.warn_unsaved()
        return
    again, records = second_try(written), _records(storage)
    settled = {
        entry["record"]["seed"]: entry["record"]["rolled"]
        for entry in written.entries
        if entry not in again.entries
    }
    for key, record in records.items():
        if record.rolled <= settled.get(record.seed, -1):
            storage.remove(key)
    # With the outbox empty, another tab has sent them, or the history has been cleared.
    if again.entries and records:
        storage.request(again)


def _records(storage: Storage) -> dict[str, Record]:
    """What this version cannot read is passed over, and so stays."""
    records = {}
    for key, text in storage.under(PREFIX).items():
        with suppress(InputError):
            records[key] = playable(text)
    return records
