"""Whether a seat's dice have strayed further from the odds than fair dice ordinarily do.

There are two statistical tests. The number of hits is tested with a two-sided normal approximation,
and the spread of the sums with a chi-square test. Each gives a verdict only once there are enough
rolls for it to be reliable.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from chicago.odds import ways
from chicago.rounding import rounded
from chicago.rules import OUTCOMES, TARGETS

# Fair dice are called unusual less than once in this many histories.
FALSE_ALARM_ONE_IN = 100
# Both tests are approximate, so their p-value must be somewhat lower to keep that promise.
_CUT_OFF = 0.7 / FALSE_ALARM_ONE_IN

# With less data the approximations are poor. In 180 rolls, the rarest sum is expected five times.
MIN_EXPECTED_HITS = 10
MIN_ROLLS = 180


class Verdict(StrEnum):
    """Hits can be lucky or unlucky. Sums can only be unusual, as no sum is better than another."""

    TOO_FEW = "too-few"
    ORDINARY = "ordinary"
    LUCKY = "lucky"
    UNLUCKY = "unlucky"
    UNUSUAL = "unusual"


@dataclass(frozen=True)
class Hits:
    """How many rolls hit, and how many fair dice would on average, to one decimal place."""

    count: int
    expected: float
    verdict: Verdict


@dataclass(frozen=True)
class Bar:
    """How often a sum was thrown, and how often fair dice would, to one decimal place."""

    sum: int
    thrown: int
    expected: float


@dataclass(frozen=True)
class Sums:
    rolls: int
    bars: tuple[Bar, ...]
    verdict: Verdict


@dataclass(frozen=True)
class Luck:
    hits: Hits
    sums: Sums


def judge_hits(hits: int, aimed: Mapping[int, int]) -> Hits:
    """Hits against those expected, given how many rolls were aimed at each target."""
    sides = len(OUTCOMES)
    expected = Fraction(sum(rolls * ways(target) for target, rolls in aimed.items()), sides)
    verdict = Verdict.TOO_FEW
    if expected >= MIN_EXPECTED_HITS:
        spread = sum(n * ways(target) * (sides - ways(target)) for target, n in aimed.items())
        # In standard deviations, less half a hit as the continuity correction.
        deviations = (abs(hits - expected) - 0.5) / (math.sqrt(spread) / sides)
        verdict = Verdict.ORDINARY
        if math.erfc(deviations / math.sqrt(2)) < _CUT_OFF:
            verdict = Verdict.LUCKY if hits > expected else Verdict.UNLUCKY
    return Hits(hits, float(rounded(expected, 1)), verdict)


def judge_sums(thrown: Mapping[int, int]) -> Sums:
    """Compares the sums thrown with those that fair dice give, by a chi-square test."""
    rolls = sum(thrown.values())
    expected = {total: Fraction(rolls * ways(total), len(OUTCOMES)) for total in TARGETS}
    verdict = Verdict.TOO_FEW
    if rolls >= MIN_ROLLS:
        gap = sum(float((thrown[total] - due) ** 2 / due) for total, due in expected.items())
        verdict = Verdict.UNUSUAL if _chi_square_tail(gap) < _CUT_OFF else Verdict.ORDINARY
    bars = tuple(
        Bar(total, thrown[total], float(rounded(due, 1))) for total, due in expected.items()
    )
    return Sums(rolls, bars, verdict)


def _chi_square_tail(statistic: float) -> float:
    """The chance of this statistic or more. Ten degrees of freedom give it a closed form."""
    half = statistic / 2
    return math.exp(-half) * sum(half**k / math.factorial(k) for k in range(5))
