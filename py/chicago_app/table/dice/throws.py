"""The recorded throws, and which one a roll gets. Any throw can end on any faces."""

import json
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from chicago.dice import game_id
from chicago.rules import round_of, seat_of
from chicago_app.table.dice.recorded import ROUNDS


class Frame(NamedTuple):
    """A die at one moment. It comes to rest with no pitch or roll, and its own top uppermost."""

    ms: float
    # From the middle of the tray, in thousandths of the way from rail to rail.
    x: int
    y: int
    # In hundredths of its edge.
    height: int
    yaw: int
    pitch: int
    roll: int


@dataclass(frozen=True, eq=False)
class Recording:
    dice: tuple[tuple[Frame, ...], ...]
    # The second die's frame in which it stands on a corner, with the first at rest.
    poise: int
    # When a die strikes something, and how hard, of 100.
    strikes: tuple[tuple[int, int], ...]


def recording_for(seed: str, roll: int) -> Recording:
    """A game takes them in turn, from a start that says nothing of its dice.

    A round's two were recorded together, so the second seat's dice go around the first's.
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
