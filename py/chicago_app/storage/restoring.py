"""Brings saves up to records that are further on. It never takes a game back."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from chicago.formats.record import Record
from chicago.match import games_finished, position_of
from chicago.sides import has_two_places, moved_on
from chicago_app.kinds import kind_of
from chicago_app.storage import saves
from chicago_app.storage.local import Storage


@dataclass
class Restored:
    """By the keys of saves."""

    # Those that were added, or moved on.
    changed: set[str] = field(default_factory=set)
    # For each match that came from the other side, the furthest such record.
    doubted: dict[str, Record] = field(default_factory=dict)


def restore(records: Iterable[Record], storage: Storage, *, are_saves: bool = True) -> Restored:
    """The records may be saves or past games, which are all that an older backup has."""
    restored = Restored()
    before: dict[str, Record | None] = {}
    after: dict[str, Record | None] = {}
    for record in records:
        key = kind_of(record).save_key
        if key not in before:
            before[key] = after[key] = saves.read(storage, key)
        saved = after[key]
        if saved and saved.side != record.side:
            restored.doubted[key] = max(restored.doubted.get(key, record), record, key=position_of)
        elif saved and has_two_places(saved) and not are_saves:
            continue
        # Only a save's places count. Those in a past game are out of date.
        is_stale = any(record.places) and not are_saves
        game = kind_of(replace(record, places=(0, 0)) if is_stale else record)
        after[key] = moved = game.restored_over(saved)
        if are_saves and saved and saved.match and moved:
            # It may be from a friend who took the same side. A change of side then undoes this.
            places = moved_on(saved, games_finished(moved)).places
            after[key] = replace(moved, places=places) if places != saved.places else moved
    for key, save in after.items():
        if save and save != before[key]:
            saves.write(storage, save)
            restored.changed.add(key)
    return restored
