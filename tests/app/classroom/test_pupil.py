"""A pupil joins, plays, and loses nothing."""

import json

import pytest

from tests.app.support import HOW_TO_PLAY, backup_in, browser_with, imported, stored, tab_at
from tests.classes import CODE, rolls_dealt, series_of
from tests.games import LOSS, SAMPLES, WIN
from tests.matches import MATCH, seed_of
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

LINK = f"#class={CODE}"


def pupil(number, browser=None):
    return (browser or Browser()).open(f"{LINK}&pupil={number}")


def title(tab):
    return tab.screen.text("h1")


def test_a_pupil_types_the_code_and_their_number_and_plays_the_series():
    tab = Browser().open().click("join").submit(code="123 455").submit(pupil="7")
    assert (title(tab), tab.fragment) == ("Pupil 7, game 1 Class 123 455", f"{LINK}&pupil=7")
    assert tab.said == [f"Pupil 7, game 1. {HOW_TO_PLAY}"]
    assert tab.play().screen.card == rolls_dealt(7, 0)
    assert tab.screen.text("#roll") == "Play game 2"
    assert tab.click("new-game").play().screen.card == rolls_dealt(7, 1)
    games = backup_in(tab.click("history"))["games"]
    assert {game["seed"] for game in games} == {seed_of(n, series_of(7)) for n in (0, 1)}
    assert [list(game) for game in games] == [list(record_of())] * 2


def test_in_mid_game_or_in_a_match_a_code_can_be_entered():
    for tab in (tab_at(WIN, 4), Browser().open(f"#match={MATCH}").answer(1)):
        tab.click("join").submit(code=ADDRESS + LINK)
        assert (title(tab.submit(pupil="3"))[:7], tab.screen.dialogs) == ("Pupil 3", [])
        assert tab.fragment == f"{LINK}&pupil=3"


def test_what_is_mistyped_is_refused_with_its_cause_and_can_be_put_right():
    tab = Browser().open().click("join").submit(code="123456")
    assert tab.screen.alerts == ["A digit of 123456 is wrong. Compare it with the board."]
    assert tab.submit(code=CODE).screen.alerts == []
    assert tab.submit(pupil="100").screen.alerts == ["A pupil’s number is from 1 to 99, not '100'."]
    assert title(tab.submit(pupil="10")).startswith("Pupil 10,")


def test_the_link_asks_for_a_number_until_this_browser_has_one():
    tab = tab_at(WIN, 4).go_to(LINK).reload()
    assert tab.screen.text("#dialogs dialog label") == "Your number in the class"
    assert (tab.escape().fragment, tab.screen.card) == ("", WIN["rolls"][:4])
    tab.go_to(LINK).submit(pupil="5").play(6).close()
    assert tab.browser.open(LINK).screen.card == rolls_dealt(5, 0)[:6]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#class", "this has 0."),
        ("#class=1234", "this has 4."),
        ("#class=123456", "A digit of 123456 is wrong."),
        (f"{LINK}&pupil=0", "from 1 to 99, not '0'."),
    ],
)
def test_a_damaged_link_says_why_and_leaves_the_players_own_game(link, cause):
    screen = tab_at(WIN, 4).go_to(link).screen
    assert (cause in screen.alerts[0], screen.card) == (True, WIN["rolls"][:4])


def test_on_a_shared_tablet_each_number_keeps_its_place_and_the_owners_game_waits():
    tab = pupil(7, browser_with(record_of(WIN, rolled=4))).play().click("new-game").play(2)
    tab.click("pupil").submit(pupil="8").play(6)
    assert tab.reload().screen.card == rolls_dealt(8, 0)[:6]
    tab = tab.browser.tabs[0].click("pupil").submit(pupil="7")
    assert (title(tab)[:15], tab.screen.card) == ("Pupil 7, game 2", rolls_dealt(7, 1)[:2])
    assert (tab.click("leave").screen.card, tab.fragment) == (WIN["rolls"][:4], "")


def test_a_reload_at_any_step_of_a_roll_loses_nothing():
    for steps in range(14):
        tab = pupil(7).press("roll")
        tab.run_until(lambda tab=tab: tab.screen.phase == "rolling")
        for _ in range(steps):
            tab.step()
        assert tab.reload().screen.card == rolls_dealt(7, 0)[:2]


def test_two_tabs_share_one_pupils_games():
    first = pupil(7)
    second = pupil(7, first.browser)
    second.hears_other_tabs = False
    first.play().click("new-game").play(4)
    assert second.click("roll").screen.card == rolls_dealt(7, 1)[:4]
    assert second.click("history").screen.games == 1


def test_no_game_can_be_skipped_and_its_seed_stays_secret():
    tab = pupil(7).play(4)
    assert not tab.screen.all('[data-action="new-game"]')
    assert tab.send("Clicked", action="new-game").settle().screen.card == rolls_dealt(7, 0)[:4]
    assert seed_of(0, series_of(7)) not in tab.click("fair").screen.html


def test_a_replay_leads_back_to_the_class():
    tab = pupil(7, stored(record_of(LOSS))).play(4).click("history").click("replay")
    assert tab.play().wait_for_timers().screen.text("#roll") == "Back to the class"
    assert tab.fragment == f"{LINK}&pupil=7"
    assert tab.click("next").screen.card == rolls_dealt(7, 0)[:4]


def test_clearing_the_history_keeps_a_pupils_place():
    tab = pupil(7).play().click("history").click("clear").click("confirm").escape()
    assert title(tab).startswith("Pupil 7, game 2")
    assert tab.reload().click("history").screen.games == 0


def test_clearing_can_take_every_class_with_it():
    tab = pupil(7).play(4).click("history").click("clear").click("clear-all").escape()
    assert (tab.fragment, tab.screen.all("[data-series]")) == ("", [])
    assert CODE not in str(tab.browser.stored)


def test_a_backup_carries_every_pupils_place_and_takes_none_back():
    tab = pupil(7).play().click("new-game").play(6).click("pupil").submit(pupil="8").play(2)
    backup = json.dumps(backup_in(tab.click("history"))).encode()
    assert "It has 2 pupils’ places in a class." in tab.screen.text(".outcome")
    other = pupil(8).play(10).click("history")
    assert imported(other, backup).endswith("Restored 1 pupil’s place in a class.")
    assert other.escape().screen.card == rolls_dealt(8, 0)[:10]
    assert pupil(7, other.browser).screen.card == rolls_dealt(7, 1)[:6]


def test_the_frozen_save_of_a_pupil_resumes():
    browser = Browser()
    browser.stored[f"class:{CODE}/7"] = (SAMPLES / "save-class-v4.json").read_text(encoding="utf-8")
    assert pupil(7, browser).screen.card == rolls_dealt(7, 1)[:6]


def test_with_storage_blocked_a_pupil_still_plays_on():
    browser = Browser()
    browser.block_storage()
    assert pupil(7, browser).play().click("new-game").play(2).screen.card == rolls_dealt(7, 1)[:2]


def test_other_pupils_saves_cost_a_roll_nothing():
    browser = Browser()
    for number in range(1, 31):
        pupil(number, browser).close()
    tab, questions = pupil(7, browser), []
    call = tab.call
    tab.call = lambda question: questions.append(question) or call(question)
    tab.click("roll")
    assert {key for it in questions for key in json.loads(it)["world"]["stored"] if "/" in key} == {
        f"class:{CODE}/7"
    }
