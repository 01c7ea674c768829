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
    """Until names are given for this kind of game, the first seat keeps its name from the other."""
    alone, pair = _stored(storage, _ALONE, 1), _stored(storage, _PAIR, 2)
    if friend and pair:
        return pair[0], pair[1]
    return (alone or pair or [""])[0], ""


def write(storage: Storage, names: Sequence[str], *, friend: bool) -> None:
    # A name that was only borrowed from the last pair must not change with the pair.
    alone = read(storage, friend=False)[0] if friend else names[0]
    if alone or not friend:
        storage.put(_ALONE, compact([alone]))
    if friend:
        storage.put(_PAIR, compact(list(names)))


def _stored(storage: Storage, key: str, count: int) -> list[str]:
    """Empty if what is stored is damaged."""
    with suppress(InputError):
        names = parse(storage.get(key) or "[]", key)
        if isinstance(names, list) and len(names) == count:
            return [read_name(name) for name in names]
    return []
