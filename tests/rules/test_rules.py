import copy
import pickle
from itertools import product

import pytest
from hypothesis import given

import chicago
from chicago import Game, Roll
from chicago.errors import InputError
from chicago.rules import prize_of
from tests.rules.strategies import games
from tests.rules.support import each_sample, game_with, played, refused, target

ALL_TARGETS = range(2, 13)


def test_the_package_offers_eight_names():
    offered = "Game Roll play roll_at seed_at seed_from simulate win_chance"
    assert " ".join(chicago.__all__) == offered


def test_a_game_opens_with_seat_0_aiming_at_2():
    game = Game()
    assert (game.rolls, game.round, game.target, game.seat) == ((), 1, 2, 0)
    assert (game.totals, game.winner) == ((0, 0), None)


def test_a_hit_earns_the_target_and_passes_the_dice():
    game = Game().play(Roll(1, 1))
    assert (game.totals, game.seat, game.round, game.target) == ((2, 0), 1, 1, 2)


def test_only_dice_that_add_up_to_the_target_score():
    for number in range(22):
        before = game_with(number)
        for dice in product(range(1, 7), repeat=2):
            expected = [0, 0]
            expected[number % 2] = target(number) if sum(dice) == target(number) else 0
            assert list(before.play(Roll(*dice)).totals) == expected


def test_the_seats_take_turns_at_each_target_from_2_to_12():
    turns = [(game.round, game.target, game.seat) for game in map(game_with, range(22))]
    assert turns == [(n, n + 1, seat) for n in range(1, 12) for seat in (0, 1)]


def test_the_larger_total_wins_even_with_fewer_hits():
    assert game_with(22, first=[12], second=[2, 3, 4]).winner == 0
    assert game_with(22, first=[2, 3, 4], second=[10]).winner == 1


def test_every_round_is_played_when_one_seat_cannot_catch_up():
    assert [game_with(n, first=ALL_TARGETS).winner for n in range(23)] == [None] * 22 + [0]


def test_hitting_everything_makes_77_with_no_bonus():
    assert game_with(22, first=ALL_TARGETS).totals == (77, 0)


def test_level_totals_lead_to_extra_rounds_that_aim_at_7():
    stages = [game_with(22, [5], [2, 3], extra) for extra in ("", "-", "--", "--H")]
    turns = [(game.round, game.target, game.seat) for game in stages]
    assert turns == [(12, 7, 0), (12, 7, 1), (13, 7, 0), (13, 7, 1)]


@pytest.mark.parametrize(
    ("extra", "winner"),
    [
        *[(extra, None) for extra in ("", "H", "-", "HH", "--", "HHH", "--" * 200)],
        *[(extra, 0) for extra in ("H-", "HHH-", "--H-")],
        *[(extra, 1) for extra in ("-H", "HH-H", "--" * 200 + "-H")],
    ],
    ids=lambda value: str(value)[-8:],
)
def test_extra_rounds_end_when_exactly_one_seat_hits_and_add_no_points(extra, winner):
    game = game_with(22, ALL_TARGETS, ALL_TARGETS, extra)
    assert (game.winner, game.totals) == (winner, (77, 77))


def test_the_last_roll_with_a_prize_is_number_21():
    assert [prize_of(number) for number in (0, 21, 22, 23)] == [2, 12, 0, 0]


@pytest.mark.parametrize("die", [0, 7, -1, 1.0, True, "3"])
def test_a_die_outside_1_to_6_is_refused(die):
    for roll in (Roll(die, 1), Roll(1, die)):
        with refused("bad-die", f"A die shows 1 to 6, not {die!r}."):
            Game().play(roll)


def test_nobody_rolls_once_the_game_is_over():
    with refused("game-over", "The game is over, so nobody can roll."):
        game_with(22, first=[2]).play(Roll(1, 1))


def test_a_refusal_is_a_value_error():
    with pytest.raises(ValueError, match="1 to 6"):
        Game().play(Roll(7, 1))


def test_playing_leaves_the_earlier_game_as_it_was():
    game = Game()
    game.play(Roll(1, 1))
    assert (game.rolls, game.totals) == ((), (0, 0))


@pytest.mark.parametrize("name", ["rolls", "totals", "seat", "round", "target", "winner", "other"])
def test_nothing_can_be_assigned_to_a_game_or_a_roll(name):
    for value in (Game(), Roll(1, 2)):
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


def test_a_roll_unpacks_to_its_dice_in_order():
    ((first, second),) = Game().play(Roll(5, 2)).rolls
    assert (first, second) == (5, 2)


def test_games_with_the_same_rolls_are_equal():
    one, same, other = played([(1, 2)]), played([(1, 2)]), played([(2, 1)])
    assert one == same
    assert one not in (other, one.rolls)
    assert hash(one) == hash(same) != hash(other)


def test_a_game_can_be_copied_and_pickled():
    game = played([(1, 1), (3, 4)])
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin, twin.totals) == (game, (2, 0))


def test_games_and_rolls_print_readably():
    game = played([(1, 1), (3, 4)])
    assert repr(game) == "<Game after 2 rolls, totals (2, 0)>"
    assert repr(game.rolls) == "(Roll(1, 1), Roll(3, 4))"


@each_sample
def test_a_sample_game_has_its_totals_and_winner(sample):
    game = played(sample["rolls"])
    assert (list(game.totals), game.winner) == (sample["totals"], sample["winner"])


@given(games())
def test_a_total_is_the_sum_of_the_targets_hit_in_eleven_rounds(game):
    for seat in (0, 1):
        sums = [sum(roll) for roll in game.rolls[seat:22:2]]
        assert game.totals[seat] == sum(s for aim, s in enumerate(sums, 2) if s == aim)


@given(games())
def test_swapping_the_seats_dice_swaps_the_result(game):
    whole_rounds = game.rolls[: len(game.rolls) // 2 * 2]
    swapped = played(whole_rounds[number ^ 1] for number in range(len(whole_rounds)))
    assert swapped.totals == played(whole_rounds).totals[::-1]
    assert swapped.winner == {0: 1, 1: 0, None: None}[game.winner]


def test_a_roll_that_has_not_been_made_is_neither_a_hit_nor_a_miss():
    game = Game().play(Roll(1, 1))
    assert (game.is_hit(0), game.hits) == (True, (0,))
    for number in (1, -1):
        with pytest.raises(InputError, match=f"This game has no roll {number}"):
            game.is_hit(number)
