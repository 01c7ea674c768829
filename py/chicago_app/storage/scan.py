"""One pass through the whole history, oldest first, a batch at a time.

The history is the archive and the outbox together. A game may be in both, and then comes once, as
the copy with more rolls. A match's games come with the side and the names that its save has now,
so changing those never rewrites a stored game.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from chicago.errors import InputError
from chicago.formats.record import MATCH_VERSION, Record, read_record
from chicago.match import from_side
from chicago_app.kinds import kind_of
from chicago_app.requests import CountArchive, Entry, ReadArchive, RefusedError, begun
from chicago_app.storage import outbox, saves
from chicago_app.storage.archive import entry_of, improves_on
from chicago_app.storage.local import Storage
from chicago_app.tasks import Progress


class Scan:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # Through the archive alone.
        self.progress = Progress()
        # Entries too damaged to have a date. They are in no batch.
        self.undated = 0

    async def in_batches(self, size: int) -> AsyncIterator[list[Entry]]:
        """The task must have the `ArchiveTurn`.

        If the archive refuses, the outbox's games still come, and then `RefusedError`.
        """
        in_outbox = {entry["record"]["seed"]: entry for entry in outbox.entries(self._storage)}
        try:
            dated, in_all = await CountArchive()
            self.progress, self.undated = Progress(0, dated), in_all - dated
            read = await ReadArchive(None, size)
            while len(read) == size:
                last = read[-1]["record"]
                # The next batch is fetched while the caller works on this one.
                reading = await begun(ReadArchive([last["started"], last["seed"]], size))
                yield _with_sides_and_names(self._taken(read, in_outbox), self._storage)
                read = await reading
        except RefusedError:
            yield self._with_the_rest([], in_outbox)
            raise
        yield self._with_the_rest(self._taken(read, in_outbox), in_outbox)

    def _taken(self, read: list[Entry], in_outbox: dict[str, Entry]) -> list[Entry]:
        """Counts these as done. Any that is `in_outbox` too is taken out of that dict."""
        batch = []
        for stored in read:
            copy = in_outbox.pop(str(stored["record"]["seed"]), None)
            batch.append(copy if copy and improves_on(copy, stored) else stored)
        done = self.progress.done + len(batch)
        self.progress = Progress(done, max(done, self.progress.total))
        return batch

    def _with_the_rest(self, batch: list[Entry], in_outbox: dict[str, Entry]) -> list[Entry]:
        if in_outbox:
            batch = sorted([*batch, *in_outbox.values()], key=_date_and_seed)
        return _with_sides_and_names(batch, self._storage)


def is_of_a_match(entry: Entry) -> bool:
    return bool(entry["record"].get("version") == MATCH_VERSION)


def _with_sides_and_names(entries: list[Entry], storage: Storage) -> list[Entry]:
    @cache
    def save_under(key: str) -> Record | None:
        return saves.read(storage, key)

    def updated(entry: Entry) -> Entry:
        if is_of_a_match(entry):
            with suppress(InputError):
                record = read_record(entry["record"])
                if save := save_under(kind_of(record).save_key):
                    return _seen_from(save, record, entry)
        return entry

    return list(map(updated, entries))


def _seen_from(save: Record, record: Record, entry: Entry) -> Entry:
    seen = replace(from_side(record, save.side), seats=save.seats)
    # A new summary means playing the game through, and only a change of side needs one.
    return {**entry, "record": seen.to_json()} if seen.side == record.side else entry_of(seen)


def _date_and_seed(entry: Entry) -> tuple[str, str]:
    return str(entry["record"].get("started")), str(entry["record"]["seed"])
