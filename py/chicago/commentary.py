"""The facts about a roll, a turn and an ending, which the page puts into words."""

from dataclasses import dataclass
from fractions import Fraction

from chicago.odds import chance_of_at_least, ways
from chicago.rounding import rounded
from chicago.rules import FACES, ROUNDS, Game, Roll, prize_of, round_of, seat_of, target_of
from chicago.stakes import Stakes, after, chance_for, chance_line, stakes_of, turning_point

# A chance this small counts as a long shot, and is worth a remark.
LONG_SHOT = Fraction(1, 5)


@dataclass(frozen=True)
class Place:
    """Where a roll falls in the game."""

    number: int
    seat: int
    round: int
    extra: int
    """Which extra round this is, from 1; or 0 in the first eleven rounds."""
    target: int


@dataclass(frozen=True)
class Throw:
    """A roll that has been thrown."""

    place: Place
    dice: Roll
    sum: int
    needs: int | None
    """The face that the second die needed for a hit, or None if the first die ruled one out."""
    hit: bool
    points: int


@dataclass(frozen=True)
class Turn:
    """The roll to come."""

    place: Place
    ways: int
    """How many of the 36 outcomes hit."""
    stakes: Stakes
    if_hit: Fraction
    """The roller's chance of winning after a hit."""


@dataclass(frozen=True)
class Ending:
    """How a game was won."""

    winner: int
    margin: int
    extra_rounds: int
    rarity: Fraction
    """How often a seat scores the winner's total or more; at 0–0, how often both score nothing."""
    one_in: int | None
    """The rarity as one game in so many, if it is a long shot."""
    comeback: Fraction | None
    """The winner's lowest chance, if it was a long shot."""
    line: tuple[Fraction, ...]
    """Seat 0's chance before the first roll and after each one."""
    turning_point: int
    """The number of the roll that raised the winner's chance most."""
    turning_chances: tuple[Fraction, Fraction]
    """The winner's chance before that roll and after it."""


def percent(chance: Fraction) -> str:
    """A whole percentage that reads 0 or 100 only when that is exact.

    >>> percent(Fraction(11, 12)), percent(Fraction(999, 1000)), percent(Fraction(1))
    ('92', '>99', '100')
    """
    if 0 < chance < Fraction(1, 100):
        return "<1"
    if Fraction(99, 100) < chance < 1:
        return ">99"
    return str(rounded(100 * chance))


def place_of(number: int) -> Place:
    return Place(
        number=number,
        seat=seat_of(number),
        round=round_of(number),
        extra=max(0, round_of(number) - ROUNDS),
        target=target_of(number),
    )


def throw_of(game: Game, number: int) -> Throw:
    dice = game.rolls[number]
    needed = target_of(number) - dice.first
    hit = game.is_hit(number)
    return Throw(
        place=place_of(number),
        dice=dice,
        sum=sum(dice),
        needs=needed if needed in FACES else None,
        hit=hit,
        points=prize_of(number) if hit else 0,
    )


def turn_of(game: Game) -> Turn | None:
    """The next roll, or None once the game is over."""
    if game.winner is not None:
        return None
    return Turn(
        place=place_of(len(game.rolls)),
        ways=ways(game.target),
        stakes=stakes_of(game),
        if_hit=chance_for(game.seat, after(game, hit=True)),
    )


def ending_of(game: Game) -> Ending | None:
    """The result, or None while the game goes on."""
    winner = game.winner
    if winner is None:
        return None
    line = chance_line(game)
    winners_line = line if winner == 0 else [1 - chance for chance in line]
    worst = min(winners_line)
    turning = turning_point(winners_line)
    rarity = _rarity(game.totals[winner])
    return Ending(
        winner=winner,
        margin=game.totals[winner] - game.totals[1 - winner],
        extra_rounds=game.round - 1 - ROUNDS,
        rarity=rarity,
        one_in=int(rounded(1 / rarity)) if rarity < LONG_SHOT else None,
        comeback=worst if worst <= LONG_SHOT else None,
        line=tuple(line),
        turning_point=turning,
        turning_chances=(winners_line[turning], winners_line[turning + 1]),
    )


def _rarity(total: int) -> Fraction:
    return chance_of_at_least(total) if total else (1 - chance_of_at_least(1)) ** 2
