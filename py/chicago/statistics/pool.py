"""The rolls of many players' games together. A game counts once, as far as anyone has rolled it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from chicago.dice import game_id
from chicago.errors import Count, InputError
from chicago.formats.backup import MAX_GAMES
from chicago.formats.record import Record, game_after
from chicago.rules import TARGETS
from chicago.statistics.experiments import NO_SUMS

# The bytes of a game in the index: its id, and then twice its rolls plus its side.
_ID, _LENGTH = 8, 2
_ENTRY = _ID + _LENGTH


@dataclass(frozen=True)
class Pool:
    sums: tuple[int, ...] = NO_SUMS
    # Records of a game that was in the pool already.
    repeats: int = 0
    # Which games it holds, sorted, at ten bytes each.
    index: bytes = b""

    @property
    def games(self) -> int:
        return len(self.index) // _ENTRY

    def after(self, records: Iterable[Record]) -> "Pool":
        sums, index, repeats = list(self.sums), bytearray(self.index), self.repeats
        for record in records:
            name = bytes.fromhex(game_id(record.seed))
            start = end = _place_of(name, index)
            if index[start : start + _ID] == name:
                end, repeats = start + _ENTRY, repeats + 1
                rolled, side = divmod(int.from_bytes(index[start + _ID : end]), 2)
                if rolled >= record.rolled:
                    continue
                _count(sums, record.seed, rolled, side, -1)
            elif len(index) == MAX_GAMES * _ENTRY:
                raise InputError(
                    "too-large", "A pool holds {limit} games at most.", limit=Count(MAX_GAMES)
                )
            _count(sums, record.seed, record.rolled, record.side, 1)
            index[start:end] = name + (2 * record.rolled + record.side).to_bytes(_LENGTH)
        return Pool(tuple(sums), repeats, bytes(index))


def _place_of(name: bytes, index: bytearray) -> int:
    starts = range(0, len(index), _ENTRY)
    return _ENTRY * bisect_left(starts, name, key=lambda start: bytes(index[start : start + _ID]))


def _count(sums: list[int], seed: str, rolled: int, side: int, weight: int) -> None:
    for roll in game_after(seed, rolled, side).rolls:
        sums[sum(roll) - TARGETS[0]] += weight
