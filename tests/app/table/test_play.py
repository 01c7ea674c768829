"""Whole games, and the path of one roll."""

from fractions import Fraction

import pytest

from tests.app.film import faces_of, frames_of
from tests.app.support import HOW_TO_PLAY, browser_with, tab_at
from tests.games import (
    BOTH_HIT_EXTRA,
    GOALLESS,
    HITS_2_AND_12,
    LAST_ROLL_LOSS,
    LONG_TIEBREAK,
    LOSS,
    WIN,
)
from tests.rules.support import each_sample, people, record_of
from tools.pretend.browser import Browser
from tools.pretend.screen import Screen

DAY_MS = 86_400_000


@each_sample
def test_a_known_game_shows_its_dice_totals_winner_and_chances(sample):
    tab = Browser(sample).open().play()
    screen = tab.screen
    assert (screen.game_id, screen.card) == (sample["id"], sample["rolls"])
    assert (screen.totals, screen.winner) == (sample["totals"], sample["winner"])
    shown = {
        (len(frame.card), float(frame.attribute("#chance", "data-chance")))
        for frame in frames_of(tab)
    }
    exact = [float(Fraction(chance)) for chance in sample["chance_after_n_rolls"]]
    assert [chance for _, chance in sorted(shown)] == pytest.approx(exact, abs=1e-12)


def test_the_first_screen_is_the_table_of_a_new_game_without_its_id():
    table = Browser(WIN).open().screen
    first = Screen()
    for selector in (".bar", ".stage", "#floor", "#chance", "#rounds", "#roll"):
        assert first.all(selector)[0].html == table.all(selector)[0].html
    assert (first.game_id, first.phase) == (None, "waiting")
    assert first.texts(".label, #stakes") == ["Target", HOW_TO_PLAY.replace("\n", " ")]
    assert WIN["id"] not in table.text("#table")


@each_sample
def test_drawing_only_what_has_changed_gives_the_table_that_a_reload_draws(sample):
    tab = Browser(sample).open()
    for rolls in (2, 12, 22, 1000):
        assert tab.play(rolls).wait_for_timers().screen.html == tab.browser.open().screen.html


def test_a_roll_is_saved_before_anything_of_it_is_shown():
    tab = Browser(WIN).open().press("roll")
    tab.run_until(lambda: tab.effects("Land"))
    assert (tab.browser.saved["rolled"], tab.screen.card) == (1, [])


@pytest.mark.parametrize("game", [HITS_2_AND_12, BOTH_HIT_EXTRA], ids=["hits", "tiebreaker"])
def test_nothing_tells_a_result_before_the_second_die_has_landed(game):
    screen, landed, told, faces = Screen(), [], None, []
    for effect in Browser(game).open().play().done:
        if effect["type"] == "Land":
            landed.append(effect)
        elif effect["type"] == "Draw":
            screen.draw(effect)
            assert len(screen.card) <= len(landed) // 2
            assert screen.winner is None or len(landed) == 2 * len(game["rolls"])
            before, told = told, screen.texts("[data-total], #chance, .stage, .rounds")
            assert len(landed) % 2 == 0 or told == before
            if landed and len(faces) < len(landed) and effect["html"].startswith('<div id="dice'):
                faces.append(faces_of(screen, len(faces) // 2 % 2)[len(faces) % 2])
        elif effect["type"] == "Say" or (effect["type"] == "Play" and effect["buzz_ms"]):
            assert len(landed) == 2 * len(screen.card)
    assert faces == [die for roll in game["rolls"] for die in roll]


def test_needs_is_called_only_while_a_hit_is_possible():
    called = {
        len(frame.card): call
        for frame in frames_of(Browser(WIN).open().play(8))
        for call in frame.texts('[data-call="needs"]')
    }
    # Rolls 1, 4, 6 and 7 begin with a die that leaves the target in reach.
    assert called == {1: "needs a 1", 4: "needs a 3", 6: "needs a 2", 7: "needs a 2"}


def test_a_bigger_hit_gets_more_notes_and_a_longer_buzz():
    hits = [
        each for each in Browser(HITS_2_AND_12).open().play().effects("Play") if each["buzz_ms"]
    ]
    assert [(len(hit["voices"]), hit["buzz_ms"]) for hit in hits] == [(2, 30), (3, 50), (5, 80)]


@pytest.mark.parametrize(("game", "rises"), [(WIN, True), (LOSS, False)])
def test_the_closing_tune_rises_unless_the_bot_has_won(game, rises):
    tune = tab_at(game, 20).play().effects("Play")[-1]["voices"]
    assert (tune[-1]["hz"] > tune[0]["hz"]) == rises


def test_a_tiebreaker_goes_on_when_both_hit():
    tab = tab_at(BOTH_HIT_EXTRA, 20)
    assert not tab.screen.all("[data-tiebreak], #extra-rounds")
    assert tab.click("roll").screen.text("[data-tiebreak] #round") == "Tiebreaker: extra round 1"
    assert len(tab.click("roll").screen.all("#extra-rounds .hit")) == 2
    assert tab.screen.text("#round") == "Tiebreaker: extra round 2"
    assert tab.screen.totals == [15, 15]
    assert tab.click("roll").screen.text("#result") == "Bot wins the tiebreaker"


@pytest.mark.parametrize(("game", "columns"), [(GOALLESS, 11), (LONG_TIEBREAK, 21)])
def test_the_extra_rounds_line_up_under_the_eleven_and_then_grow(game, columns):
    heads = tab_at(game).screen.texts('#extra-rounds [scope="col"]')
    assert heads == ["Extra", *(f"+{n}" for n in range(1, columns + 1))]


def test_the_card_has_headers_and_marks_the_next_roll():
    screen = tab_at(WIN, 6).screen
    assert screen.texts('#rounds [scope="col"]') == ["Target", *map(str, range(2, 13))]
    assert screen.texts('#rounds [scope="row"]') == ["You", "Bot"]
    assert screen.texts("#rounds td")[1:4] == ["5 + 5, miss", "4 1 + 3, hit", ""]
    assert [cell.attributes.get("class") for cell in screen.all("td")].index("next") == 3


def test_the_cards_parts_are_named_for_a_screen_reader():
    parts = tab_at(GOALLESS).screen.all("#card [aria-label]")
    assert [part.attributes["aria-label"] for part in parts] == [
        *("Score card", "Each player’s roll at each target"),
        *("Tiebreaker", "Each player’s roll in each extra round, where the target is 7"),
    ]


def test_a_bots_turn_that_was_due_is_played():
    assert tab_at(WIN, 3).screen.card == WIN["rolls"][:4]


def test_a_tap_made_before_the_bots_turn_was_known_spends_no_turn():
    tab = browser_with(record_of(WIN, rolled=3)).open(settled=False).press("roll").settle()
    assert tab.screen.card == WIN["rolls"][:4]


def test_a_tap_that_threw_the_wrong_seats_dice_rolls_nothing():
    tab = tab_at(WIN, 3, seats=people("Ann", "Raj")).send("Thrown", seat=0).settle()
    assert tab.done[-4] == {"type": "HoldDice", "in_hand": False}
    assert [effect["type"] for effect in tab.done[-3:]] == ["Draw"] * 3
    assert (tab.browser.saved["rolled"], tab.screen.phase) == (3, "waiting")


def test_a_game_is_dated_by_its_first_roll():
    tab = Browser(WIN).open()
    tab.browser.now_ms += 4 * DAY_MS
    tab.click("roll")
    tab.browser.now_ms += DAY_MS
    assert tab.click("roll").browser.saved["started"] == "2026-12-29T20:15:00Z"


def test_no_tap_skips_the_ending():
    tab = tab_at(WIN, 20, LOSS).play()
    assert tab.click("next").click("next").screen.game_id == WIN["id"]
    assert tab.screen.control("next")["aria-disabled"] == "true"
    assert [timer["request"]["ms"] for timer in tab.timers] == [1500, 900, 900]
    assert tab.wait_for_timers().screen.text("#roll") == "Play again"
    assert tab.click("next").screen.game_id == LOSS["id"]


def test_the_timer_of_one_ending_does_not_cut_the_next_short():
    tab = tab_at(WIN, 20, LOSS).play()
    earlier = tab.timers.pop()
    tab.click("new-game").play().send("Replied", request=earlier["number"])
    assert tab.settle().screen.control("next")["aria-disabled"] == "true"


@pytest.mark.parametrize(
    ("game", "seats", "mood", "stars", "notes"),
    [
        (LOSS, {}, "quiet", 0, 3),
        (GOALLESS, {}, "cheer", 9, 5),
        (WIN, {}, "cheer", 18, 7),
        (LAST_ROLL_LOSS, {"seats": people("Ann", "Raj")}, "cheer", 18, 7),
    ],
    ids=["loss", "win", "rare score", "comeback"],
)
def test_a_win_is_celebrated_and_more_so_if_it_is_special(game, seats, mood, stars, notes):
    tab = tab_at(game, 20, **seats).play()
    assert tab.screen.attribute("#table", "data-mood") == mood
    assert len(tab.screen.all("#confetti svg")) == stars
    assert len(tab.effects("Play")[-1]["voices"]) == notes
    assert tab.wait_for_timers().screen.all("#confetti svg") == []


def test_leaving_in_mid_game_asks_first_and_never_counts_as_a_win():
    tab = tab_at(WIN, 20, LOSS).click("new-game")
    assert tab.screen.texts("#dialogs dialog :is(h2, p:not(.choices), button)") == [
        *(
            "Start a new game?",
            "Close",
            "The game that you are playing will be saved in your history as unfinished.",
        ),
        *("Keep playing", "Start a new game"),
    ]
    assert (len(tab.escape().screen.card), tab.done[-1]["type"]) == (20, "ShowTable")
    screen = tab.click("new-game").click("confirm").screen
    assert (screen.game_id, screen.card, screen.dialogs) == (LOSS["id"], [], [])
    assert tab.click("history").screen.games == 0
    assert screen.text(".played").startswith("0 games finished, 1 unfinished.")
    assert screen.text(".games li").startswith("29–16 Unfinished")


def test_a_game_with_no_rolls_is_replaced_unasked_and_not_filed():
    tab = Browser(WIN, LOSS).open().click("new-game")
    assert (tab.screen.game_id, tab.browser.archive) == (LOSS["id"], {})


def test_asking_for_a_new_game_during_the_last_round_shows_the_ending():
    tab = tab_at(WIN, 20).press("roll").press("new-game").settle()
    assert (tab.screen.winner, tab.screen.dialogs) == (0, [])
    assert tab.browser.saved["seed"] == WIN["seed"]


def test_a_dialog_waits_for_the_dice_of_both_seats():
    tab = Browser(WIN).open().press("roll").press("history")
    assert len(tab.run_until(lambda: tab.screen.dialogs).screen.card) == 2


def test_a_control_that_python_does_not_know_does_nothing():
    tab = tab_at(WIN, 6)
    tab.done.clear()
    assert tab.send("Clicked", action="cheat").settle().done == []


@pytest.mark.parametrize(
    ("rolled", "actions"),
    [
        (0, ["new-game"]),
        (4, ["new-game", "confirm"]),
        (22, ["next"]),
        (22, ["history", "replay"]),
        (22, ["history", "replay", "new-game"]),
        (0, ["invite"]),
    ],
    ids=str,
)
def test_whenever_play_resumes_the_table_is_shown(rolled, actions):
    tab = tab_at(WIN, rolled)
    for action in actions:
        tab.done.clear()
        tab.click(action)
    assert tab.effects("ShowTable")
