"""A notice lasts exactly as long as its cause."""

import pytest

from tests.app.support import backup_of, history_with, imported, many_games, tab_at
from tests.games import LOSS, WIN
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

GAMES = many_games(900)
FILE, OF_THE_SAME_SIZE = backup_of(GAMES[:450]), backup_of(GAMES[450:])


def on_table(tab):
    return tab.screen.texts("#notices p > span")


def stopped_import(*, is_begun=True):
    tab = Browser().open().click("history").choose_file(FILE)
    tab.run_until(lambda: tab.browser.archive if is_begun else tab.requests)
    assert on_table(tab.escape())[0].startswith("The import stopped when you closed the history.")
    return tab


@pytest.mark.parametrize(("is_begun", "name"), [(True, "games (1).json"), (False, "games.json")])
def test_word_of_a_stopped_import_goes_when_it_is_finished(is_begun, name):
    tab = stopped_import(is_begun=is_begun).click("history")
    imported(tab, FILE, name=name)
    assert tab.screen.alerts == []


@pytest.mark.parametrize(("is_begun", "name"), [(True, "games.json"), (False, "other.json")])
def test_word_of_a_stopped_import_outlasts_another_file_of_that_size(is_begun, name):
    assert len(FILE) == len(OF_THE_SAME_SIZE)
    tab = stopped_import(is_begun=is_begun).click("history")
    assert imported(tab, OF_THE_SAME_SIZE, name=name).startswith("Added 450 games.")
    assert len(on_table(tab)) == 1
    [said] = tab.reload().click("history").screen.alerts
    assert said.startswith("Not all the games in games.json have been added")


def test_each_file_that_a_stop_left_unread_is_named_until_it_is_imported():
    files = [(f"{n}.json", it, len(it)) for n in range(3) for it in [backup_of([GAMES[n]])]]
    tab = Browser().open().click("history").choose_files(*files)
    tab.run_until(lambda: tab.requests).escape().click("history")
    for left, (name, content, _) in zip((3, 2, 1), files, strict=True):
        assert len(tab.screen.all('[data-action="forget-import"]')) == left
        imported(tab, content, name=name)
    assert tab.screen.alerts == []


def test_word_of_a_stopped_import_goes_when_another_tab_finishes_it():
    tab = stopped_import()
    imported(tab.browser.open().click("history"), FILE)
    assert on_table(tab.settle()) == []


def test_the_note_that_an_earlier_release_left_goes_with_its_file():
    browser = Browser()
    browser.stored[f"importing:{len(FILE)}"] = "games.json"
    tab = browser.open().click("history")
    assert len(tab.screen.alerts) == 1
    imported(tab, FILE)
    assert tab.screen.alerts == []


def test_word_of_a_full_store_goes_when_there_is_room_and_comes_again_when_there_is_none():
    tab = tab_at(WIN, 2)
    for is_full in (True, True, False, False, True):
        tab.browser.refuses = lambda key, is_full=is_full: is_full
        assert bool(on_table(tab.click("roll"))) == is_full


def test_word_of_a_save_that_was_set_aside_goes_with_that_save():
    tab = tab_at(WIN, 99).click("roll")
    assert on_table(tab)[0].startswith("Your saved game could not be opened")
    assert on_table(tab.click("history").click("clear").click("confirm")) == []


def test_word_of_a_refusal_to_clear_goes_once_it_is_cleared():
    tab = history_with(record_of(WIN)).click("clear")
    tab.browser.archive_works = False
    tab.press("confirm").send("DialogClosed", name="History").settle()
    tab.browser.archive_works = True
    assert len(on_table(tab.click("history").click("export"))) == 1
    assert on_table(tab.click("clear").click("confirm")) == []


def test_word_of_a_dropped_call_goes_once_the_same_thing_has_worked():
    tab = tab_at(WIN, 2)
    tab.crashes_on = "Clicked"
    assert len(on_table(tab.click("history").click("roll").click("fair").escape())) == 1
    assert on_table(tab.click("history")) == []


def test_word_of_a_bad_link_goes_with_the_game_that_stood_in_for_it():
    tab = Browser(WIN).open("#replay=12").play()
    assert on_table(tab)[0].endswith("Here is your own game instead.")
    assert on_table(tab.click("new-game")) == []


@pytest.mark.parametrize("is_framed", [False, True])
def test_in_another_sites_frame_the_game_points_to_its_own_address(is_framed):
    browser = Browser(WIN, LOSS)
    browser.is_framed = is_framed
    link = f'a[href="{ADDRESS}"][target=_blank]'
    tab = browser.open()
    assert not tab.screen.all(link)
    assert len(tab.play().screen.all(f"#notices {link}")) == is_framed
    # Where what was stored is still there, it has been said already.
    tab = tab.reload().click("new-game").play()
    assert on_table(tab) == []
    assert len(tab.click("history").screen.all(f"#framed {link}")) == is_framed
