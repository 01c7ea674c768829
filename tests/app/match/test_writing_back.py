"""A link that says how far one side has come."""

import pytest

from tests.app.match.support import LINK, ana, ben, play_games, reply_of, title
from tests.matches import MATCH, rolls_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS


def their_games(tab):
    return int(tab.screen.attribute("[data-their-games]", "data-their-games"))


def test_either_side_tells_how_many_games_it_has_finished_and_no_result():
    friend = play_games(ben(), 1).play().click("link")
    assert friend.screen.attribute("#send", "data-shares").splitlines() == [
        "Ben has finished 2 games in your match of Chicago.",
        f"{ADDRESS}#match={MATCH}&a=Ana&b=Ben&played=2&from=1",
    ]
    assert reply_of(play_games(ana(), 1)).endswith("&b=Ben&played=1&from=0")
    assert reply_of(ben()).endswith("&b=Ben&played=0&from=1")


def test_the_reader_learns_how_far_ahead_the_other_is_and_plays_on_from_their_own_place():
    sender = ana().play(4)
    assert (their_games(sender), sender.screen.all("#news")) == (0, [])
    sender.go_to(reply_of(play_games(ben(), 2)))
    assert title(sender) == ["Game 1 with Ben", "Level at 0–0", "Ben is 2 games ahead."]
    assert sender.said == ["Game 1 with Ben. Level at 0–0. Ben is 2 games ahead."]
    assert (sender.screen.card, their_games(sender)) == (rolls_of(0, 0)[:4], 2)
    assert title(play_games(sender, 1).reload())[2] == "Ben is 1 game ahead."


def test_an_older_link_and_ones_own_take_nothing_back():
    friend, sender = play_games(ben(), 1), play_games(ana(), 1)
    older, newer = reply_of(friend), reply_of(play_games(friend, 2))
    for link in (newer, older, LINK, reply_of(sender)):
        assert their_games(sender.go_to(link)) == 3


@pytest.mark.parametrize(("side", "known"), [(0, 2), (1, 0)])
def test_a_new_browser_still_asks_and_believes_only_the_other_side(side, known):
    tab = Browser().open(reply_of(play_games(ben(), 2))).answer(side)
    assert (their_games(tab), title(tab)[0][:6]) == (known, "Game 1")
    assert their_games(tab.click("names").answer(1 - side)) == 2 - known


@pytest.mark.parametrize(
    ("end", "cause"),
    [
        ("&played=1", "cut short: it does not say who sent it"),
        ("&played=1&from=2", "cut short or damaged: its “from” cannot be read"),
        ("&played=-1&from=1", "cut short or damaged: its “played” cannot be read"),
        ("&played=10001&from=1", "cut short or damaged: its “played” cannot be read"),
    ],
)
def test_a_damaged_reply_gets_its_cause_and_changes_no_match(end, cause):
    tab = ana().play(2)
    before = tab.browser.stored[f"match:{MATCH}"]
    assert tab.go_to(f"#match={MATCH}{end}").screen.alerts[0].startswith(f"This link is {cause}.")
    assert tab.browser.stored[f"match:{MATCH}"] == before
