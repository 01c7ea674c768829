"""Brings saves up to records that are further on. It never takes a game back."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from chicago.formats.record import Record
from chicago_app.kinds import kind_of
from chicago_app.storage import saves
from chicago_app.storage.local import Storage


@dataclass
class Restored:
    """The keys of saves."""

    # Those that were added, or moved on.
    changed: set[str] = field(default_factory=set)
    # Those of matches that a record has from the other side.
    doubted: set[str] = field(default_factory=set)


def restore(records: Iterable[Record], storage: Storage) -> Restored:
    """The records may be saves or past games, which are all that an older backup has."""
    restored = Restored()
    before: dict[str, Record | None] = {}
    after: dict[str, Record | None] = {}
    for game in map(kind_of, records):
        key = game.save_key
        if key not in before:
            before[key] = after[key] = saves.read(storage, key)
        saved = after[key]
        if saved and saved.side != game.record.side:
            restored.doubted.add(key)
        after[key] = game.restored_over(saved)
    for key, save in after.items():
        if save and save != before[key]:
            saves.write(storage, save)
            restored.changed.add(key)
    return restored
