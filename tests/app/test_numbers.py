"""Halves round one way, wherever a figure is shown."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from chicago.commentary import percent
from chicago.statistics.experiments import Frequency
from chicago.statistics.luck import judge_hits, judge_sums
from chicago_app.ui.numbers import blanks_of, decimal, percentage


def by_hand(top, bottom, step):
    return (Decimal(top) / bottom).quantize(Decimal(step), ROUND_HALF_UP)


def test_shares_of_2000():
    shares = [blanks_of(Frequency(7, n, 2000, Fraction(1, 6)))["share"] for n in range(1999)]
    assert (shares[91], shares[101]) == ("4.6%", "5.1%")
    assert shares == [f"{by_hand(n, 20, '0.1')}%" for n in range(1999)]


def test_whole_percentages_means_and_expected_counts():
    assert [percent(Fraction(n, 8)) for n in (1, 3, 5, 7)] == ["13", "38", "63", "88"]
    assert [decimal(Fraction(n, 200), 2) for n in (1401, 1403)] == ["7.01", "7.02"]
    for rolls in (9, 27, 45):
        expected = float(by_hand(rolls, 36, "0.1"))
        assert judge_hits(0, {2: rolls}).expected == expected
        assert judge_sums(dict.fromkeys(range(2, 13), 0) | {7: rolls}).bars[0].expected == expected


@pytest.mark.parametrize(
    ("count", "shown"),
    [(0, "0.0%"), (1, "<0.1%"), (9995, ">99.9%"), (9999, ">99.9%"), (10_000, "100.0%")],
)
def test_a_share_reads_none_or_all_only_when_it_is(count, shown):
    assert percentage(Fraction(count, 10_000)) == shown
