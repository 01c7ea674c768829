from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given

from chicago import Game, Roll, win_chance
from chicago.errors import InputError
from chicago.odds import (
    OUTCOMES,
    chance_after,
    chance_of_a_tie,
    chance_of_at_least,
    chances_of_totals,
    ways,
)
from chicago.odds import chance_of_total as chance_of
from tests.rules.strategies import games
from tests.rules.support import each_sample, game_with, played, target, throw

TWO_DICE = 2 @ icepool.d6


@cache
def points_from(number):
    """By icepool: what one seat scores from this roll of its own to round eleven."""
    if number >= 22:
        return icepool.Die([0])
    return (target(number) == TWO_DICE).if_else(target(number), 0) + points_from(number + 2)


@cache
def swing_from(number):
    return points_from(number + number % 2) - points_from(number + 1 - number % 2)


@each_sample
def test_a_sample_game_has_its_chance_after_every_roll(sample):
    chances = [win_chance(played(sample["rolls"][:n])) for n in range(len(sample["rolls"]) + 1)]
    assert [str(chance) for chance in chances] == sample["chance_after_n_rolls"]
    assert {type(chance) for chance in chances} == {Fraction}


def test_the_chance_of_a_tie_is_that_of_no_swing():
    assert chance_of_a_tie() == swing_from(0).probability(0)


def test_the_ways_to_throw_each_target_are_those_of_36_outcomes():
    assert list(OUTCOMES) == list(product(range(1, 7), repeat=2))
    sums = [sum(dice) for dice in OUTCOMES]
    assert [ways(total) for total in range(2, 13)] == [sums.count(t) for t in range(2, 13)]


def test_the_mean_total_is_7_from_one_hit():
    assert sum(total * chance_of(total) for total in range(78)) == 7
    assert sum(Fraction(ways(total), 36) for total in range(2, 13)) == 1


def test_about_a_third_of_totals_are_0():
    assert chance_of(0) == Fraction(205831905125, 595077871104)
    assert f"{float(chance_of(0)):.2%}" == "34.59%"


def test_a_total_of_77_comes_once_in_one_and_a_half_trillion():
    assert chance_of(77) == Fraction(25, 38084983750656)
    assert round(1 / chance_of(77) / 10**10) == 152


def test_no_total_is_1_or_76_or_over_77():
    assert [total for total in range(80) if not chance_of(total)] == [1, 76, 78, 79]


def test_one_game_in_seven_is_level_after_eleven_rounds():
    level = sum(chance_of(total) ** 2 for total in range(78))
    assert (f"{float(level):.2%}", f"{float(chance_of(0) ** 2):.2%}") == ("14.52%", "11.96%")


def test_a_tiebreaker_lasts_18_fifths_of_a_round_and_seldom_over_ten():
    level = game_with(22)
    winners = [level.play(one).play(two).winner for one, two in product(OUTCOMES, repeat=2)]
    goes_on = Fraction(winners.count(None), len(winners))
    assert 1 / (1 - goes_on) == Fraction(18, 5)
    assert f"{float(goes_on**10):.1%}" == "3.9%"


def test_the_chance_is_even_at_the_start_and_before_any_extra_round():
    stages = [Game(), *(game_with(22, [9], [9], extra) for extra in ("", "HH", "--", "--HH"))]
    assert {win_chance(game) for game in stages} == {Fraction(1, 2)}


def test_in_an_extra_round_a_hit_gives_11_in_12_and_a_miss_5_in_12():
    assert win_chance(game_with(22).play(Roll(3, 4))) == Fraction(11, 12)
    assert win_chance(game_with(22).play(Roll(4, 4))) == Fraction(5, 12)


def test_the_chance_of_each_total_agrees_with_icepool():
    for total in range(-1, 79):
        assert chance_of_at_least(total) == points_from(0).probability(">=", total)


def test_the_chances_of_totals_are_icepools_and_leave_out_those_that_cannot_be():
    scored = points_from(0)
    expected = [(total, scored.probability(total)) for total in scored.outcomes()]
    assert list(chances_of_totals().items()) == expected
    assert not {1, 76} & set(chances_of_totals())


def test_the_ways_of_any_sum_agree_with_icepool():
    for total in [*range(-5, 30), 7.5]:
        assert ways(total) == TWO_DICE.quantity(total)
    assert sorted(roll.total for roll in OUTCOMES) == [
        total for total, count in TWO_DICE.items() for _ in range(count)
    ]


@pytest.mark.parametrize("rounds", range(12))
def test_the_chance_after_whole_rounds_agrees_with_icepool_for_any_lead(rounds):
    swing = swing_from(2 * rounds)
    for lead in range(-80, 81):
        expected = swing.probability(">", -lead) + swing.probability(-lead) / 2
        assert chance_after(rounds, lead) == expected


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (chance_after, (12, 0), "A number of rounds is from 0 to 11, not 12."),
        (chance_after, (-1, 0), "A number of rounds is from 0 to 11, not -1."),
        (chance_after, (2.5, 0), "A number of rounds must be a whole number, not 2.5."),
        (chance_after, (True, 0), "A number of rounds must be a whole number, not True."),
        (chance_after, (6, "7"), "A lead must be a whole number, not '7'."),
        (ways, ("7",), "A total must be a whole number, not '7'."),
        (chance_of_at_least, (None,), "A total must be a whole number, not None."),
        (chance_of, ([],), "A total must be a whole number, not []."),
    ],
)
def test_a_bad_argument_is_named(function, arguments, message):
    with pytest.raises(InputError) as raised:
        function(*arguments)
    assert (raised.value.code, raised.value.message) == ("bad-count", message)


@given(games().map(lambda game: played(game.rolls[:22])))
def test_the_win_chance_agrees_with_icepool(game):
    swing, behind = swing_from(len(game.rolls)), game.totals[1] - game.totals[0]
    assert win_chance(game) == swing.probability(">", behind) + swing.probability(behind) / 2


@given(games().filter(lambda game: game.winner is None))
def test_a_chance_is_the_mean_of_the_chances_after_the_next_roll(game):
    hit, miss = (win_chance(game.play(throw(len(game.rolls), hits))) for hits in (True, False))
    odds = TWO_DICE.probability(game.target)
    assert win_chance(game) == odds * hit + (1 - odds) * miss
