"""The save, and storage that is blocked, full or damaged."""

import json

import pytest

from tests.app.support import (
    backup_of,
    browser_with,
    exported,
    imported,
    many_games,
    stored,
    tab_at,
)
from tests.games import LOSS, SAMPLES, WIN
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.screen import Screen

UNSAVED = "This browser’s storage is full or blocked. You can play, but your game won’t be saved."


def test_the_frozen_save_of_format_1_resumes():
    tab = browser_with((SAMPLES / "save-v1.json").read_text(encoding="utf-8")).open()
    assert tab.screen.card == WIN["rolls"][:8]
    assert tab.browser.saved == record_of(WIN, rolled=8)


def test_every_save_of_a_game_takes_the_same_room():
    saves = [each for each in Browser(WIN).open().play().effects("Store") if each["key"] == "game"]
    assert (len(saves), {len(save["text"]) for save in saves}) == (23, {512})


def test_the_preview_is_the_table_that_a_return_visit_will_draw():
    tab = tab_at(WIN, 4).click("roll")
    preview, screen = tab.browser.preview, Screen()
    screen.draw(preview)
    assert tab.browser.stored[preview["key"]] == preview["text"]
    assert screen.html == tab.screen.html == tab.reload().screen.html


def test_with_storage_blocked_the_game_plays_and_says_so_once():
    browser = Browser(WIN, LOSS)
    browser.block_storage()
    tab = browser.open()
    assert (tab.screen.alerts, tab.screen.text("#notices button")) == ([UNSAVED], "OK")
    assert tab.click("dismiss").play().screen.text("#running") == "Games won: You 1, Bot 0"
    assert (tab.click("new-game").screen.game_id, tab.screen.alerts) == (LOSS["id"], [])
    assert tab.click("history").screen.games == 1
    assert tab.screen.alerts == [
        "This browser would not open the history, so your earlier games are not shown. "
        "The games shown here are not saved yet. Export a backup so that you don’t lose them."
    ]
    assert exported(tab) == [record_of(WIN)]
    assert "full or blocked" in imported(tab, backup_of([record_of(LOSS)]))


def test_a_game_that_the_archive_refuses_waits_in_the_outbox():
    browser = browser_with(record_of(WIN))
    browser.archive_works = False
    tab = browser.open().click("next").reload().click("history")
    assert (tab.screen.games, tab.screen.texts("#notices p")) == (1, [])
    browser.archive_works = True
    assert tab.escape().click("history").screen.games == 1
    assert browser.archived == {WIN["seed"]: 22}
    assert not [key for key in browser.stored if key.startswith("unfiled:")]


@pytest.mark.parametrize(("archive_works", "alerts"), [(True, []), (False, [UNSAVED])])
def test_a_full_outbox_matters_only_if_the_archive_is_full_too(archive_works, alerts):
    browser = browser_with(record_of(WIN))
    browser.refuses, browser.archive_works = lambda key: key != "game", archive_works
    assert browser.open().screen.alerts == alerts


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ('{"version": 1, "seed": "7109', "The record is cut short."),
        (
            json.dumps(record_of(LOSS, rolled=99)),
            '"rolled" is 99, but this game ends after 22 rolls.',
        ),
        (
            json.dumps(record_of(LOSS, version=3)),
            "The record is from a later version of Chicago (format 3).",
        ),
    ],
)
def test_an_unreadable_save_is_set_aside_untouched_and_the_rest_opens(save, cause):
    tab = browser_with(save, WIN).open()
    why = "It is from a newer version of Chicago." if "later" in cause else "It is damaged."
    assert tab.screen.alerts == [
        f"Your saved game could not be opened. {why} You can export it from the history."
    ]
    assert tab.screen.details == [cause]
    tab = tab.click("roll").reload()
    assert (tab.screen.card, tab.screen.alerts) == (WIN["rolls"][:2], [])
    assert tab.click("history").screen.text('[data-action="export-set-aside"]') == (
        "Export the game that won’t open"
    )
    assert tab.click("export-set-aside").downloads == [("chicago-2026-12-25.set-aside.txt", save)]


def test_a_save_that_is_damaged_in_mid_game_is_set_aside_too():
    tab = tab_at(WIN, 4)
    tab.browser.stored["game"] = "damaged"
    assert tab.click("roll").browser.saved["rolled"] == 6
    assert "damaged" in tab.browser.stored.values()


def test_with_no_room_to_set_a_save_aside_it_stays_where_it_is():
    browser = browser_with("damaged", WIN)
    browser.refuses = lambda key: key != "game"
    tab = browser.open().play(4)
    assert (tab.screen.card, browser.stored) == (WIN["rolls"][:4], {"game": "damaged"})
    assert tab.screen.alerts[-1] == UNSAVED


def test_what_cannot_be_read_in_the_outbox_stays_there():
    browser = browser_with(record_of(WIN))
    browser.stored["unfiled:x"] = "{["
    assert browser.open().click("history").screen.games == 1
    assert browser.stored["unfiled:x"] == "{["


def test_the_browser_is_asked_again_to_keep_the_history_once_the_game_is_installed():
    tab = tab_at(WIN)
    assert len(tab.send("Installed").settle().effects("Persist")) == 2
    assert not tab.reload().effects("Persist")
    tab.browser.is_installed = True
    assert [len(tab.browser.open().effects("Persist")) for _ in range(2)] == [1, 0]


def test_the_browser_is_asked_again_once_the_history_has_grown():
    tab = tab_at(WIN)
    tab.browser.archive |= stored(*many_games(15)).archive
    assert [len(tab.browser.open().effects("Persist")) for _ in range(2)] == [1, 0]
