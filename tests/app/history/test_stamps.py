"""The stamp card, and the news of a stamp under an ending."""

from tests.app.browser import Browser
from tests.app.support import history_with, stored, tab_at
from tests.games import HITS_2_AND_12, LOSS, WIN
from tests.matches import match_record
from tests.rules.support import record_of


def earned(tab):
    return [node.attributes["data-stamp"] for node in tab.screen.all("[data-earned]")]


def test_an_empty_card_gives_the_odds_of_each_stamp():
    screen = Browser().open().click("history").screen
    odds = ["36", "18", "12", "9", "7.2", "6", "7.2", "9", "12", "18", "36"]
    assert screen.texts(".stamps li") == [
        f"{target} 1 in {rolls} not yet stamped" for target, rolls in enumerate(odds, 2)
    ]
    assert screen.texts(".rarities li > :nth-child(2)") == [
        "Hot hand 4 hits in one game. 1 game in 83.",
        "Great escape A win from under 5%. 1 game in 95.",
        "Closing time A win in extra round 8 or later. 1 game in 134.",
        "Both ends The 2 and the 12 in one game. 1 game in 1,296.",
    ]


def test_old_games_and_matches_count_and_the_other_seats_hits_do_not():
    assert earned(history_with(record_of(LOSS))) == ["3"]
    assert earned(history_with(match_record(0, side=0))) == ["9"]
    tab = history_with(record_of(WIN), record_of(HITS_2_AND_12))
    assert {"2", "4", "12", "hot-hand", "both-ends"} <= set(earned(tab))
    assert tab.screen.text('[data-stamp="12"]') == "12 1 in 36 stamped"
    assert earned(tab.click("clear").click("confirm")) == []


def test_an_ending_tells_of_what_its_game_was_the_first_to_earn():
    assert tab_at(LOSS, 20).play().screen.text("#stamped") == "New stamp: the 3"
    assert tab_at(WIN, 20).play().screen.text("#stamped") == "New stamp: Hot hand"
    link = f"#match={match_record()['match']['seed']}"
    assert Browser().open(link).answer(1).play().screen.text("#stamped") == "3 new stamps"
    earlier = stored(record_of(WIN, started="2026-01-01T00:00:00Z"))
    assert earlier.open(link).answer(1).play().screen.text("#stamped") == ""
