"""What a task can wait for. `await` one of these, and its value is the browser's reply.

If the browser refuses, the `await` raises `RefusedError`. `tasks.py` makes this work.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Reply = TypeVar("Reply")

# One game in the archive, as stored: `{"record": …, "summary": …}`, unless it is damaged.
Entry = dict[str, Any]


class RefusedError(Exception):
    """Its text is the browser's own, such as "SecurityError: Access is denied"."""


class Awaited(Generic[Reply]):
    def __await__(self) -> Generator[object, Reply, Reply]:
        return (yield self)


@dataclass
class Sleep(Awaited[None]):
    """Even one of 0 ms lets the page be drawn, and lets any waiting tap go first."""

    ms: int


@dataclass
class DrawSeed(Awaited[str]):
    """Gives 16 random bytes, in hex. The reply comes ahead of any other event."""


@dataclass
class ReadFile(Awaited[str]):
    """Gives the whole of a file that the page holds, in base64."""

    file: str


# The archive is the history's store, in IndexedDB. It answers requests in the order they were made.


@dataclass
class CountArchive(Awaited[list[int]]):
    """Gives how many entries can be read by date, and how many there are in all."""


@dataclass
class ReadArchive(Awaited[list[Entry]]):
    """Gives the next entries, oldest first."""

    # The `started` and the `seed` of the last record that was read, or None to begin.
    after: list[Any] | None
    most: int


@dataclass
class WriteArchive(Awaited[list[str | None]]):
    """Writes each entry, but only if the archive still holds what `over` expects for its seed.

    Gives what it did hold for each: an entry's JSON text, or None for nothing.
    """

    entries: list[Entry]
    over: list[str | None]


@dataclass
class ClearArchive(Awaited[None]):
    # Only these games, or all of them if None.
    seeds: list[str] | None = None


@dataclass
class Begin(Awaited[None]):
    """Has the page start on a request, and replies at once. Tasks use `begun`, below."""

    request: ReadArchive | WriteArchive


@dataclass
class Finish(Awaited[Any]):
    """Gives the reply to the request of the last `Begin`."""


async def begun(request: ReadArchive | WriteArchive) -> Finish:
    """Lets Python work while the disk does. Await what this gives, later, for the request's reply.

    The page follows only one such request at a time, so the task must have the `ArchiveTurn`.
    """
    await Begin(request)
    return Finish()


ArchiveRequest = CountArchive | ReadArchive | WriteArchive | ClearArchive | Begin | Finish
Request = Sleep | DrawSeed | ReadFile | ArchiveRequest
