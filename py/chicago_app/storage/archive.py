"""The archive's entries, and which of two with one seed it keeps.

An entry is written only over what Python last saw in its place, so two tabs need no lock.
"""

import json
from collections.abc import Iterable

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago.formats.summary import summary_of
from chicago_app.effects import NO_TICKET, WriteArchive
from chicago_app.events import ArchiveWritten, Entry


def entry_of(record: Record) -> Entry:
    return {"record": record.to_json(), "summary": summary_of(record)}


def longest_of(entries: Iterable[Entry]) -> list[Entry]:
    """Of two with one seed, the one with more rolls."""
    longest: dict[str, Entry] = {}
    for entry in entries:
        other = longest.setdefault(entry["record"]["seed"], entry)
        if entry["record"]["rolled"] > other["record"]["rolled"]:
            longest[entry["record"]["seed"]] = entry
    return list(longest.values())


def improves_on(entry: Entry, stored: object, *, played_here: bool) -> bool:
    """Whether it has more rolls than what is stored, or is a sound copy of a damaged game.

    A match's game that was played here also replaces the other side's copy of it.
    """
    try:
        other = playable(stored.get("record") if isinstance(stored, dict) else None)
    except InputError as error:
        # What this version cannot read stays, for a later one that can.
        return error.code != "later-version"
    rolled, side = entry["record"]["rolled"], entry["record"].get("match", {}).get("side", 0)
    return bool(
        rolled > other.rolled or (played_here and rolled == other.rolled and side != other.side)
    )


def first_try(ticket: int, entries: list[Entry]) -> WriteArchive:
    """It takes each entry's place to be empty."""
    return WriteArchive(ticket, entries, [None] * len(entries))


def second_try(written: ArchiveWritten) -> WriteArchive:
    """For the entries that found something in their place, and should replace it."""
    again, played_here = WriteArchive(written.ticket, [], []), written.ticket == NO_TICKET
    for entry, over, found in zip(written.entries, written.over, written.found, strict=True):
        if found == over:
            continue
        if found is None or improves_on(entry, json.loads(found), played_here=played_here):
            again.entries.append(entry)
            again.over.append(found)
    return again
