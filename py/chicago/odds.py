"""Exact odds. Outcomes are counted in whole numbers and divided once, at the end.

Each roll either hits or misses, so the odds of a total or a lead are built up one roll at a time,
in `_with_roll`. Both seats have the same chance in a tiebreaker, so a tie counts as half a win.
"""

from fractions import Fraction
from functools import cache

from chicago.rules import (
    FACES,
    REGULAR_ROLLS,
    TARGETS,
    TIEBREAK_TARGET,
    Game,
    Roll,
    prize_of,
    seat_of,
    target_of,
)

OUTCOMES = tuple(Roll(first, second) for first in FACES for second in FACES)
EVEN = Fraction(1, 2)

# For each amount, the number of equally likely outcomes that give it.
Weights = dict[int, int]


def ways(total: int) -> int:
    """How many of the 36 outcomes add up to a total from 2 to 12."""
    return 6 - abs(total - 7)


def win_chance(game: Game) -> Fraction:
    """Seat 0's chance of winning from here.

    >>> win_chance(Game())
    Fraction(1, 2)
    """
    if game.winner is not None:
        return Fraction(game.winner == 0)
    rolled = len(game.rolls)
    if rolled > REGULAR_ROLLS:
        return _tiebreak_chance(game)
    return chance_with_lead(rolled, game.totals[0] - game.totals[1])


@cache
def chance_with_lead(rolled: int, lead: int) -> Fraction:
    """Seat 0's chance of winning with this lead, after so many of the regular rolls."""
    swings = _swings_from(rolled)
    ahead = sum(weight for swing, weight in swings.items() if lead + swing > 0)
    level = swings.get(-lead, 0)
    return (ahead + level * EVEN) / sum(swings.values())


def chance_of_total(total: int) -> Fraction:
    """The chance that a seat ends the eleven rounds with just this total."""
    totals = _final_totals()
    return Fraction(totals.get(total, 0), sum(totals.values()))


def chance_of_at_least(total: int) -> Fraction:
    """The chance that a seat ends the eleven rounds with this total or more."""
    totals = _final_totals()
    enough = sum(weight for points, weight in totals.items() if points >= total)
    return Fraction(enough, sum(totals.values()))


def chance_of_a_tie() -> Fraction:
    """The chance that a game goes to extra rounds."""
    swings = _swings_from(0)
    return Fraction(swings[0], sum(swings.values()))


def _tiebreak_chance(game: Game) -> Fraction:
    if game.seat == 0:
        return EVEN
    answered = Fraction(ways(TIEBREAK_TARGET), len(OUTCOMES))
    if game.is_hit(len(game.rolls) - 1):
        return answered * EVEN + (1 - answered)
    return (1 - answered) * EVEN


@cache
def _swings_from(number: int) -> Weights:
    """How far the regular rolls from this one on can move seat 0's lead."""
    if number == REGULAR_ROLLS:
        return {0: 1}
    swing = prize_of(number) if seat_of(number) == 0 else -prize_of(number)
    return _with_roll(_swings_from(number + 1), target_of(number), swing)


@cache
def _final_totals() -> Weights:
    totals = {0: 1}
    for target in TARGETS:
        totals = _with_roll(totals, target, target)
    return totals


def _with_roll(before: Weights, target: int, gain: int) -> Weights:
    """The weights after one more roll, whose hit adds `gain`."""
    hits = ways(target)
    after = {amount: weight * (len(OUTCOMES) - hits) for amount, weight in before.items()}
    for amount, weight in before.items():
        after[amount + gain] = after.get(amount + gain, 0) + weight * hits
    return after
