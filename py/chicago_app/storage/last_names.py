"""The names that players last gave, for when they next sit down."""

from collections.abc import Sequence
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.jsontext import compact, parse
from chicago.formats.record import read_name
from chicago_app.storage.local import Storage

# Kept apart, as either of two friends may go on to play the bot.
_ALONE, _PAIR = "name", "names"


def read(storage: Storage, *, friend: bool) -> tuple[str, str]:
    """Until a pair is named, the first seat keeps its player's own name.

    Version 1 stored only a pair, whose first name served against the bot too.
    """
    alone, pair = _stored(storage, _ALONE, 1), _stored(storage, _PAIR, 2)
    if friend and pair:
        return pair[0], pair[1]
    return (alone or pair or [""])[0], ""


def owners(storage: Storage) -> str:
    """The name that was given for playing alone. A guest may have had either seat of a pair."""
    return "".join(_stored(storage, _ALONE, 1))


def write(storage: Storage, names: Sequence[str], *, friend: bool) -> None:
    storage.put(_ALONE, compact([read(storage, friend=False)[0] if friend else names[0]]))
    if friend:
        storage.put(_PAIR, compact(list(names)))


def _stored(storage: Storage, key: str, count: int) -> list[str]:
    """Empty if what is stored is damaged."""
    with suppress(InputError):
        names = parse(storage.get(key) or "[]", key)
        if isinstance(names, list) and len(names) == count:
            return [read_name(name) for name in names]
    return []
