from fractions import Fraction

import pytest
from hypothesis import given

from chicago import Game, Roll, play, win_chance
from chicago.commentary import Place, Throw, Turn, ending_of, percent, place_of, throw_of, turn_of
from chicago.stakes import Stakes, sure_winner
from tests.games import BOTH_HIT_EXTRA, DECIDED_EARLY, GOALLESS, HIGH_TOTAL, LOST_BY_ONE
from tests.rules.strategies import games
from tests.rules.support import each_sample, game_with, played, target, throw


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        *[("0", "0"), ("1/1000000", "<1"), ("1/101", "<1"), ("1/100", "1"), ("5/12", "42")],
        *[("99/100", "99"), ("100/101", ">99"), ("999999/1000000", ">99"), ("1", "100")],
    ],
)
def test_a_percentage_reads_0_or_100_only_when_that_is_exact(chance, text):
    assert percent(Fraction(chance)) == text


def test_extra_rounds_are_counted_from_1_after_the_eleventh():
    assert place_of(21) == Place(number=21, seat=1, round=11, extra=0, target=12)
    assert place_of(22) == Place(number=22, seat=0, round=12, extra=1, target=7)


def test_a_throw_has_the_face_that_it_needed_and_what_it_scored():
    game = played([(1, 1), (1, 4), (3, 1)])
    assert [throw_of(game, number) for number in range(3)] == [
        Throw(place_of(0), Roll(1, 1), sum=2, needs=1, hit=True, points=2),
        Throw(place_of(1), Roll(1, 4), sum=5, needs=1, hit=False, points=0),
        Throw(place_of(2), Roll(3, 1), sum=4, needs=None, hit=False, points=0),
    ]


def test_a_turn_gives_the_rollers_exact_chance_after_a_hit():
    first, answer = game_with(22), game_with(22, extra="-")
    assert turn_of(first) == Turn(place_of(22), 6, Stakes.FORCES_ANSWER, Fraction(11, 12))
    assert turn_of(answer) == Turn(place_of(23), 6, Stakes.HIT_WINS, Fraction(1))


def test_a_game_has_a_turn_or_an_ending_and_never_both():
    over = game_with(22, first=[2])
    assert (turn_of(Game()).place, ending_of(Game())) == (place_of(0), None)
    assert (turn_of(over), ending_of(over).winner) == (None, 0)


def test_an_ending_gives_the_winners_exact_chances():
    ending = ending_of(game_with(22, extra="HH-H"))
    assert (ending.winner, ending.margin, ending.extra_rounds) == (1, 0, 2)
    assert (ending.comeback, ending.one_in) == (Fraction(1, 12), 8)
    assert (ending.turning_point, ending.turning_chances) == (25, (Fraction(7, 12), 1))


def test_hitting_everything_is_as_rare_as_eleven_hits_in_a_row():
    ending = ending_of(game_with(22, first=range(2, 13)))
    assert ending.rarity == Fraction(6 * (5 * 4 * 3 * 2) ** 2, 36**11)


@pytest.mark.parametrize(
    ("sample", "rarity", "one_in"),
    [
        (GOALLESS, "12", 8),
        (LOST_BY_ONE, "42", None),
        (BOTH_HIT_EXTRA, "15", 6),
        (HIGH_TOTAL, "<1", 18743),
    ],
)
def test_an_ending_says_how_rare_the_winning_total_is(sample, rarity, one_in):
    ending = ending_of(played(sample["rolls"]))
    assert (percent(ending.rarity), ending.one_in) == (rarity, one_in)


def test_a_total_is_put_as_one_game_in_so_many_once_it_is_rarer_than_1_in_5():
    assert ending_of(game_with(22, first=[12])).one_in is None
    assert ending_of(game_with(22, first=[6, 7])).one_in == 5


def test_a_comeback_starts_from_a_chance_of_1_in_5_or_less():
    endings = [ending_of(play(f"{number:032x}")) for number in (44, 188)]
    lowest = [min(abs(ending.winner - chance) for chance in ending.line) for ending in endings]
    assert 0.18 < lowest[0] < 0.2 < lowest[1] < 0.22
    assert [ending.comeback for ending in endings] == [lowest[0], None]


def test_a_game_is_decided_from_the_roll_that_puts_it_out_of_reach():
    so_far = (played(DECIDED_EARLY["rolls"][:rolled]) for rolled in (17, 18, 22))
    assert [sure_winner(game) for game in so_far] == [None, 0, 0]


@each_sample
def test_an_ending_tells_the_story_of_the_samples_chances(sample):
    line = tuple(map(Fraction, sample["chance_after_n_rolls"]))
    winners = [abs(sample["winner"] - chance) for chance in line]
    rises = [winners[n + 1] - winners[n] for n in range(len(sample["rolls"]))]
    turn = max(n for n, rise in enumerate(rises) if rise == max(rises))
    ending = ending_of(played(sample["rolls"]))
    assert (ending.winner, ending.line) == (sample["winner"], line)
    assert ending.margin == max(sample["totals"]) - min(sample["totals"])
    assert ending.extra_rounds == len(sample["rolls"]) // 2 - 11
    assert ending.comeback == (min(winners) if min(winners) <= 0.2 else None)
    assert (ending.turning_point, ending.turning_chances) == (turn, tuple(winners[turn : turn + 2]))


@each_sample
def test_each_throw_of_a_sample_has_its_place_and_its_score(sample):
    game = played(sample["rolls"])
    for number, dice in enumerate(sample["rolls"]):
        aim, extra = target(number), 0 if number < 22 else number // 2 - 10
        assert throw_of(game, number) == Throw(
            Place(number, number % 2, number // 2 + 1, extra, aim),
            Roll(*dice),
            sum=sum(dice),
            needs=next((face for face in range(1, 7) if dice[0] + face == aim), None),
            hit=sum(dice) == aim,
            points=aim if sum(dice) == aim and number < 22 else 0,
        )


@given(games().filter(lambda game: game.winner is None))
def test_a_turn_promises_the_chance_that_follows_a_hit(game):
    chance = win_chance(game.play(throw(len(game.rolls), hit=True)))
    assert turn_of(game).if_hit == (1 - chance if game.seat else chance)


def test_commentary_is_made_of_values():
    def remarks():
        over = game_with(22, first=[2])
        return {place_of(0), throw_of(over, 0), turn_of(Game()), ending_of(over)}

    assert len(remarks() | remarks()) == 4
