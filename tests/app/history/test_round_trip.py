"""A backup brings back all that its owner would notice."""

import json

from tests.app.history.test_restoring import into
from tests.app.match.support import LINK, ana, backup_from, ben, play_games, restored_from
from tests.app.support import browser_with
from tests.games import HITS_2_AND_12, LOSS, SAMPLES, WIN
from tools.pretend.browser import Browser

BOARD = "#board=123455&pupils=3&games=1&hidden=1"


def marias_tab():
    """She has used every part of the game, and once had a damaged save."""
    browser = browser_with("damaged", WIN, HITS_2_AND_12, LOSS)
    browser.stored["muted"] = "1"
    tab = browser.open().click("names").give_names("Maria")
    play_games(tab, 1).click("friend").click("names").give_names("Maria", "Friend")
    play_games(tab, 1).click("friend")
    play_games(tab.go_to(LINK).answer(1), 1).play(4)
    return tab.go_to("#class=123455").submit(pupil="7").play(2).click("leave").go_to(BOARD).escape()


def all_that_shows(tab):
    tab = tab.reload().click("history")
    histories = [tab.screen.text("#dialogs dialog")]
    for pair in range(len(tab.screen.all('[data-action="pair"]'))):
        histories.append(
            tab.send("Clicked", action="pair", value=str(pair))
            .settle()
            .screen.text("#dialogs dialog")
        )
    names = [tab.escape().screen.names, tab.click("friend").screen.names]
    offered = tab.click("teach").screen.text('[data-action="recent-board"]')
    number = tab.go_to("#class=123455").screen.attribute("#pupil-number", "value")
    pupil = tab.submit(pupil=number).screen
    return histories, names, offered, pupil.card, tab.browser.stored["muted"]


def test_a_new_browser_shows_all_that_the_old_one_did():
    old = marias_tab()
    new = restored_from(backup_from(old))
    assert new.screen.names == ["Maria", "Bot"]
    shown = all_that_shows(new)
    assert shown == all_that_shows(old)
    assert (len(shown[0]), shown[1][1]) == (4, ["Maria", "Friend"])


def test_the_name_reaches_a_game_that_was_begun_without_one_and_the_next():
    tab = Browser().open().play(2)
    into(tab, backup_from(marias_tab()))
    assert tab.escape().click("new-game").click("confirm").screen.names == ["Maria", "Bot"]


def test_an_import_never_replaces_a_name_or_writes_any_other_key():
    tab = Browser().open().click("names").give_names("Raj")
    backup = json.loads(backup_from(marias_tab()))
    backup["settings"] |= {"language": "de", "match:1": "x"}
    into(tab, json.dumps(backup).encode())
    assert (tab.screen.names[0], tab.browser.stored["name"]) == ("Raj", '["Raj"]')
    assert not {"language", "match:1"} & set(tab.browser.stored)


def test_a_damaged_name_is_no_name():
    backup = {"format": "chicago-dice", "version": 1, "games": [], "settings": {"name": "[7"}}
    assert restored_from(json.dumps(backup).encode()).screen.names == ["You", "Bot"]


def test_the_friends_backup_does_not_give_the_player_the_friends_name():
    tab = ben()
    into(tab, backup_from(ana().play(2)))
    assert tab.answer(1).escape().click("leave").screen.names == ["You", "Bot"]


def test_the_frozen_backup_with_settings_opens_whole():
    new = restored_from((SAMPLES / "backup-v5.json").read_bytes())
    assert all_that_shows(new) == all_that_shows(marias_tab())
