"""What holds for every feature's dialogs."""

import pytest

from tests.app.support import stored, tab_at
from tests.games import LOSS
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.screen import from_template


def test_a_double_click_opens_one_dialog_and_closing_removes_it():
    tab = tab_at(LOSS, 2).press("fair").press("fair").settle()
    assert len(tab.screen.dialogs) == 1
    assert tab.escape().screen.dialogs == []


@pytest.mark.parametrize(
    ("action", "selector", "text"),
    [
        ("history", ".played", "Counting…"),
        ("fair", ".body p", "Yes. The dice are random, and both players have the same odds."),
    ],
)
def test_two_dialogs_can_open_before_python_is_up(action, selector, text):
    early = from_template(f"early-{action}")
    assert early.css_first(selector).text() == text
    assert early.css_first("dialog").id == tab_at(LOSS).click(action).screen.dialogs[0].id


def test_a_dialog_opens_over_those_that_are_open_whichever_feature_it_is_from():
    tab = stored(record_of(LOSS)).open().click("history").click("check")
    tab.send("CopyRefused", text="anything").settle()
    assert [each.id for each in tab.screen.dialogs] == ["History", "Fair", "TextToCopy"]
    assert [each.id for each in tab.escape().screen.dialogs] == ["History", "Fair"]


def test_of_taps_that_waited_for_python_none_acts_behind_a_dialog():
    tab = Browser(LOSS).open(settled=False)
    screen = tab.press("friend").press("names").press("join").press("roll").settle().screen
    assert [each.id for each in screen.dialogs] == ["Names"]
    assert (screen.card, screen.phase) == ([], "waiting")
    assert tab.give_names("Ann", "Raj").click("roll").screen.card == LOSS["rolls"][:1]


def test_a_dialog_that_has_not_changed_is_not_drawn_again():
    tab = stored(record_of(LOSS)).open().click("history")
    tab.done.clear()
    tab.send("Returned").settle()
    assert tab.effects("ReadArchive")
    assert tab.effects("Draw") == []


@pytest.mark.parametrize(
    "actions",
    [
        ["names"],
        ["invite"],
        ["grid"],
        ["grid", "odds"],
        ["history", "clear"],
        ["fair"],
    ],
    ids=" ".join,
)
def test_a_lost_call_closes_every_dialog(actions):
    tab = tab_at(LOSS, 2)
    for action in actions:
        tab.click(action)
    tab.send("CopyRefused", text="anything").settle()
    assert len(tab.screen.dialogs) >= 2
    assert tab.send("CallLost", detail="MemoryError").settle().screen.dialogs == []


def test_an_answer_is_to_its_own_question_alone():
    tab = tab_at(LOSS, 4).click("new-game")
    tab.send("Clicked", action="history").settle().click("clear")
    assert len(tab.screen.all(".confirm")) == 2
    tab.click("confirm", "ConfirmClearing")
    assert tab.screen.text(".outcome p") == "The history was deleted."
    assert (tab.browser.saved["seed"], len(tab.screen.card)) == (LOSS["seed"], 4)
