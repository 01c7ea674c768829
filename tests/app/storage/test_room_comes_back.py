"""Stores that fill, and then have room again. What waited in memory is written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.app.match.support import LINK
from tests.app.support import browser_with, exported, tab_at
from tests.games import LOSS, WIN
from tests.matches import rolls_of
from tests.rules.support import record_of
from tools.pretend.browser import Browser


def fill(browser):
    """A key that is there already has room for its next text."""
    browser.refuses, browser.archive_works = lambda key: key not in browser.stored, False


def free(browser, *, local=True, archive=True):
    browser.archive_works = archive
    if local:
        browser.refuses = lambda key: False


def after_a_game_with_no_room():
    tab = tab_at(WIN, 20, LOSS)
    fill(tab.browser)
    tab.play().wait_for_timers().click("next").wait_for_timers()
    assert "won’t be saved" in tab.screen.alerts[0]
    return tab


def test_the_next_roll_writes_the_finished_game_before_any_die_is_seen():
    tab = after_a_game_with_no_room()
    free(tab.browser)
    tab.press("roll").run_until(lambda: tab.effects("Launch")[2:])
    assert exported(tab.reload().click("history")) == [record_of(WIN)]


@pytest.mark.parametrize(("local", "archive"), [(True, True), (True, False), (False, True)])
def test_with_no_tap_either_store_takes_it_and_the_warning_goes(local, archive):
    tab = after_a_game_with_no_room()
    free(tab.browser, local=local, archive=archive)
    tab.wait_for_timers().wait_for_timers()
    assert tab.screen.alerts == []
    assert bool(tab.wait_for_timers().timers) is not local
    assert tab.reload().click("history").screen.games == 1


def test_a_name_and_a_match_that_was_left_are_written_too():
    tab = Browser(WIN).open()
    fill(tab.browser)
    tab.click("names").give_names("Maria").go_to(LINK).answer(1).play(4).click("leave")
    free(tab.browser)
    tab = tab.click("roll").reload()
    assert tab.browser.stored["name"] == '["Maria"]'
    assert tab.go_to(LINK).screen.card == rolls_of(0, 1)[:4]


def test_a_save_that_waited_never_overwrites_another_tabs_and_its_rolls_are_kept():
    browser = Browser(WIN, LOSS)
    browser.block_storage()
    first = browser.open().play(6)
    first.hears_other_tabs = False
    free(browser)
    browser.open().play(4)
    first.wait_for_timers()
    assert (browser.saved["seed"], browser.saved["rolled"]) == (LOSS["seed"], 4)
    assert browser.archived == {WIN["seed"]: 6}


def test_a_match_that_waited_is_not_taken_back_by_a_tab_that_joined_it_since():
    browser = Browser()
    browser.block_storage()
    first = browser.open(LINK).answer(1).play().click("new-game").play(6).click("leave")
    first.hears_other_tabs = False
    free(browser)
    browser.open(LINK).answer(1)
    first.wait_for_timers()
    assert browser.open(LINK).screen.card == rolls_of(1, 1)[:6]


def test_a_damaged_save_is_still_set_aside_before_it_is_written_over():
    browser = browser_with("damaged", WIN)
    fill(browser)
    tab = browser.open().play(4).wait_for_timers()
    assert browser.stored["game"] == "damaged"
    free(browser)
    tab.wait_for_timers()
    assert (browser.saved["rolled"], "damaged" in browser.stored.values()) == (4, True)


def test_a_game_that_waited_does_not_come_back_into_a_cleared_history():
    tab = after_a_game_with_no_room().click("history").click("clear").click("confirm")
    free(tab.browser)
    assert tab.wait_for_timers().reload().click("history").screen.games == 0


def test_an_update_waits_until_nothing_is_only_in_memory():
    tab = after_a_game_with_no_room().send("UpdateTookOver").wait_for_timers()
    assert not tab.effects("Reload")
    free(tab.browser)
    assert tab.wait_for_timers().wait_for_timers().effects("Reload")


@given(st.lists(st.sampled_from([fill, Browser.block_storage, free]), max_size=4))
def test_however_room_comes_and_goes_every_game_is_there_once_it_is_back(changes):
    tab = Browser().open()
    for change in changes:
        change(tab.browser)
        tab.click("roll").click("new-game").click("confirm")
    free(tab.browser)
    games = exported(tab.click("roll").reload().click("history"))
    assert {game["seed"] for game in games} == set(tab.browser.drawn[:-1])
