"""Which player is here: asked once, never guessed, and always open to change."""

import json

import pytest

from tests.app.match.support import (
    LINK,
    ana,
    ben,
    choices,
    play_games,
    standing_in,
    title,
    wins_and_losses,
)
from tests.app.support import exported, tab_at
from tests.games import WIN
from tests.matches import MATCH, match_record, rolls_of
from tools.pretend.browser import Browser


@pytest.mark.parametrize(
    ("link", "offered"),
    [
        (LINK, ["Ben I was invited", "Ana I started the match"]),
        (
            f"#match={MATCH}&a=Ana&seen=0&played=2&from=1",
            ["Ana I started the match Continue with game 1", "I was invited Continue with game 3"],
        ),
        (f"#match={MATCH}", ["I was invited", "I started the match"]),
    ],
)
def test_a_new_browser_is_asked_and_stores_nothing_until_it_answers(link, offered):
    tab = Browser().open(link).click("roll").reload()
    assert (choices(tab), tab.browser.stored, tab.fragment) == (offered, {}, link)


@pytest.mark.parametrize("side", [0, 1])
def test_one_tap_seats_the_player_for_good(side):
    tab = Browser().open(LINK).answer(side)
    assert (choices(tab), tab.screen.names) == ([], ["Ana", "Ben"][:: -1 if side else 1])
    tab = tab.play(2).reload()
    assert (choices(tab), tab.screen.card) == ([], rolls_of(0, side)[:2])


def test_an_answer_given_while_python_loads_is_kept_and_not_asked_for_again():
    tab = Browser().open(LINK, settled=False).send("Clicked", action="side", value="0").settle()
    assert tab.screen.names == ["Ana", "Ben"]
    assert not any("Which player" in drawing["html"] for drawing in tab.effects("Draw"))


def test_no_dice_are_thrown_behind_the_question_and_it_can_be_left():
    tab = tab_at(WIN, 6).go_to(LINK).click("roll").click("leave")
    assert (tab.screen.card, choices(tab), tab.fragment) == (WIN["rolls"][:6], [], "")
    assert choices(tab.go_to(LINK).go_to("")) == []
    assert tab.screen.card == WIN["rolls"][:6]


def test_a_second_tabs_answer_loses_no_roll():
    first = Browser().open(LINK)
    second = first.browser.open(LINK)
    first.answer(1).play(4)
    assert second.settle().answer(0).screen.card == rolls_of(0, 0)[:4]


@pytest.mark.parametrize("rolled", [0, 6, 22])
def test_the_games_the_stamps_and_the_figures_turn_with_the_answer(rolled):
    mistaken, right = (play_games(tab, 2).play(rolled) for tab in (ben(), ana()))
    stamps = mistaken.click("history").screen.texts("[data-earned]")
    mistaken.escape().click("names").answer(0)
    assert (mistaken.screen.card, title(mistaken)) == (rolls_of(2, 0)[:rolled], title(right))
    for tab in (mistaken, right):
        tab.click("history")
    assert mistaken.screen.texts("#History") == right.screen.texts("#History")
    assert mistaken.screen.texts("[data-earned]") != stamps
    assert exported(mistaken) == exported(right)


def test_the_side_of_any_match_can_be_changed_from_the_list():
    tab = ben().play().click("leave").click("history").click("rename")
    assert (
        tab.screen.text('.sides [aria-pressed="true"]') == "Ben I was invited Continue with game 2"
    )
    tab.answer(0)
    assert (standing_in(tab), wins_and_losses(tab)) == ("Ben You are behind 0–1", [0, 1])


def test_a_tab_that_missed_the_change_does_not_undo_it():
    tab = ben().play(2)
    asleep = tab.browser.open(LINK)
    asleep.hears_other_tabs = False
    tab.click("names").answer(0)
    assert asleep.click("roll").screen.card == rolls_of(0, 0)[:4]
    assert tab.reload().screen.names == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [(("Annie", "Ana"), ["Annie", "Ben"]), (("Ben", "Benny"), ["Ana", "Benny"])],
)
def test_a_name_typed_before_a_side_is_chosen_is_kept(typed, names):
    fields = {"seat-0": typed[0], "seat-1": typed[1]}
    tab = ben().click("names").press("side", "0", fields=fields).settle()
    assert (tab.screen.names, tab.screen.dialogs) == (names, [])


@pytest.mark.parametrize(("link", "mistake"), [("", 0), ("&a=Ben&end=1", 1)])
def test_the_devices_own_name_never_becomes_the_friends(link, mistake):
    tab = Browser().open().click("names").give_names("Ben").go_to(f"#match={MATCH}{link}")
    assert tab.answer(mistake).click("names").answer(1 - mistake).screen.names == ["Ben", "Friend"]


def test_a_game_that_turning_completes_enters_the_history():
    browser = Browser()
    browser.stored[f"match:{MATCH}"] = json.dumps(match_record(rolled=21))
    tab = browser.open().click("history").click("rename").answer(0)
    assert (tab.screen.games, wins_and_losses(tab)) == (1, [0, 1])
