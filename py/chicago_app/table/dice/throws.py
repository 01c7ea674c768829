"""The recorded throws, and which one a roll gets.

A recording holds only movement, and says nothing of the faces. The page turns each cube before it
is thrown, so any recording can end on any roll. The build writes them into `recorded.py`.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from chicago.dice import game_id
from chicago.rules import round_of, seat_of
from chicago_app.table.dice.recorded import ROUNDS


class Frame(NamedTuple):
    """A die at one moment. Angles are in degrees, and pitch and roll are 0 in the last frame."""

    ms: float
    # From the middle of the tray, in thousandths of the way from rail to rail.
    x: int
    y: int
    # Above the felt, in hundredths of the die's edge.
    height: int
    yaw: int
    pitch: int
    roll: int


@dataclass(frozen=True, eq=False)
class Recording:
    dice: tuple[tuple[Frame, ...], ...]
    # The index of the frame in which the second die stands on a corner, as the first comes to rest.
    poise: int
    # Each time that a die strikes something: when, in ms, and how hard, from 0 to 100.
    strikes: tuple[tuple[int, int], ...]


def recording_for(seed: str, roll: int) -> Recording:
    """A game uses the recordings in order. Its id picks the first, which gives no dice away.

    A round's two throws were recorded together, so the second seat's dice avoid the first's.
    """
    start = int(game_id(seed), 16)
    return recorded_round((start + round_of(roll)) % len(ROUNDS))[seat_of(roll)]


@cache
def recorded_round(number: int) -> tuple[Recording, ...]:
    return tuple(
        Recording(
            tuple(tuple(map(Frame._make, frames)) for frames in throw["dice"]),
            throw["poise"],
            tuple(map(tuple, throw["strikes"])),
        )
        for throw in json.loads(ROUNDS[number])
    )
