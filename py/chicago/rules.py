"""Whose turn it is, what they aim at, what a roll scores and who wins.

Rolls are numbered from 0. Seat 0 makes the even ones and seat 1 the odd ones,
so the number of a roll alone fixes its seat, round and target.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from chicago.errors import InputError, shown

FACES = range(1, 7)
TARGETS = range(2, 13)
ROUNDS = len(TARGETS)
REGULAR_ROLLS = 2 * ROUNDS
TIEBREAK_TARGET = 7


def seat_of(number: int) -> int:
    return number % 2


def round_of(number: int) -> int:
    return number // 2 + 1


@cache
def target_of(number: int) -> int:
    return round_of(number) + 1 if number < REGULAR_ROLLS else TIEBREAK_TARGET


def prize_of(number: int) -> int:
    """The points for a hit: the target, except in extra rounds, which add none."""
    return target_of(number) if number < REGULAR_ROLLS else 0


class Roll(NamedTuple):
    """Two dice, in the order they land."""

    first: int
    second: int

    @property
    def total(self) -> int:
        return self.first + self.second

    def __repr__(self) -> str:
        return f"Roll({self.first}, {self.second})"


# The 36 ways that two dice can land, all equally likely.
OUTCOMES = tuple(Roll(first, second) for first in FACES for second in FACES)


class Game:
    """The rolls so far. A game never changes: `play` gives a new one, with one more roll.

    >>> game = Game().play(Roll(1, 1)).play(Roll(3, 4))
    >>> game.totals, game.round, game.target, game.seat
    ((2, 0), 2, 3, 0)
    """

    __slots__ = ("_hits", "_rolls", "_totals")

    def __init__(self) -> None:
        self._rolls: tuple[Roll, ...] = ()
        self._hits: tuple[int, ...] = ()
        self._totals = (0, 0)

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return self._rolls

    @property
    def hits(self) -> tuple[int, ...]:
        """The numbers of the rolls that made their targets."""
        return self._hits

    @property
    def totals(self) -> tuple[int, int]:
        return self._totals

    @property
    def seat(self) -> int:
        """Who rolls next."""
        return seat_of(len(self._rolls))

    @property
    def round(self) -> int:
        """The round of the next roll. Extra rounds count on from 12."""
        return round_of(len(self._rolls))

    @property
    def target(self) -> int:
        """What the next roll aims at."""
        return target_of(len(self._rolls))

    @property
    def winner(self) -> int | None:
        """The seat that won, or None while the game goes on."""
        rolled = len(self._rolls)
        if rolled < REGULAR_ROLLS or self.seat == 1:
            return None
        first, second = self._totals
        if rolled > REGULAR_ROLLS:
            first, second = self.is_hit(rolled - 2), self.is_hit(rolled - 1)
        if first == second:
            return None
        return 0 if first > second else 1

    def is_hit(self, number: int) -> bool:
        """Whether the roll with this number made its target."""
        if number not in range(len(self._rolls)):
            raise InputError("bad-roll", "This game has no roll {value}.", value=shown(number))
        return number in self._hits

    def play(self, roll: Roll) -> Game:
        """The game after this roll."""
        if self.winner is not None:
            raise InputError("game-over", "The game is over, so nobody can roll.")
        first, second = roll
        for die in roll:
            if type(die) is not int or die not in FACES:
                raise InputError("bad-die", "A die shows 1 to 6, not {value}.", value=shown(die))
        return self.unchecked_after([Roll(first, second)])

    def unchecked_after(self, rolls: list[Roll]) -> Game:
        """The game after these rolls. The caller knows that they are real, and that it has room."""
        hits, totals = list(self._hits), list(self._totals)
        for number, (first, second) in enumerate(rolls, len(self._rolls)):
            if first + second == target_of(number):
                hits.append(number)
                totals[seat_of(number)] += prize_of(number)
        after = Game()
        after._rolls = (*self._rolls, *rolls)
        after._hits = tuple(hits)
        after._totals = (totals[0], totals[1])
        return after

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._rolls == other._rolls

    def __hash__(self) -> int:
        return hash(self._rolls)

    def __repr__(self) -> str:
        return f"<Game after {len(self._rolls)} rolls, totals {self._totals}>"
