"""The "Fair?" dialog."""

import re
import subprocess
import sys

import pytest

from tests.app.support import stored, tab_at
from tests.games import BOTH_HIT_EXTRA, LOSS
from tests.rules.support import people, record_of


def run(recipe):
    return subprocess.check_output([sys.executable, "-Xutf8", "-c", recipe], encoding="utf-8")


def rolls_from(recipe):
    name, _, rolls = run(recipe).partition("\n")
    return name, [[int(a), int(b)] for a, b in re.findall(r"(\d) \+ (\d), ", rolls)]


def test_it_opens_on_one_plain_sentence():
    assert tab_at(LOSS).click("fair").screen.texts(".fair .body > p, :not([open]) > summary") == [
        "Yes. The dice are random, and both players have the same odds.",
        "Check it yourself",
    ]


def test_the_seed_is_hidden_until_the_game_is_over():
    screen = tab_at(LOSS, 20).click("fair").screen
    assert screen.texts(".fair h2, .proof :is(dt, code, dd:last-child)") == [
        *("Are the dice fair?", "This game’s ID", LOSS["id"]),
        *("Its seed", "Shown when the game is over. If you stop early, look in the history."),
    ]
    assert screen.texts("pre, [data-copies]") == ["Copy the ID"]
    assert LOSS["seed"] not in screen.html


@pytest.mark.parametrize("game", [LOSS, BOTH_HIT_EXTRA], ids=["plain", "tiebreaker"])
def test_the_recipe_gives_the_id_and_every_roll(game):
    screen = tab_at(game).click("fair").screen
    assert screen.text("[data-seed]") == game["seed"]
    assert screen.attribute("pre", "aria-label") == "A Python program that checks this game"
    assert rolls_from(screen.all("pre")[0].text()) == (f"id {game['id']}", game["rolls"])


def test_a_game_that_was_just_left_can_be_checked():
    tab = tab_at(LOSS, 4).click("new-game").click("confirm")
    assert LOSS["id"] not in tab.click("fair").screen.html
    screen = tab.escape().click("history").click("check").screen
    assert screen.text("#proof[open] [data-seed]") == LOSS["seed"]
    assert "This game was stopped after 4 rolls. The program also" in tab.screen.text(".fair")
    assert rolls_from(tab.screen.all("pre")[0].text()) == (f"id {LOSS['id']}", LOSS["rolls"])


def test_any_game_in_the_history_can_be_checked_and_its_parts_copied():
    tab = stored(record_of(BOTH_HIT_EXTRA, rolled=23)).open().click("history")
    assert tab.screen.control("check")["aria-label"] == f"Check game {BOTH_HIT_EXTRA['id']}"
    copiers = tab.click("check").screen.all("[data-copies]")
    copied = {it.text(): tab.screen.text(f"#{it.attributes['data-copies']}") for it in copiers}
    assert copied == {
        "Copy the ID": BOTH_HIT_EXTRA["id"],
        "Copy the seed": BOTH_HIT_EXTRA["seed"],
        "Copy the program": tab.screen.text("pre"),
    }
    tab.send("Copied", source="its-seed").settle()
    assert tab.screen.texts("[data-copies]") == ["Copy the ID", "Copied", "Copy the program"]
    assert tab.wait_for_timers().screen.texts("[data-copies]") == list(copied)


def test_a_copy_in_the_history_does_not_give_away_the_game_under_way():
    tab = tab_at(LOSS, 4)
    tab.browser.archive = stored(record_of(LOSS, rolled=2)).archive
    assert LOSS["seed"] not in tab.click("history").click("check").screen.text(".fair")


def test_the_recipe_names_each_round_and_player_and_says_where_to_run_it():
    name = 'Zoë "{n}" O\'Neil\\'
    screen = tab_at(BOTH_HIT_EXTRA, seats=people(name, "Raj")).click("fair").screen
    assert "run “python3 check.py”" in screen.text("#proof")
    lines, rolls = run(screen.all("pre")[0].text()).splitlines(), BOTH_HIT_EXTRA["rolls"]
    assert lines[1] == f"Round 1: {name} {rolls[0][0]} + {rolls[0][1]}, miss"
    assert lines[-1] == f"Tiebreaker 2: Raj {rolls[-1][0]} + {rolls[-1][1]}, hit"


def test_the_fairness_page_says_what_it_cannot_show():
    screen = tab_at(LOSS).click("fair").screen
    assert screen.texts(".fair h3") == ["What this proves", "What it doesn’t prove"]
    assert [text.split(".")[0].split(":")[0] for text in screen.texts("#proof p")] == [
        "Before the first roll, your browser picks a long random number, called the seed",
        "The game’s ID is made from the seed, like a fingerprint",
        "To check an earlier game, tap “Check” beside it in the history",
        "The dice were already decided when the ID appeared, "
        "and nothing changed them during the game",
        "It can’t prove that the seed was picked at random",
    ]
