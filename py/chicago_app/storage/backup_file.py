"""A backup that the player chose, on its way to an import or a pool.

It is read whole and checked once. Its games would swell the state, so they are written back over
the page's copy of the file, a batch to a line, and each line is then read in its turn.
"""

import binascii
import json
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate

from chicago.errors import InputError
from chicago.formats import backup
from chicago.formats.jsontext import compact
from chicago_app.effects import Effect, ReadFile, Write
from chicago_app.events import FileRead
from chicago_app.ui.phrases import explain, phrase
from chicago_app.ui.problems import Problem

# Using a game means playing it through, and a roll must not wait long for that.
GAMES_IN_A_BATCH = 200
_UNREADABLE = phrase(
    "The file could not be read. It may be a folder, or have been moved or changed."
)


@dataclass
class BackupFile:
    number: int
    name: str
    size: int
    # A pool takes no saves, and takes a short file's games from its first reading.
    is_for_import: bool = False
    # Of its bytes, once they have been checked.
    digest: str = ""
    # In records. The total is None until the whole file has been checked.
    done: int = 0
    total: int | None = None
    # So many of them are saves, which come first and in batches of their own.
    saves: int = 0
    # In bytes: where the next batch starts, and where it and each later one ends.
    offsets: tuple[int, ...] = ()

    @property
    def is_read(self) -> bool:
        return self.done == self.total

    def next_read(self, ticket: int) -> ReadFile:
        if self.total is not None:
            start, end = self.offsets[:2]
            return ReadFile(ticket, self.number, start, end)
        # No byte of a file past the limit is read. `advance` refuses it.
        return ReadFile(ticket, self.number, 0, self.size if self.size <= backup.MAX_BYTES else 0)

    def advance(self, reply: FileRead, do: Callable[[Effect], None]) -> list[object] | Problem:
        """Moves past the reply to `next_read`, and gives the games that it has for now."""
        data, asked = binascii.a2b_base64(reply.base64), self.next_read(reply.ticket)
        try:
            backup.check_size(self.size)
            if reply.failure is not None or len(data) < asked.end - asked.start:
                return Problem(_UNREADABLE, reply.failure or "")
            if self.total is None:
                return self._begin(data, do)
        except InputError as error:
            return Problem(explain(error))
        games: list[object] = json.loads(data)
        self.offsets = self.offsets[1:]
        self.done += len(games)
        if self.is_read:
            do(Write("", afresh=True, number=self.number))
        return games

    def _begin(self, data: bytes, do: Callable[[Effect], None]) -> list[object]:
        contents = backup.contents_of(data)
        self.digest = sha256(data).hexdigest()[:16]
        if self.is_for_import or len(contents.games) > GAMES_IN_A_BATCH:
            do(self._in_batches(contents))
            return []
        self.done = self.total = len(contents.games)
        return contents.games

    def _in_batches(self, contents: backup.Contents) -> Write:
        saves = contents.saves if self.is_for_import else []
        # `compact` writes ASCII, so a line has as many bytes as characters.
        lines = [
            compact(records[start : start + GAMES_IN_A_BATCH]) + "\n"
            for records in (saves, contents.games)
            for start in range(0, len(records), GAMES_IN_A_BATCH)
        ]
        self.saves, self.total = len(saves), len(saves) + len(contents.games)
        self.offsets = (0, *accumulate(map(len, lines)))
        return Write("".join(lines), afresh=True, number=self.number)
