"""The names that players last gave, for when they next sit down."""

from collections.abc import Sequence
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.jsontext import compact, parse
from chicago.formats.record import read_name
from chicago_app.storage.local import Storage

# Kept apart, as either of two friends may go on to play the bot.
ALONE, PAIR = "name", "names"


def read(storage: Storage, *, friend: bool) -> tuple[str, str]:
    """Until two friends have been named, the first of them has the player's own name."""
    if friend and (pair := stored(storage, PAIR, 2)):
        return pair[0], pair[1]
    return own(storage), ""


def own(storage: Storage) -> str:
    """The name that was given for playing the bot, or nothing."""
    return "".join(stored(storage, ALONE, 1))


def write(storage: Storage, names: Sequence[str], *, friend: bool) -> None:
    # With a pair too, as a pair that stands alone is taken for one that version 1 stored.
    storage.put(ALONE, compact([own(storage) if friend else names[0]]))
    if friend:
        storage.put(PAIR, compact(list(names)))


def stored(storage: Storage, key: str, count: int) -> list[str]:
    """The list of so many names under this key. Empty if there is none, or it is damaged."""
    with suppress(InputError):
        names = parse(storage.get(key) or "[]", key)
        if isinstance(names, list) and len(names) == count:
            return [read_name(name) for name in names]
    return []
