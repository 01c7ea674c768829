"""What is said at each moment of a game, to "You" and of others."""

from fractions import Fraction

import pytest

from chicago import win_chance
from chicago.commentary import ending_of, turn_of
from chicago.formats.record import Record, seats_for
from chicago.match import seats_apart
from chicago.stakes import Stakes
from chicago_app.table.position import Position
from chicago_app.table.view import announcements, chance_chart
from chicago_app.table.view.stakes import at_stake
from chicago_app.ui.names import spoken_names
from tests.app.support import tab_at
from tests.games import DECIDED_EARLY, GOALLESS, LAST_ROLL_LOSS, LOSS, LOST_BY_ONE, WIN
from tests.rules.support import STARTED, YOU_AND_BOT, game_with, people
from tools.pretend.browser import Browser


def position_of(game, first="You", second="Raj"):
    """A player who is spoken to is alone at the device, with a friend elsewhere."""
    names = first, second
    seats = seats_apart(["", second]) if first == "You" else seats_for(friend=True, names=names)
    record = Record("0" * 32, len(game.rolls), STARTED, seats)
    return Position(record, game, win_chance(game), turn_of(game), ending_of(game))


# For each kind: a game where it holds, and the sentence when it is about You, and about Ann.
STAKES = {
    Stakes.DECIDED: (
        game_with(20, first=(6, 7)),
        "You are too far ahead to lose.",
        "Ann is too far ahead to lose.",
    ),
    Stakes.WIN_OR_LOSE: (
        game_with(21, first=(5,)),
        None,
        "Ann must hit to win. A miss loses.",
    ),
    Stakes.HIT_WINS: (
        game_with(20, first=(2,)),
        "If you hit, you win.",
        "If Ann hits, Ann wins.",
    ),
    Stakes.MUST_HIT: (
        game_with(20, second=(5,)),
        "If you miss, you lose.",
        "If Ann misses, Ann loses.",
    ),
    Stakes.FORCES_ANSWER: (
        game_with(22),
        None,
        "Roll a 7, and you win if Ann misses.",
    ),
    Stakes.EXTENDS_LEAD: (
        game_with(2, first=(2,)),
        "A hit puts you further ahead.",
        "A hit puts Ann further ahead.",
    ),
    Stakes.TAKES_LEAD: (
        game_with(0),
        "A hit puts you ahead.",
        "A hit puts Ann ahead.",
    ),
    Stakes.LEVELS: (
        game_with(8, second=(2, 4)),
        "A hit ties the game.",
        "A hit for Ann ties the game.",
    ),
    Stakes.CLOSES_GAP: (
        game_with(4, second=(2, 3)),
        "A hit helps you catch up.",
        "A hit helps Ann catch up.",
    ),
}


@pytest.mark.parametrize("stakes", Stakes)
def test_each_kind_of_stakes_has_its_sentence(stakes):
    game, to_you, of_ann = STAKES[stakes]
    assert turn_of(game).stakes is stakes
    about = 1 - game.seat if stakes is Stakes.FORCES_ANSWER else game.seat
    position = position_of(game, *(("Raj", "Ann") if about else ("Ann", "Raj")))
    assert at_stake(position, position.turn) == of_ann
    assert (about == 1) == (to_you is None)
    assert to_you in (None, at_stake(position_of(game), position.turn))


def test_a_decided_game_names_its_winner_whoever_is_to_roll():
    position = position_of(game_with(20, second=(6, 7)))
    assert at_stake(position, position.turn) == "Raj is too far ahead to lose."


def test_the_table_says_what_is_at_stake_and_is_loud_once_the_game_hangs_on_it():
    tab = tab_at(DECIDED_EARLY, 16)
    assert tab.screen.texts("#round, .label, .target, #ways") == [
        "Round 9 of 11",
        "Target",
        "10",
        "3 ways in 36",
    ]
    assert tab.screen.text("#chance") == "Your chance to win: >99%"
    assert tab.click("roll").screen.text(".loud") == "You are too far ahead to lose."
    assert not tab_at(WIN, 2).screen.all(".loud")


def test_a_hit_takes_the_place_of_the_stakes_under_its_own_target():
    tab = tab_at(WIN, 10).press("roll")
    screen = tab.run_until(lambda: len(tab.screen.card) == 12).screen
    assert screen.texts("#target, .loud") == ["7", "Hit! Bot scores 7."]


def test_each_roll_is_announced_once():
    *rolls, ending = Browser(WIN).open().play().said
    assert [line.split(" = ")[0] for line in rolls] == [
        f"{who} rolled {a} + {b}"
        for who, (a, b) in zip(["You", "Bot"] * 11, WIN["rolls"], strict=True)
    ]
    assert rolls[4] == "You rolled 1 + 3 = 4. Hit! You score 4. You 4, Bot 0."
    assert rolls[5] == "Bot rolled 6 + 4 = 10. Miss. Round 4 of 11: target 5."
    assert ending == (
        "You win by 13. The winner hit 4, 6, 9 and 10. "
        "Getting 29 points or more is rare: 1 game out of 128."
    )


def test_between_friends_an_announcement_says_who_is_next_and_what_hangs_on_it():
    assert announcements.roll(position_of(game_with(22, extra="H"), "Ann")) == (
        "Ann rolled 3 + 4 = 7. Hit! Ann rolled a 7. Raj to roll. "
        "Tiebreaker, extra round 1: target 7. "
        "If Raj misses, Raj loses."
    )
    assert announcements.roll(position_of(game_with(22, extra="H"))).endswith(
        "Hit! You rolled a 7."
    )


@pytest.mark.parametrize(
    ("game", "result", "story", "turning_point"),
    [
        (
            WIN,
            "You win by 13",
            "The winner hit 4, 6, 9 and 10. Getting 29 points or more is rare: 1 game out of 128.",
            "Turning point: you hit the 6. Your chance went from 68% to 86%.",
        ),
        (
            GOALLESS,
            "You win the tiebreaker",
            "The winner rolled a 7 in extra round 1. Scoring 0 is normal: "
            "it happens to a player in 1 game out of 3.",
            "Turning point: you hit the 7. Your chance went from 50% to 92%.",
        ),
        (
            LOSS,
            "Bot wins by 6",
            "The winner hit 2 and 7. Better luck next time.",
            "Turning point: Bot hit the 7. Your chance went from 65% to 25%.",
        ),
        (
            LOST_BY_ONE,
            "Bot wins by 1",
            "The winner hit only the 8. So close.",
            "Turning point: Bot hit the 8. Your chance went from 72% to 21%.",
        ),
        (
            LAST_ROLL_LOSS,
            "Bot wins by 9",
            "The winner hit 7 and 12. Better luck next time.",
            "Turning point: Bot hit the 12. Your chance went from 97% to 0%.",
        ),
    ],
)
def test_the_ending_tells_the_story(game, result, story, turning_point):
    screen = tab_at(game).screen
    assert screen.texts("#result, #story, #turning-point") == [result, story, turning_point]
    points = screen.attribute("#line .trace", "d").removeprefix("M").split()
    exact = [float(Fraction(chance)) for chance in game["chance_after_n_rolls"]]
    assert [1 - float(point.split(",")[1]) for point in points] == pytest.approx(exact, abs=1e-4)


def test_a_persons_comeback_is_told():
    screen = tab_at(LAST_ROLL_LOSS, seats=people("Ann", "Raj")).screen
    assert screen.text("#story") == "The winner hit 7 and 12. A comeback from a 3% chance!"


@pytest.mark.parametrize(
    ("names", "sentence"),
    [
        (
            ("You", "Raj"),
            "Turning point: Raj missed the\u00a07. Your chance went from 92% to 100%.",
        ),
        (
            ("Ann", "Raj"),
            "Turning point: Raj missed the\u00a07. Ann’s chance went from 92% to 100%.",
        ),
    ],
)
def test_a_turning_point_can_be_the_losers_miss(names, sentence):
    position = position_of(game_with(22, extra="H-"), *names)
    at_the_miss = {"turning_point": 23, "turning_chances": position.ending.line[23:]}
    ending = type(position.ending)(**{**vars(position.ending), **at_the_miss})
    assert " ".join(chance_chart.turning_point(position, ending)) == sentence


@pytest.mark.parametrize(("name", "whom"), [("You", "Your"), ("Ann", "Ann’s")])
def test_the_win_chance_line_is_also_told_in_words(name, whom):
    seats = [people(name, "")[0], YOU_AND_BOT[1]]
    label = tab_at(GOALLESS, seats=seats).screen.attribute("#line", "aria-label")
    assert label == f"{whom} chance to win, at the start and after each round: {'50%, ' * 12}100%."


@pytest.mark.parametrize(
    ("name", "in_a_sentence"),
    [
        ("Christabella", "Christabella"),
        ("Christabel Adams", "Christabel"),
        ("שרה", "\u2068שרה\u2069"),
        ("\U0001e900\U0001e923", "\u2068\U0001e900\U0001e923\u2069"),
        ("\u2069\u202eAnn", "\u2068\u202eAnn\u2069"),
        ("{name}", "{name}"),
        ("<b>&amp;", "<b>&amp;"),
    ],
)
def test_a_name_cannot_stretch_turn_or_fill_in_a_sentence(name, in_a_sentence):
    assert spoken_names(seats_for(friend=False, names=(name, ""))) == (in_a_sentence, "Bot")
    result = tab_at(WIN, seats=people(name, "Raj")).screen.text("#result")
    assert result == f"{in_a_sentence} wins by 13"


def test_a_long_result_gets_a_smaller_headline():
    assert not tab_at(WIN).screen.all(".wordy")
    assert tab_at(WIN, seats=people("Wilhelmina", "Raj")).screen.all(".wordy")
