"""The stamp card, and the news of a stamp under an ending."""

import pytest

from tests.app.support import exported, history_with, stored, tab_at
from tests.games import HITS_2_AND_12, LOSS, WIN
from tests.matches import match_record
from tests.rules.support import people, record_of
from tools.pretend.browser import Browser

# The first seat hits the 2, and the second the 12.
AT_BOTH_ENDS = "efebbc63f5b8696cb3d373c14bad7aca"


def earned(tab):
    return [node.attributes["data-stamp"] for node in tab.screen.all("[data-earned]")]


def test_an_empty_card_gives_the_odds_of_each_stamp():
    screen = Browser().open().click("history").screen
    odds = ["36", "18", "12", "9", "7.2", "6", "7.2", "9", "12", "18", "36"]
    assert screen.texts(".stamps li") == [
        f"{target} 1 in {rolls} not earned yet" for target, rolls in enumerate(odds, 2)
    ]
    assert screen.texts(".rarities li > :nth-child(2)") == [
        "Lots of hits Get 4 hits in one game. This happens in 1 game out of 83.",
        "Great escape Win after your chance has dropped below 5%. "
        "This happens in 1 game out of 95.",
        "Marathon Win a tiebreaker that lasts 8 extra rounds or more. "
        "This happens in 1 game out of 134.",
        "Lowest and highest Hit the 2 and the 12 in one game. This happens in 1 game out of 1,296.",
    ]


def test_old_games_and_matches_count_and_the_other_seats_hits_do_not():
    assert earned(history_with(record_of(LOSS))) == ["3"]
    assert earned(history_with(match_record(0, side=0))) == ["9"]
    tab = history_with(record_of(WIN), record_of(HITS_2_AND_12))
    assert {"2", "4", "12", "hot-hand", "both-ends"} <= set(earned(tab))
    assert tab.screen.text('[data-stamp="12"]') == "12 1 in 36 earned"
    assert earned(tab.click("clear").click("confirm")) == []


def test_an_ending_tells_of_what_its_game_was_the_first_to_earn():
    assert tab_at(LOSS, 20).play().screen.text("#stamped") == "You earned the stamp for hitting 3"
    assert tab_at(WIN, 20).play().screen.text("#stamped") == "New stamp: Lots of hits"
    link = f"#match={match_record()['match']['seed']}"
    assert Browser().open(link).answer(1).play().screen.text("#stamped") == "You earned 3 stamps"
    earlier = stored(record_of(WIN, started="2026-01-01T00:00:00Z"))
    assert earlier.open(link).answer(1).play().screen.text("#stamped") == ""


def friends_game(*names):
    return record_of(seed=AT_BOTH_ENDS, rolled=22, seats=people(*names))


@pytest.mark.parametrize("names", [("Guest", "Owner"), ("Ana", "Ana"), ("Player 1", "Player 2")])
def test_both_friends_at_this_device_fill_its_card_whatever_they_are_called(names):
    assert {"2", "12"} <= set(earned(history_with(friends_game(*names))))


def test_neither_the_bot_nor_a_distant_friend_fills_it():
    assert {"2", "12"} & set(earned(history_with(record_of(seed=AT_BOTH_ENDS, rolled=22)))) == {"2"}
    ours, theirs = (set(earned(history_with(match_record(0, side)))) for side in (0, 1))
    assert (ours, theirs) == ({"9"}, {"4", "6", "9"})


def test_a_stamp_that_a_friend_earns_here_is_news_and_outlasts_a_rename_and_a_backup():
    tab = Browser({"seed": AT_BOTH_ENDS}).open().click("friend")
    news = tab.click("names").give_names("Maria", "Ben").play().screen.text("#stamped")
    stamps = earned(tab.click("history"))
    # The second seat wins this game from behind.
    assert (news, stamps) == ("New stamp: Great escape", ["2", "12", "comeback"])
    tab.escape().click("new-game").click("friend").click("names").give_names("Maria B")
    assert earned(tab.click("history")) == stamps
    assert earned(history_with(*exported(tab))) == stamps


def test_an_invitation_is_from_the_owner_whoever_has_the_ivory_dice():
    tab = Browser().open().click("names").give_names("Owner").click("friend")
    tab.click("names").give_names("Guest", "Owner").click("invite")
    assert tab.screen.names == ["Owner", "Friend"]


def test_the_rarest_hit_and_the_card_agree_on_a_game_that_was_left():
    tab = tab_at(HITS_2_AND_12, 2).click("new-game").click("confirm").click("history")
    assert (earned(tab), tab.screen.texts(".figures dd")[-1]) == (["2"], "2 1 way in 36")
