"""One pass through the archive and the outbox together, oldest first, a batch at a time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from chicago.errors import InputError
from chicago.formats.record import MATCH_VERSION, Record, read_record
from chicago.match import from_side
from chicago_app.effects import ReadArchive
from chicago_app.events import ArchiveRead, Entry
from chicago_app.storage import outbox, saves
from chicago_app.storage.archive import entry_of, improves_on
from chicago_app.storage.local import Storage
from chicago_app.ui.progress import Progress


@dataclass
class Scan:
    batch: int = 0
    progress: Progress = Progress()
    # The outbox's games by seed, until the pass meets them in the archive or comes to its end.
    waiting: dict[str, Entry] = field(default_factory=dict)
    # Why the archive could not be read, in the browser's words.
    failure: str | None = None
    undated: int = 0
    is_over: bool = False

    def begin(self, ticket: int, batch: int, storage: Storage) -> None:
        self.batch = batch
        self.waiting = {entry["record"]["seed"]: entry for entry in outbox.entries(storage)}
        outbox.send(storage)
        storage.request(ReadArchive(ticket, None, batch))

    def advance(self, reply: ArchiveRead, storage: Storage) -> list[Entry]:
        """The next games. Over the whole pass, each game comes once."""
        entries = []
        for stored in reply.entries:
            other = self.waiting.pop(str(stored["record"]["seed"]), None)
            is_better = other and improves_on(other, stored)
            entries.append(other if other and is_better else stored)
        done, total = self.progress
        if not done:
            total, self.undated = reply.dated_games, reply.all_games - reply.dated_games
        done += len(entries)
        self.progress = Progress(done, max(done, total))
        self.failure, self.is_over = reply.failure, len(entries) < self.batch
        if not self.is_over:
            last = reply.entries[-1]["record"]
            storage.request(ReadArchive(reply.ticket, [last["started"], last["seed"]], self.batch))
        elif self.waiting:
            entries = sorted([*entries, *self.waiting.values()], key=_place)
        return _as_played_here(entries, storage)


def _as_played_here(entries: list[Entry], storage: Storage) -> list[Entry]:
    """A match's games take its side and its names as they now are, so none is ever rewritten."""

    @cache
    def save_of(match_seed: str) -> Record | None:
        return saves.of_match(storage, match_seed)

    def turned(entry: Entry) -> Entry:
        if entry["record"].get("version") == MATCH_VERSION:
            with suppress(InputError):
                record = read_record(entry["record"])
                if record.match and (save := save_of(record.match.seed)):
                    return _seen_from(save, record, entry)
        return entry

    return list(map(turned, entries))


def _seen_from(save: Record, record: Record, entry: Entry) -> Entry:
    seen = replace(from_side(record, save.side), seats=save.seats)
    return {**entry, "record": seen.to_json()} if seen.side == record.side else entry_of(seen)


def _place(entry: Entry) -> tuple[str, str]:
    return str(entry["record"].get("started")), str(entry["record"]["seed"])
