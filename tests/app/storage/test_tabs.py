"""Other tabs, dropped calls, and the moment to update."""

import pytest

from tests.app.support import stored, tab_at
from tests.games import LOSS, WIN
from tests.rules.support import record_of
from tools.pretend.browser import Browser

LOST = (
    "That didn’t work. Something went wrong inside the game. Nothing is lost, and you can play on."
)


def deaf_tab(browser):
    """As one that the browser had frozen, and that is tapped before it has caught up."""
    tab = browser.open()
    tab.hears_other_tabs = False
    return tab


def test_two_tabs_share_one_game_and_it_counts_once():
    first = tab_at(WIN, 14, LOSS)
    second = first.browser.open()
    first.click("roll")
    assert len(second.settle().screen.card) == 16
    for tab in (second, first):
        assert tab.play().screen.card == WIN["rolls"]
    assert first.click("history").screen.games == 1
    second.click("new-game")
    assert first.settle().screen.game_id == LOSS["id"]


def test_a_second_window_in_plain_sight_waits_for_focus():
    watching = deaf_tab(Browser(WIN))
    watching.browser.open().click("roll")
    assert watching.send("OtherTabWrote", hidden=False, focused=False).settle().screen.card == []
    assert len(watching.send("Returned").settle().screen.card) == 2


def test_a_tab_that_is_behind_never_cuts_the_save_back():
    behind = deaf_tab(Browser(WIN))
    behind.browser.open().play(8)
    behind.press("roll").run_until(lambda: len(behind.screen.card) == 2)
    assert behind.browser.saved["rolled"] == 8
    assert len(behind.settle().screen.card) == 8


def test_a_tab_that_is_behind_files_the_rolls_of_one_that_closed():
    behind = deaf_tab(Browser(WIN))
    behind.browser.open().play(4).close()
    assert behind.click("new-game").browser.archived == {WIN["seed"]: 4}


def test_a_tab_that_is_behind_joins_the_game_that_another_began():
    behind = deaf_tab(Browser(WIN, LOSS))
    behind.browser.open().click("new-game").play(4).close()
    assert behind.click("new-game").screen.card == LOSS["rolls"][:4]


def test_rolls_of_a_game_that_another_tab_has_left_go_to_the_history():
    behind = deaf_tab(Browser(WIN, LOSS))
    behind.browser.open().click("new-game")
    assert behind.click("roll").screen.game_id == LOSS["id"]
    assert behind.browser.archived == {WIN["seed"]: 2}


@pytest.mark.parametrize(("event", "rolls"), [("Thrown", 4), ("BotRolls", 5)])
def test_a_dropped_call_is_reported_and_play_goes_on(event, rolls):
    tab = tab_at(WIN, 4)
    tab.crashes_on = event
    screen = tab.click("roll").screen
    assert (screen.alerts, screen.phase, len(screen.card)) == ([LOST], "waiting", rolls)
    assert screen.texts("#notices details:not([open]) > *") == ["Details", "MemoryError"]
    assert tab.play().screen.card == WIN["rolls"]


@pytest.mark.parametrize("event", ["Navigated", "DrawSeed"])
def test_if_no_game_could_be_opened_a_tap_tries_again(event):
    tab = Browser().open(settled=False)
    tab.crashes_on = event
    assert (tab.settle().screen.alerts, tab.screen.game_id) == ([LOST], None)
    assert len(tab.click("roll").click("roll").screen.card) == 2
    assert tab.screen.alerts == []


def test_a_dropped_reply_leaves_no_dialog_waiting_for_it():
    tab = tab_at(WIN).click("history")
    tab.crashes_on = "ReadArchive"
    assert tab.click("export").screen.dialogs == []
    assert tab.click("history").click("export").downloads


def test_a_call_that_python_never_answered_is_reported_as_that():
    screen = tab_at(WIN).send("CallLost", detail="").settle().screen
    assert (screen.alerts, screen.details) == ([LOST], ["Python stopped answering."])


def test_a_call_that_lacked_a_file_names_it_and_play_goes_on():
    tab = (
        tab_at(WIN, 0).send("CallLost", cause="refused", file="a.rest.xz.bin", status=503).settle()
    )
    assert "Part of the game could not be downloaded." in tab.screen.alerts[0]
    assert tab.screen.details == ["The site would not send a.rest.xz.bin: error 503."]
    assert tab.click("roll").screen.card == WIN["rolls"][:2]


class TestANewVersion:
    def test_is_taken_at_once_before_a_first_roll(self):
        assert (
            len(Browser().open().send("UpdateTookOver").settle().click("roll").effects("Reload"))
            == 1
        )

    def test_waits_for_the_game_and_its_ending(self):
        tab = tab_at(WIN, 20).send("UpdateTookOver").settle().play().wait_for_timers()
        assert (tab.effects("Reload"), len(tab.effects("LookForUpdate"))) == ([], 1)
        assert tab.click("next").effects("Reload")

    def test_waits_for_a_dialog(self):
        tab = Browser().open().click("names").send("UpdateTookOver").settle()
        assert not tab.effects("Reload")
        assert tab.escape().effects("Reload")

    def test_waits_for_a_tap_that_is_on_its_way(self):
        assert not Browser().open().send("UpdateTookOver").press("roll").settle().effects("Reload")

    def test_waits_for_a_replay(self):
        assert (
            not Browser()
            .open(f"#replay={WIN['seed']}")
            .send("UpdateTookOver")
            .settle()
            .effects("Reload")
        )

    def test_never_costs_a_game_that_only_this_visit_holds(self):
        browser = Browser()
        browser.block_storage()
        tab = browser.open().play().click("new-game")
        assert not tab.send("UpdateTookOver").settle().effects("Reload")


def test_a_game_on_its_way_to_the_history_does_not_outlast_another_tabs_clearing():
    tab = tab_at(WIN, 20)
    tab.browser.archive = stored(record_of(WIN, rolled=4)).archive
    tab.press("roll").run_until(lambda: len(tab.effects("WriteArchive")) == 2)
    tab.browser.open().click("history").click("clear").click("confirm")
    assert tab.settle().browser.archive == {}
