from dataclasses import replace

from chicago.formats.record import seats_for
from chicago.formats.summary import fields_of, summary_of
from chicago.statistics.pairs import as_seen_by
from tests.rules.support import typed_record


def friends(*names):
    return seats_for(friend=True, names=names)


def solo(name):
    return seats_for(friend=False, names=(name, ""))


GAME = fields_of(summary_of(typed_record()))
WON = (0, (29, 16), ("9a4662c9a44", "77a98799977"), ("469a", "79"))
LOST = (1, (16, 29), ("77a98799977", "9a4662c9a44"), ("79", "469a"))


def test_a_game_is_seen_from_the_side_of_the_pairs_first():
    assert as_seen_by(friends("ANA", "ben"), GAME, friends("Ana", "Ben"))[1:] == WON
    assert as_seen_by(friends("Ben", "Ana"), GAME, friends("Ana", "Ben"))[1:] == LOST


def test_an_unfinished_game_is_unfinished_from_both_sides():
    game = fields_of(summary_of(replace(typed_record(), rolled=3)))
    assert as_seen_by(friends("Ben", "Ana"), game, friends("Ana", "Ben")).winner is None


def test_two_of_one_name_keep_their_seats():
    assert as_seen_by(friends("Ana", "ana"), GAME, friends("ana", "Ana")) == GAME


def test_the_bots_games_are_one_pairs_whatever_the_player_was_called():
    assert as_seen_by(solo("Ana"), GAME, solo("Ben")) == GAME


def test_the_games_of_others_are_not_the_pairs():
    assert as_seen_by(friends("Ana", "Ben"), GAME, friends("Ana", "Bea")) is None
    assert as_seen_by(solo("Ana"), GAME, friends("Ana", "Bot")) is None
