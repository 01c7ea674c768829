"""Putting games into the archive, which is the history's store in IndexedDB.

It holds one entry for each seed, and of two copies of a game it keeps the one with more rolls. Two
tabs need no lock: each write says what it expects to replace, and is made only if that is still
there. If something else is found, the choice is made again against that.
"""

import json
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago.formats.summary import summary_of
from chicago_app.requests import Entry, Sleep, WriteArchive, begun


@dataclass
class Stored:
    """How many games were new to the archive, and how many replaced a shorter copy."""

    added: int = 0
    extended: int = 0


async def store(entries: list[Entry]) -> None:
    if entries:
        write = _first_try(entries)
        await _follow_up(write, await write, Stored())


@asynccontextmanager
async def storing(entries: list[Entry], stored: Stored) -> AsyncIterator[None]:
    """As `store`, but its block runs while the disk is busy. It needs the `ArchiveTurn`.

    It counts into `stored` as it goes, so that the counts are right even if it is refused.
    """
    if not entries:
        # With nothing to store, a waiting tap would otherwise get no chance to come in.
        await Sleep(0)
        yield
        return
    writing = await begun(write := _first_try(entries))
    yield
    await _follow_up(write, await writing, stored)


def _first_try(entries: list[Entry]) -> WriteArchive:
    """Most games are new, so it expects to find nothing."""
    return WriteArchive(entries, over=[None] * len(entries))


async def _follow_up(write: WriteArchive, found: list[str | None], stored: Stored) -> None:
    """Counts what was written, and tries again for each game that improves on what was found."""
    again = WriteArchive([], over=[])
    for entry, expected, held in zip(write.entries, write.over, found, strict=True):
        if held == expected:
            stored.added += held is None
            stored.extended += held is not None
        # If the copy that was found has gone since, the player has deleted that game.
        elif held is not None and improves_on(entry, json.loads(held)):
            again.entries.append(entry)
            again.over.append(held)
    if again.entries:
        await _follow_up(again, await again, stored)


async def rolls_stored(record: Record) -> float:
    """How far the archive's copy of this game goes, as `rolls_in` counts it."""
    # No entry is ever blank text, so this write only looks.
    [held] = await WriteArchive([entry_of(record)], over=[""])
    return rolls_in(json.loads(held) if held else None)


def entry_of(record: Record) -> Entry:
    """It leaves out the parts of a record that only a save needs."""
    is_save = record.pupil or any(record.played + record.places)
    game = replace(record, played=(0, 0), places=(0, 0), pupil=None) if is_save else record
    return {"record": game.to_json(), "summary": summary_of(record)}


def longest_of(entries: Iterable[Entry]) -> list[Entry]:
    """One entry for each seed: that with the most rolls."""
    longest: dict[str, Entry] = {}
    for entry in entries:
        other = longest.setdefault(entry["record"]["seed"], entry)
        if entry["record"]["rolled"] > other["record"]["rolled"]:
            longest[entry["record"]["seed"]] = entry
    return list(longest.values())


def improves_on(entry: Entry, stored: object) -> bool:
    """Whether it has more rolls than what is stored, or is a sound copy of a damaged game."""
    return bool(entry["record"]["rolled"] > rolls_in(stored))


def rolls_in(stored: object) -> float:
    """A damaged entry counts as -1, so any copy replaces it. None replaces a later version's."""
    try:
        return playable(stored.get("record") if isinstance(stored, dict) else None).rolled
    except InputError as error:
        return float("inf") if error.code == "later-version" else -1
