"""Reading many games, where one that cannot be read spoils no other."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from chicago.errors import InputError

Made = TypeVar("Made")

_CAUSES_KEPT = 5


class Unreadable:
    """Counts the records that cannot be read, and keeps the first few causes, in English."""

    def __init__(self) -> None:
        self.count = 0
        self._causes: list[str] = []
        # How many records of each sort have come so far, to say which one a cause is about.
        self._seen: dict[str, int] = {}

    def skip(
        self, records: Iterable[object], read: Callable[[object], Made], sort: str = "Game"
    ) -> list[Made]:
        """What `read` makes of each record, without those for which it raises `InputError`."""
        made = []
        for record in records:
            self._seen[sort] = self._seen.get(sort, 0) + 1
            try:
                made.append(read(record))
            except InputError as error:
                self.count += 1
                if len(self._causes) < _CAUSES_KEPT:
                    self._causes.append(f"{sort} {self._seen[sort]}: {error}")
        return made

    @property
    def details(self) -> str:
        more = self.count - len(self._causes)
        return "\n".join([*self._causes, f"And {more:,} more."] if more else self._causes)
