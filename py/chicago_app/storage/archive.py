"""The archive's entries, and which of two with one seed it keeps.

An entry is written only over what Python last saw in its place, so two tabs need no lock.
"""

import json
from collections.abc import Iterable
from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago.formats.summary import summary_of
from chicago_app.effects import WriteArchive
from chicago_app.events import ArchiveWritten, Entry


def entry_of(record: Record) -> Entry:
    """Without what only a save needs."""
    game = replace(record, played=(0, 0), pupil=None)
    return {"record": game.to_json(), "summary": summary_of(record)}


def longest_of(entries: Iterable[Entry]) -> list[Entry]:
    """Of two with one seed, the one with more rolls."""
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
    """A damaged entry has fewer than any other. One that a later version wrote must stay."""
    try:
        return playable(stored.get("record") if isinstance(stored, dict) else None).rolled
    except InputError as error:
        return float("inf") if error.code == "later-version" else -1


def peek(ticket: int, entry: Entry) -> WriteArchive:
    """Finds what is in the entry's place. No place holds blank text, so nothing is written."""
    return WriteArchive(ticket, [entry], [""])


def first_try(ticket: int, entries: list[Entry]) -> WriteArchive:
    """It takes each entry's place to be empty."""
    return WriteArchive(ticket, entries, [None] * len(entries))


def second_try(written: ArchiveWritten) -> WriteArchive:
    """For the entries that found something in their place, and should replace it."""
    again = WriteArchive(written.ticket, [], [])
    for entry, over, found in zip(written.entries, written.over, written.found, strict=True):
        if found == over:
            continue
        if found is None or improves_on(entry, json.loads(found)):
            again.entries.append(entry)
            again.over.append(found)
    return again
