"""A friend in the other seat, and names."""

import csv
import io

import pytest

from tests.app.support import exported, tab_at
from tests.games import LOSS, WIN
from tests.rules.support import AWKWARD_NAMES, YOU_AND_BOT
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS


def friends(*names):
    return Browser(WIN, LOSS).open().click("friend").click("names").give_names(*names)


def test_each_friend_rolls_their_own_dice():
    tab = Browser(WIN).open()
    assert tab.click("friend").screen.text('[data-action="friend"]') == "Play the bot"
    for rolled, name in enumerate(["Player 1", "Player 2", "Player 1"]):
        assert tab.screen.text("#roll") == f"Roll, {name}"
        assert tab.screen.attribute("#table", "data-turn") == str(rolled % 2)
        assert tab.click("roll").screen.card == WIN["rolls"][: rolled + 1]
    screen = tab.reload().play().screen
    assert screen.text("#running") == "Games won: Player 1: 1, Player 2: 0"


def test_names_are_remembered_and_the_bot_comes_back():
    tab = friends("Ann", "Raj")
    assert (tab.screen.names, tab.screen.dialogs) == (["Ann", "Raj"], [])
    assert tab.click("friend").screen.names == ["You", "Bot"]
    tab = tab.reload().click("names").give_names("Zoë")
    assert tab.click("friend").screen.names == ["Ann", "Raj"]
    assert tab.click("friend").screen.names == ["Zoë", "Bot"]


def test_the_second_friend_can_play_the_bot_and_the_pair_stays_as_it_was():
    tab = friends("Ana", "Ben").click("friend").click("names").give_names("Ben")
    assert tab.click("friend").screen.names == ["Ana", "Ben"]
    assert tab.click("names").give_names("Cy", "Di").click("friend").screen.names == ["Ben", "Bot"]


def test_a_player_keeps_their_name_beside_a_first_friend():
    tab = Browser().open().click("names").give_names("Ana").click("names").give_names("Zoë")
    assert tab.click("friend").screen.names == ["Zoë", "Player 2"]


def test_a_name_that_was_taken_back_stays_blank():
    tab = friends("Ana", "Ben").click("friend").click("names").give_names("")
    assert tab.click("friend").screen.names == ["Ana", "Ben"]
    assert tab.click("friend").screen.names == ["You", "Bot"]


def test_the_names_that_version_1_stored_serve_both_kinds_of_game():
    browser = Browser()
    browser.stored["names"] = '["Ana","Ben"]'
    tab = browser.open().click("friend")
    assert tab.screen.names == ["Ana", "Ben"]
    assert tab.click("names").give_names("Cy", "Di").click("friend").screen.names == ["Ana", "Bot"]


def test_the_next_game_keeps_the_seats():
    screen = friends("Ann", "Raj").play().click("new-game").screen
    assert (screen.game_id, screen.names) == (LOSS["id"], ["Ann", "Raj"])


def test_the_form_asks_for_one_name_or_two():
    limit = "Names are optional, and can have up to 64 characters. This device remembers them."
    alone = Browser().open().click("names").screen
    assert alone.texts("#dialogs dialog :is(h2, label, p)") == [
        "Your name",
        "Your name",
        limit,
        "Save",
    ]
    both = friends("Ann", "Raj").click("names").screen
    assert both.texts("#dialogs dialog :is(h2, label)") == [
        "Your names",
        "Your name",
        "Your friend’s name",
    ]
    assert [box.attributes["value"] for box in both.all("input")] == ["Ann", "Raj"]


def test_a_name_past_the_limit_is_refused_and_nothing_changes():
    tab = Browser().open().click("names").give_names("x" * 10_000)
    assert tab.screen.alerts == [
        "That name is too long. It has 10,000 characters, and the limit is 64."
    ]
    assert tab.browser.saved["seats"] == YOU_AND_BOT
    assert not {"name", "names"} & set(tab.browser.stored)


def test_new_names_apply_to_a_game_under_way_even_one_that_another_tab_has_rolled():
    tab = Browser(WIN).open().click("names")
    tab.hears_other_tabs = False
    other = tab.browser.open().click("roll")
    screen = tab.give_names("Ann").screen
    assert (screen.names, screen.card) == (["Ann", "Bot"], WIN["rolls"][:2])
    assert other.settle().screen.names == ["Ann", "Bot"]
    assert exported(other.play().click("history"))[0]["seats"][0]["name"] == "Ann"


def test_another_opponent_in_mid_game_asks_first_and_gets_a_new_game():
    tab = tab_at(WIN, 4, LOSS).click("friend")
    assert tab.screen.text("#dialogs h2") == "Start a new game?"
    assert (tab.escape().screen.card, tab.browser.saved["seats"]) == (WIN["rolls"][:4], YOU_AND_BOT)
    screen = tab.click("friend").click("confirm").screen
    assert (screen.game_id, screen.names) == (LOSS["id"], ["Player 1", "Player 2"])
    assert tab.browser.archived == {WIN["seed"]: 4}


def test_after_an_ending_new_players_get_the_next_game_and_the_last_keeps_its_own():
    tab = friends("Ann", "Raj").play()
    assert tab.click("names").give_names("Ann", "Raj").screen.phase == "over"
    screen = tab.click("names").give_names("Cy", "Di").screen
    assert (screen.game_id, screen.names) == (LOSS["id"], ["Cy", "Di"])
    assert [seat["name"] for seat in exported(tab.click("history"))[0]["seats"]] == ["Ann", "Raj"]


def test_taps_made_while_python_starts_take_effect_in_order():
    tab = Browser(WIN).open(settled=False).press("friend").press("friend").press("names").settle()
    assert tab.give_names("Ann", "Raj").click("roll").screen.text("#roll") == "Roll, Raj"


@pytest.mark.parametrize("damaged", ["{[", "7", '["Ann"]', "[1, 2]", f'["{"x" * 65}", ""]'])
def test_damaged_names_are_as_none(damaged):
    browser = Browser()
    browser.stored.update(name=damaged.replace('"Ann"', '"Ann", ""'), names=damaged)
    assert browser.open().click("friend").screen.names == ["Player 1", "Player 2"]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_on_the_table_in_links_and_in_exports(name):
    tab = friends(name, "Raj").play().click("history")
    assert tab.screen.names == [name, "Raj"]
    assert not tab.screen.all("img")
    assert exported(tab)[0]["seats"][0]["name"] == name
    rows = csv.DictReader(io.StringIO(tab.click("export-csv").downloads[-1][1]))
    assert next(rows)["name"] == name.replace("=1", "'=1").replace("\n", " ")
    link = tab.screen.control("share")["data-shares"].splitlines()[-1]
    assert Browser().open(link.removeprefix(ADDRESS)).screen.names == [name, "Raj"]
