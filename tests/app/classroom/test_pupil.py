"""A pupil joins, plays, and loses nothing."""

import json

import pytest

from tests.app.support import HOW_TO_PLAY, backup_in, browser_with, imported, stored, tab_at
from tests.classes import CODE, rolls_dealt, series_of, total_of
from tests.games import LOSS, SAMPLES, WIN
from tests.matches import MATCH, seed_of
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

LINK = f"#class={CODE}"


def pupil(number, browser=None):
    return (browser or Browser()).open(f"{LINK}&pupil={number}")


def own_totals(tab):
    return list(map(int, tab.screen.attribute("#own-totals", "data-own-totals").split(",")))


def title(tab):
    return tab.screen.text("h1")


def test_a_pupil_types_the_code_and_their_number_and_plays_the_series():
    tab = Browser().open().click("join").submit(code="123 455").submit(pupil="7")
    assert (title(tab), tab.fragment) == ("Pupil 7 Game 1 Class 123 455", f"{LINK}&pupil=7")
    assert tab.said == [f"Pupil 7, game 1. {HOW_TO_PLAY}"]
    assert tab.play().screen.card == rolls_dealt(7, 0)
    assert tab.screen.text("#roll") == "Play game 2"
    assert tab.click("new-game").play().screen.card == rolls_dealt(7, 1)


def test_each_number_has_its_own_totals_and_the_devices_history_has_none_of_them():
    tab = pupil(7, stored(record_of(LOSS))).play().click("new-game").play()
    assert own_totals(tab) == [total_of(rolls_dealt(7, game)) for game in (0, 1)]
    assert own_totals(tab.click("pupil").submit(pupil="8").play()) == [total_of(rolls_dealt(8, 0))]
    assert tab.screen.all("#running, #stamped") == []
    assert (tab.click("history").screen.games, list(tab.browser.archive)) == (1, [LOSS["seed"]])


@pytest.mark.parametrize(("link", "typed"), [(f"{LINK}&games=2", {}), (LINK, {"games": "2"})])
def test_a_pupil_sees_which_game_it_is_and_then_that_they_are_done(link, typed):
    tab = Browser().open(link).submit(pupil="7", **typed)
    assert "Game 1 of 2" in title(tab.play())
    assert "done" not in tab.screen.text("#own-totals")
    tab = tab.click("new-game").play().reload()
    assert "Game 2 of 2" in title(tab)
    assert tab.screen.texts("#own-totals p, #roll") == [
        "Your total in each game: 0, 6",
        "You are done. Copy your totals onto your worksheet.",
        "Next pupil",
    ]
    assert tab.screen.all('[data-action="new-game"]') == []
    assert title(tab.click("next").submit(pupil="8")).startswith("Pupil 8 Game 1 of 2")


def test_a_newer_link_changes_how_many_games_there_are():
    tab = Browser().open(f"{LINK}&pupil=7&games=1").play()
    assert "Game 2 of 3" in title(tab.go_to(f"{LINK}&pupil=7&games=3").click("new-game").play(2))
    assert "Game 2 of 2" in title(tab.go_to(f"{LINK}&pupil=7&games=1"))
    assert tab.go_to(f"{LINK}&pupil=7&games=3").screen.card == rolls_dealt(7, 1)[:2]


def test_a_number_of_games_that_was_mistyped_can_be_put_right():
    tab = Browser().open(LINK).submit(pupil="7", games="1").play().wait_for_timers().click("next")
    assert tab.screen.attribute('input[name="games"]', "value") == "1"
    assert "Game 1 of 3" in title(tab.submit(pupil="7", games="3"))


def test_a_pupil_who_closes_the_question_of_their_number_is_offered_the_class():
    tab = pupil(7).play(2).go_to(LINK).escape().click("last-class").submit(pupil="7")
    assert tab.screen.card == rolls_dealt(7, 0)[:2]


def test_a_pupils_table_gives_no_odds_away():
    tab = pupil(7)
    for rolled in range(0, 24, 2):
        assert tab.play(rolled).screen.all('[data-exact], [data-action="odds"]') == []
    assert tab_at(WIN, 2).screen.all("[data-exact]")


@pytest.mark.parametrize(("games", "rolled"), [(0, 8), (0, 22), (1, 0)])
def test_a_game_that_another_began_under_this_number_can_be_started_again(games, rolled):
    left_open = pupil(7)
    for _ in range(games):
        left_open.play().click("new-game")
    left_open.play(rolled)
    tab = left_open.browser.open(LINK).submit(pupil="7").click("restart")
    left_open.settle()
    assert (title(tab := tab.reload())[:14], tab.screen.card) == ("Pupil 7 Game 1", [])
    assert tab.play().screen.card == rolls_dealt(7, 0)


@pytest.mark.parametrize("declining", ["dismiss", "leave"])
def test_the_plain_address_offers_the_class_until_the_pupil_declines_or_leaves(declining):
    tab = Browser().open(f"{LINK}&pupil=7&games=3").play(4).browser.open()
    assert "class 123 455" in tab.screen.text(".hint")
    tab.click("last-class").submit(pupil="7")
    assert (tab.screen.card, tab.screen.all(".hint")) == (rolls_dealt(7, 0)[:4], [])
    (tab if declining == "leave" else tab.go_to("")).click(declining)
    assert tab.browser.open().screen.all(".hint") == []


def test_the_bare_address_of_a_class_opens_the_field_for_a_code():
    tab = Browser().open("#class").reload()
    assert (len(tab.screen.all('input[name="code"]')), tab.screen.alerts) == (1, [])


def test_in_mid_game_in_a_match_or_in_a_class_a_code_can_be_entered():
    for tab in (tab_at(WIN, 4), Browser().open(f"#match={MATCH}").answer(1), pupil(9).play(2)):
        tab.click("join").submit(code=ADDRESS + LINK)
        assert (title(tab.submit(pupil="3"))[:7], tab.screen.dialogs) == ("Pupil 3", [])
        assert tab.fragment == f"{LINK}&pupil=3"


def test_what_is_mistyped_is_refused_with_its_cause_and_can_be_put_right():
    tab = Browser().open().click("join").submit(code="123456")
    assert tab.screen.alerts == ["There is no class code 123456. Check each digit and try again."]
    assert tab.submit(code=CODE).screen.alerts == []
    assert tab.submit(pupil="100").screen.alerts == ["A pupil’s number must be from 1 to 99."]
    assert title(tab.submit(pupil="10")).startswith("Pupil 10 ")


def test_the_link_always_asks_for_a_number_and_offers_the_last():
    tab = tab_at(WIN, 4).go_to(LINK).reload()
    assert tab.screen.texts("dialog[data-stays] label")[0] == "Your number in the class"
    assert (tab.escape().fragment, tab.screen.card) == ("", WIN["rolls"][:4])
    tab.go_to(LINK).submit(pupil="5").play(6).close()
    tab = tab.browser.open(LINK)
    assert (tab.screen.attribute("#pupil-number", "value"), tab.screen.card) == (
        "5",
        WIN["rolls"][:4],
    )
    assert tab.submit(pupil="5").screen.card == rolls_dealt(5, 0)[:6]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"{LINK}&games=21", "games must be from 1 to 20"),
        ("#class=1234", "exactly 6 digits"),
        ("#class=123456", "123456"),
        (f"{LINK}&pupil=0", "must be from 1 to 99"),
    ],
)
def test_a_damaged_link_says_why_and_leaves_the_players_own_game(link, cause):
    screen = tab_at(WIN, 4).go_to(link).screen
    assert (cause in screen.details[0], screen.card) == (True, WIN["rolls"][:4])


def test_on_a_shared_tablet_each_number_keeps_its_place_and_the_owners_game_waits():
    tab = pupil(7, browser_with(record_of(WIN, rolled=4))).play().click("new-game").play(2)
    tab.click("pupil").submit(pupil="8").play(6)
    assert tab.reload().screen.card == rolls_dealt(8, 0)[:6]
    tab = tab.browser.tabs[0].click("pupil").submit(pupil="7")
    assert (title(tab)[:14], tab.screen.card) == ("Pupil 7 Game 2", rolls_dealt(7, 1)[:2])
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
    assert tab.screen.card == rolls_dealt(7, 0)
    assert tab.reload().click("history").screen.games == 0


def test_clearing_can_take_every_class_with_it():
    tab = pupil(7).play(4).click("history").click("clear").click("clear-all").escape()
    assert (tab.fragment, tab.screen.all("[data-series]")) == ("", [])
    assert CODE not in str(tab.browser.stored)


def test_a_backup_carries_every_pupils_place_and_takes_none_back():
    tab = pupil(7).play().click("new-game").play(6).click("pupil").submit(pupil="8").play(2)
    backup = json.dumps(backup_in(tab.click("history"))).encode()
    assert "The backup includes the class games of 2 pupils." in tab.screen.text(".outcome")
    other = pupil(8).play(10).click("history")
    assert imported(other, backup).endswith("Restored the class games of 1 pupil.")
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
