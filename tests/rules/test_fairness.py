"""Chi-square tests of the dice, over 22 rolls from each of many seeds, as they come in play."""

from collections import Counter
from random import Random

import pytest

from chicago import Roll, roll_at

# By the count of equally likely outcomes, the chi-square that fair dice exceed once in 1,000.
CRITICAL = {36: 66.619, 36**2: 1457.98}


def is_uneven(sample, outcomes):
    chi_square = sum(n**2 for n in Counter(sample).values()) * outcomes / len(sample) - len(sample)
    return chi_square > CRITICAL[outcomes]


def failed_tests(dice):
    random = Random(0)
    seeds = [random.randbytes(16).hex() for _ in range(2000)]
    rolls = [dice(seed, number) for seed in seeds for number in range(22)]
    first, second = rolls[0::2], rolls[1::2]
    # Pairs that shared a roll would not be independent, so each order has its own test.
    samples = {
        "seat 0": (first, 36),
        "seat 1": (second, 36),
        "seat 0, then seat 1": (list(zip(first, second, strict=True)), 36**2),
        "seat 1, then seat 0": (list(zip(second, first[1:], strict=False)), 36**2),
    }
    return {name for name, (sample, outcomes) in samples.items() if is_uneven(sample, outcomes)}


def test_the_games_dice_pass_every_test():
    assert failed_tests(roll_at) == set()


def test_a_die_loaded_for_the_bot_is_rejected():
    def loaded(seed, number):
        first, second = roll_at(seed, number)
        return Roll(6 if number == 21 else first, second)

    assert failed_tests(loaded) & {"seat 0", "seat 1"} == {"seat 1"}


@pytest.mark.parametrize(
    ("echo", "order"), [(5, "seat 0, then seat 1"), (6, "seat 1, then seat 0")]
)
def test_a_roll_that_copies_the_one_before_is_rejected_by_the_pairs_alone(echo, order):
    assert failed_tests(lambda seed, number: roll_at(seed, number - (number == echo))) == {order}
