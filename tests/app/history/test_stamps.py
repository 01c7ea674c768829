"""The stamp card, and the news of a stamp under an ending."""

import pytest

from tests.app.browser import Browser
from tests.app.support import history_with, stored, tab_at
from tests.games import HITS_2_AND_12, LOSS, WIN
from tests.matches import match_record
from tests.rules.support import people, record_of

# The first seat hits the 2, and the second the 12.
AT_BOTH_ENDS = "efebbc63f5b8696cb3d373c14bad7aca"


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
        "Closing time A tiebreaker won in round 8 or later. 1 game in 134.",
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


def friends_game(*names):
    return record_of(seed=AT_BOTH_ENDS, rolled=22, seats=people(*names))


@pytest.mark.parametrize(
    ("names", "ends"),
    [
        (("Guest", "Owner"), {"12"}),
        (("owner", "Guest"), {"2"}),
        (("Guest", "Other"), set()),
        (("Owner", "Owner"), set()),
        (("Player 1", "Player 2"), set()),
    ],
)
def test_beside_a_friend_a_stamp_is_only_ever_the_owners(names, ends):
    named = stored(friends_game(*names)).open().click("names").give_names("Owner")
    seats = [{"kind": "person", "name": "Owner"}, {"kind": "bot", "name": "Bot"}]
    alone = record_of(LOSS, seats=seats, started="2026-01-01T00:00:00Z")
    for tab in (named.click("history"), history_with(alone, friends_game(*names))):
        assert set(earned(tab)) & {"2", "12"} == ends


def test_a_guest_on_the_ivory_dice_does_not_become_the_owner():
    tab = Browser({"seed": AT_BOTH_ENDS}).open().click("friend")
    tab.click("names").give_names("Gest", "Owner").click("names").give_names("Guest", "Owner")
    assert tab.play().screen.text("#stamped") == ""
    assert tab.click("new-game").click("friend").screen.names == ["You", "Bot"]
    assert earned(tab.click("history")) == []
    tab.escape().click("names").give_names("Owner")
    assert set(earned(tab.click("history"))) & {"2", "12"} == {"12"}


def test_neither_a_guests_game_with_the_bot_nor_a_name_in_a_match_changes_the_owner():
    def alone(record, name):
        seats = [{"kind": "person", "name": name}, record["seats"][1]]
        return record | {"seats": seats, "started": "2026-01-01T00:00:00Z"}

    together = friends_game("Guest", "Owner")
    tab = stored(alone(record_of(LOSS), "Guest"), together).open().click("names")
    assert set(earned(tab.give_names("Owner").click("history"))) & {"2", "12"} == {"12"}
    tab = history_with(alone(match_record(0, side=0), "Guest"), together)
    assert set(earned(tab)) & {"2", "12"} == set()


def test_an_invitation_is_from_the_owner_whoever_has_the_ivory_dice():
    tab = Browser().open().click("names").give_names("Owner").click("friend")
    tab.click("names").give_names("Guest", "Owner").click("invite")
    assert tab.screen.names == ["Owner", "Friend"]


def test_the_rarest_hit_and_the_card_agree_on_a_game_that_was_left():
    tab = tab_at(HITS_2_AND_12, 2).click("new-game").click("confirm").click("history")
    assert (earned(tab), tab.screen.texts(".figures dd")[-1]) == (["2"], "2 1 way in 36")
