"""The stamp card: each target that has ever been hit, and a few rare games.

It is worked out from the summaries of games, oldest first, and changes no score.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from chicago.formats.summary import Fields
from chicago.odds import chance_of_a_tie, chance_with_lead, ways
from chicago.rules import (
    OUTCOMES,
    REGULAR_ROLLS,
    ROUNDS,
    TARGETS,
    TIEBREAK_TARGET,
    seat_of,
    target_of,
)

MANY_HITS = 4
LOW_CHANCE = Fraction(1, 20)
MANY_EXTRA_ROUNDS = 8


class Rarity(StrEnum):
    # A win, after a moment with less than `LOW_CHANCE`.
    COMEBACK = "comeback"
    # `MANY_HITS` or more in the eleven rounds.
    HOT_HAND = "hot-hand"
    # A win in extra round `MANY_EXTRA_ROUNDS`, or later.
    MARATHON = "marathon"
    # The 2 and the 12 in one game.
    BOTH_ENDS = "both-ends"


@dataclass(frozen=True)
class Stamp:
    what: int | Rarity
    # Of the first game that earned it.
    seed: str


def stamps_after(
    stamps: Iterable[Stamp], games: Iterable[tuple[Fields, str, int]]
) -> tuple[Stamp, ...]:
    """The card after more games. Each is given with its seed, and the seat whose rolls count."""
    card = {stamp.what: stamp for stamp in stamps}
    for game, seed, seat in games:
        if len(card) < len(TARGETS) + len(Rarity):
            for what in _earned(game, seat, wants_comeback=Rarity.COMEBACK not in card):
                if what not in card:
                    card[what] = Stamp(what, seed)
    return tuple(card.values())


@cache
def chance_of(what: int | Rarity) -> Fraction:
    """That a roll at this target hits, or that a game brings seat 0 this rarity."""
    match what:
        case Rarity.COMEBACK:
            return _comeback_chance(0, 0)
        case Rarity.HOT_HAND:
            return _chance_of_hits(MANY_HITS, TARGETS)
        case Rarity.MARATHON:
            hit = chance_of(TIEBREAK_TARGET)
            level = hit**2 + (1 - hit) ** 2
            return chance_of_a_tie() * level ** (MANY_EXTRA_ROUNDS - 1) / 2
        case Rarity.BOTH_ENDS:
            return chance_of(TARGETS[0]) * chance_of(TARGETS[-1])
    return Fraction(ways(what), len(OUTCOMES))


def _earned(game: Fields, seat: int, *, wants_comeback: bool) -> Iterator[int | Rarity]:
    sums, hits, has_won = game.sums[seat], game.hits[seat], game.winner == seat
    # Every stamp takes a hit, and one game in three has none.
    if not hits:
        return
    targets = [int(digit, 16) for digit in hits]
    yield from targets
    if len(hits) - sums[ROUNDS:].count(f"{TIEBREAK_TARGET:x}") >= MANY_HITS:
        yield Rarity.HOT_HAND
    if TARGETS[0] in targets and TARGETS[-1] in targets:
        yield Rarity.BOTH_ENDS
    if has_won and len(sums) >= ROUNDS + MANY_EXTRA_ROUNDS:
        yield Rarity.MARATHON
    if has_won and wants_comeback and _was_nearly_lost(game, seat):
        yield Rarity.COMEBACK


def _was_nearly_lost(game: Fields, seat: int) -> bool:
    """Only the eleven rounds count: in extra rounds, a winner never had less than 1 in 12."""
    lead, sums = 0, game.sums
    for number in range(min(REGULAR_ROLLS, *(2 * len(each) for each in sums))):
        if int(sums[seat_of(number)][number // 2], 16) == target_of(number):
            lead += _gain(number)
        if lead > 0 if seat else lead < 0:
            chance = chance_with_lead(number + 1, lead)
            if (1 - chance if seat else chance) < LOW_CHANCE:
                return True
    return False


@cache
def _comeback_chance(rolled: int, lead: int) -> Fraction:
    if lead < 0 and (chance := chance_with_lead(rolled, lead)) < LOW_CHANCE:
        return chance
    if rolled == REGULAR_ROLLS:
        return Fraction(0)
    hit = chance_of(target_of(rolled))
    after_hit = _comeback_chance(rolled + 1, lead + _gain(rolled))
    return hit * after_hit + (1 - hit) * _comeback_chance(rolled + 1, lead)


@cache
def _chance_of_hits(least: int, targets: range) -> Fraction:
    if not (least and targets):
        return Fraction(least == 0)
    hit, rest = chance_of(targets[0]), targets[1:]
    return hit * _chance_of_hits(least - 1, rest) + (1 - hit) * _chance_of_hits(least, rest)


def _gain(number: int) -> int:
    """What a hit by this roll does to seat 0's lead."""
    return -target_of(number) if seat_of(number) else target_of(number)
