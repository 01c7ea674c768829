"""Exact odds. Outcomes are counted in whole numbers and divided once, at the end.

Each roll either hits or misses, so the odds of a total or a lead are built up one roll at a time,
in `_with_roll`. Both seats have the same chance in a tiebreaker, so a tie counts as half a win.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from numbers import Integral, Real

from chicago.errors import InputError, shown
from chicago.rules import (
    OUTCOMES,
    REGULAR_ROLLS,
    ROUNDS,
    TARGETS,
    TIEBREAK_TARGET,
    Game,
    prize_of,
    seat_of,
    target_of,
)

_WAYS = Counter(roll.total for roll in OUTCOMES)
EVEN = Fraction(1, 2)

# For each amount, the number of equally likely outcomes that give it.
Weights = dict[int, int]


def ways(total: int) -> int:
    """How many of the 36 outcomes add up to this total.

    >>> ways(7), ways(20)
    (6, 0)
    """
    return _WAYS[_checked(total, "total")]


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


def chance_after(rounds: int, lead: int) -> Fraction:
    """A player's chance of winning with this lead, after this many whole rounds.

    The lead is negative for a player who is behind.

    >>> chance_after(11, 0)
    Fraction(1, 2)
    """
    if _checked(rounds, "number of rounds", Integral) not in range(ROUNDS + 1):
        raise InputError(
            "bad-count", "A number of rounds is from 0 to 11, not {value}.", value=shown(rounds)
        )
    return chance_with_lead(2 * int(rounds), int(_checked(lead, "lead", Integral)))


@cache
def chance_with_lead(rolled: int, lead: int) -> Fraction:
    """Seat 0's chance of winning with this lead, after so many of the regular rolls."""
    swings = _swings_from(rolled)
    ahead = sum(weight for swing, weight in swings.items() if lead + swing > 0)
    level = swings.get(-lead, 0)
    return (ahead + level * EVEN) / sum(swings.values())


def chances_of_totals() -> dict[int, Fraction]:
    """Each total that a player can have after the eleven rounds, lowest first, and its chance."""
    return {total: chance_of_total(total) for total in sorted(_final_totals())}


def chance_of_total(total: int) -> Fraction:
    """The chance that a seat ends the eleven rounds with just this total."""
    totals = _final_totals()
    return Fraction(totals.get(_checked(total, "total"), 0), sum(totals.values()))


def chance_of_at_least(total: int) -> Fraction:
    """The chance that a seat ends the eleven rounds with this total or more."""
    totals = _final_totals()
    least = _checked(total, "total")
    enough = sum(weight for points, weight in totals.items() if points >= least)
    return Fraction(enough, sum(totals.values()))


def chance_of_a_tie() -> Fraction:
    """The chance that a game goes to extra rounds."""
    swings = _swings_from(0)
    return Fraction(swings[0], sum(swings.values()))


def _checked(value: int, what: str, kind: type = Real) -> int:
    """Any kind of number will do, such as NumPy's."""
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, kind)):
        raise InputError(
            "bad-count",
            "A {what} must be a whole number, not {value}.",
            what=what,
            value=shown(value),
        )
    return value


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
