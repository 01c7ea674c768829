"""Sharing a game, and replaying one."""

import pytest

from tests.app.support import backup_of, history_with, imported, tab_at
from tests.games import BOTH_HIT_EXTRA, GOALLESS, HITS_2_AND_12, LAST_ROLL_LOSS, LOSS, SAMPLES, WIN
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

LINK = f"#replay={BOTH_HIT_EXTRA['seed']}"


def shared(tab):
    return tab.screen.control("share")["data-shares"].splitlines()


def test_a_finished_game_is_shared_as_squares_and_a_link_that_replays_it():
    tab = tab_at(WIN, 20)
    assert WIN["seed"] not in tab.screen.html
    *card, link = shared(tab.play())
    assert card == [
        "Chicago 🎲 I won 29–16!",
        "⬜⬜🟥⬜🟥⬜⬜🟥🟥⬜⬜ Me 29",
        "⬜⬜⬜⬜⬜🟦⬜🟦⬜⬜⬜ Bot 16",
    ]
    assert link == f"{ADDRESS}#replay={WIN['seed']}"
    assert Browser().open(link.removeprefix(ADDRESS)).play().screen.card == WIN["rolls"]


def test_a_tiebreakers_last_round_gets_a_square():
    assert shared(tab_at(GOALLESS))[1:3] == [f"{'⬜' * 11}+🟥 Me 0", f"{'⬜' * 11}+⬜ Bot 0"]


@pytest.mark.parametrize("fragment", ["#rematch", "#mismatch=1", "#instant-replay", "#matches"])
def test_a_word_that_only_holds_a_links_key_opens_the_players_own_game(fragment):
    screen = tab_at(WIN, 4).go_to(fragment).screen
    assert (screen.alerts, screen.card) == ([], WIN["rolls"][:4])


def test_a_copy_to_the_clipboard_is_said_and_shown_for_a_while():
    tab = tab_at(WIN).send("Copied", source="share").settle()
    assert tab.said == ["Copied. You can paste it into a chat."]
    assert tab.screen.text('[data-action="share"]') == "Copied"
    assert tab.wait_for_timers().screen.text('[data-action="share"]') == "Share"


def test_with_no_clipboard_the_text_is_offered_to_select():
    tab = tab_at(WIN).send("CopyRefused", text="</textarea> & more").settle()
    assert tab.screen.texts("#dialogs dialog :is(h2, label)") == [
        *("Text to copy", "Copy this text</textarea> & more")
    ]
    assert tab.effects("Focus")[-1]["select"]


def test_a_replay_is_marked_and_changes_neither_game_nor_history():
    tab = tab_at(WIN, 6)
    before = dict(tab.browser.stored)
    screen = tab.go_to(LINK).screen
    assert tab.said == ["This is a replay. Your own game is saved."]
    assert screen.texts("h1 > span, #roll") == ["Replay", "Next roll"]
    assert tab.play().screen.card == BOTH_HIT_EXTRA["rolls"]
    assert (tab.browser.stored, tab.browser.archive, screen.text("#running")) == (before, {}, "")
    assert screen.text("#roll") == "Play your own game"
    assert tab.wait_for_timers().click("next").screen.card == WIN["rolls"][:6]
    assert (tab.fragment, screen.all("[data-replay]")) == ("", [])
    assert screen.text("h1") == "Chicago"


def test_going_back_from_a_replay_finds_the_players_own_game():
    assert tab_at(WIN, 6).go_to(LINK).go_to("").screen.card == WIN["rolls"][:6]


def test_leaving_a_replay_begins_a_game_if_the_players_own_had_ended():
    tab = tab_at(WIN, None, LOSS).go_to(LINK).click("new-game")
    assert (tab.screen.game_id, tab.screen.all("[data-replay]")) == (LOSS["id"], [])
    assert tab.browser.archived == {WIN["seed"]: 22}


@pytest.mark.parametrize("added", [".", "&utm_source=chat&fbclid=Ab1", "?utm_source=chat"])
def test_a_link_opens_whatever_a_chat_app_adds_and_stores_nothing(added):
    tab = Browser().open(LINK + added).play(2)
    assert (tab.screen.card, tab.browser.stored) == (BOTH_HIT_EXTRA["rolls"][:2], {})


def test_a_link_cut_short_says_so_and_opens_the_players_own_game():
    tab = tab_at(WIN, 6).go_to(LINK[:-5])
    assert tab.screen.details == ["This replay link is cut short: its seed has 27 digits, not 32."]
    assert tab.screen.alerts == [
        "This link is incomplete or damaged. Ask for it to be sent again. "
        "Here is your own game instead."
    ]
    assert (tab.screen.card, tab.fragment) == (WIN["rolls"][:6], "")
    assert tab.go_to(LINK).screen.alerts == []


def test_the_frozen_link_of_format_1_replays():
    link = (SAMPLES / "link-v1.txt").read_text(encoding="utf-8").strip()
    assert Browser().open(link[link.index("#") :]).play().screen.card == HITS_2_AND_12["rolls"]


def test_a_game_in_the_history_replays_only_as_far_as_it_was_played():
    tab = tab_at(WIN, 6).click("history")
    imported(tab, backup_of([record_of(LOSS, rolled=3)]))
    screen = tab.click("replay").play().screen
    assert (screen.card, screen.winner, screen.dialogs) == (LOSS["rolls"][:3], None, [])
    assert screen.text("#stakes") == tab.said[-1] == "This game was stopped here, before the end."
    assert LOSS["seed"] not in screen.html
    assert tab.click("new-game").screen.card == WIN["rolls"][:6]


def test_a_replay_is_announced_once_the_history_has_closed():
    tab = history_with(record_of(WIN)).press("replay")
    assert not tab.run_until(lambda: not tab.screen.dialogs).said
    assert tab.settle().said == ["This is a replay. Your own game is saved."]


def test_each_game_in_the_history_replays_itself():
    tab = history_with(record_of(WIN), record_of(LOSS))
    assert tab.click("replay", LOSS["seed"]).screen.game_id == LOSS["id"]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (GOALLESS, "Chicago 🎲 I won the tiebreaker!"),
        (BOTH_HIT_EXTRA, "Chicago 🎲 Bot won the tiebreaker."),
        (LAST_ROLL_LOSS, "Chicago 🎲 Bot won 19–10."),
    ],
)
def test_a_shared_result_starts_with_who_won_and_has_no_percentage(game, line):
    result, *rows, _link = shared(tab_at(game))
    assert (result, len(rows), "%" in "".join(rows)) == (line, 2, False)


class TestAReplay:
    def test_plays_by_itself_and_ends_by_offering_a_game(self):
        tab = Browser().open(LINK)
        assert (tab.screen.card, tab.screen.text(".pause")) == ([], "Pause")
        for _ in range(len(BOTH_HIT_EXTRA["rolls"]) // 2):
            tab.wait_for_timers()
        assert (tab.screen.card, tab.browser.stored) == (BOTH_HIT_EXTRA["rolls"], {})
        assert tab.wait_for_timers().screen.text("#roll") == "Play your own game"
        assert tab.timers == []

    def test_can_be_paused_and_resumed(self):
        tab = Browser().open(LINK).wait_for_timers().click("pause").wait_for_timers()
        assert (len(tab.screen.card), tab.screen.text(".pause"), tab.timers) == (2, "Continue", [])
        assert len(tab.click("pause").wait_for_timers().screen.card) == 4

    def test_is_paused_by_a_step(self):
        tab = Browser().open(LINK).click("roll").wait_for_timers()
        assert (len(tab.screen.card), tab.screen.text(".pause")) == (2, "Continue")

    def test_keeps_one_clock_however_it_is_paused_and_opened(self):
        tab = Browser().open(LINK).click("pause").click("pause").go_to(LINK).wait_for_timers()
        assert len(tab.screen.card) == 2

    def test_waits_behind_a_dialog_and_in_a_hidden_tab(self):
        tab = Browser().open(LINK).click("fair").wait_for_timers().escape()
        tab.is_hidden = True
        assert (tab.wait_for_timers().screen.card, tab.timers) == ([], [])
        tab.is_hidden = False
        assert len(tab.send("Returned").settle().wait_for_timers().screen.card) == 2

    def test_is_paused_by_a_lost_call(self):
        tab = Browser().open(LINK)
        tab.crashes_on = "Sleep"
        assert tab.wait_for_timers().screen.text(".pause") == "Continue"
        assert len(tab.click("pause").wait_for_timers().screen.card) == 2

    def test_never_rolls_for_the_game_that_follows_it(self):
        tab = tab_at(WIN, 6).go_to(LINK).click("new-game").wait_for_timers()
        assert tab.screen.card == WIN["rolls"][:6]
