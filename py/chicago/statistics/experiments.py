"""Many throws or many games from one seed, counted a batch at a time and set against the odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chicago.dice import play, rolls_at, seed_at
from chicago.odds import chance_of_a_tie, chance_of_total, ways
from chicago.rules import OUTCOMES, TARGETS

NO_SUMS = (0,) * len(TARGETS)
TOTALS = range(sum(TARGETS) + 1)
# Who is ahead after the eleven rounds. Each value is the sign of seat 1's lead.
FIRST_AHEAD, TIED, SECOND_AHEAD = STANDINGS = (-1, 0, 1)


@dataclass(frozen=True)
class Frequency:
    """How often an outcome came in so many trials, and its exact chance in each."""

    outcome: int
    count: int
    trials: int
    chance: Fraction

    @property
    def share(self) -> float:
        return self.count / self.trials if self.trials else 0.0

    @property
    def expected(self) -> float:
        return self.trials * float(self.chance)


def sums_against_odds(sums: Sequence[int]) -> tuple[Frequency, ...]:
    """`sums` says how often each of 2, 3, … 12 was thrown."""
    return _against(TARGETS, sums, [Fraction(ways(total), len(OUTCOMES)) for total in TARGETS])


@dataclass(frozen=True)
class Throws:
    """How often each sum comes in a seed's first rolls, thrown on and on outside any game."""

    seed: str = ""
    sums: tuple[int, ...] = NO_SUMS

    @property
    def count(self) -> int:
        return sum(self.sums)

    def after(self, more: int) -> "Throws":
        sums = list(self.sums)
        for roll in rolls_at(self.seed, range(self.count, self.count + more)):
            sums[roll.total - TARGETS[0]] += 1
        return Throws(self.seed, tuple(sums))


@dataclass(frozen=True)
class Games:
    """Counts over the first games of a seed's series. Each game adds both seats' totals."""

    seed: str = ""
    totals: tuple[int, ...] = (0,) * len(TOTALS)
    standings: tuple[int, ...] = (0,) * len(STANDINGS)

    @property
    def count(self) -> int:
        return sum(self.standings)

    def after(self, more: int) -> "Games":
        totals, standings = list(self.totals), list(self.standings)
        for number in range(self.count, self.count + more):
            first, second = play(seed_at(self.seed, number)).totals
            totals[first] += 1
            totals[second] += 1
            standings[STANDINGS.index((second > first) - (first > second))] += 1
        return Games(self.seed, tuple(totals), tuple(standings))

    def totals_against_odds(self) -> tuple[Frequency, ...]:
        return _against(TOTALS, self.totals, [chance_of_total(total) for total in TOTALS])

    def standings_against_odds(self) -> tuple[Frequency, ...]:
        tie = chance_of_a_tie()
        return _against(STANDINGS, self.standings, [(1 - tie) / 2, tie, (1 - tie) / 2])


def _against(
    outcomes: Sequence[int], counts: Sequence[int], chances: Sequence[Fraction]
) -> tuple[Frequency, ...]:
    trials = sum(counts)
    rows = zip(outcomes, counts, chances, strict=True)
    return tuple(Frequency(outcome, count, trials, chance) for outcome, count, chance in rows)
