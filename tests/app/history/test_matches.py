"""The list of matches, and the figures that must agree with it."""

import csv
import io
import json
import re

import pytest

from tests.app.match.support import (
    LINK,
    NO_GAMES,
    ana,
    ben,
    inviting,
    listed,
    play_games,
    reply_of,
    standing_in,
    title,
    wins_and_losses,
)
from tests.app.support import backup_of, exported, history_with, imported, stored
from tests.games import LOSS, WIN
from tests.matches import MATCH, match_record, rolls_of, seed_of
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

OTHER = "1" * 32
YEAR_MS = 365 * 86_400_000


def test_each_match_is_listed_and_one_tap_goes_back_to_it():
    tab = play_games(ben(), 3).play(2)
    tab.browser.now_ms += 1000
    tab.go_to(f"#match={OTHER}&a=ana").answer(1).click("leave").click("history")
    assert listed(tab) == [
        "ana Match tied 0–0 Play game 1 Ask your friend for a new "
        "link to see how many games they have played.",
        "Ana You lead 2–1 Play game 4 Ask your friend for a new "
        "link to see how many games they have played.",
    ]
    screen = tab.click("rival", MATCH).screen
    assert (screen.card, screen.dialogs) == (rolls_of(3, 1)[:2], [])
    assert tab.fragment.startswith(f"#match={MATCH}&a=Ana&b=Ben&")


def test_the_list_says_how_many_games_the_friend_has_played():
    sender, friend = play_games(ana(), 1), play_games(ben(), 3)
    [row] = listed(sender.go_to(reply_of(friend)).click("history"))
    assert row == "Ben You are behind 0–1 Play game 2 Ben has played 3 games."


def test_an_invitation_with_no_name_and_no_roll_leads_back_to_its_link():
    tab = inviting().browser.open().click("history").click("rival", MATCH)
    assert reply_of(tab) == f"#match={MATCH}{NO_GAMES}"


def test_a_long_list_comes_in_pages():
    tab = history_with(*(match_record(match=f"{n:032x}") for n in range(45)))
    assert len(listed(tab)) == 20
    assert len(listed(tab.click("more-matches").click("more-matches"))) == 45
    assert not tab.screen.all('[data-action="more-matches"]')


def test_a_new_name_covers_the_whole_match():
    tab = play_games(ben(), 3).play(2).click("history").click("rename").give_names("Ben", "Annie")
    assert listed(tab)[0].startswith("Annie You lead 2–1")
    assert (tab.screen.text("#whose"), wins_and_losses(tab)) == ("Your games against Annie", [2, 1])
    assert {game["seats"][1]["name"] for game in exported(tab)} == {"Annie"}
    assert (title(tab)[0], "a=Annie" in tab.fragment) == ("Game 4 with Annie", True)


def test_two_friends_with_no_name_have_their_own_figures():
    tab = play_games(ben(f"#match={MATCH}"), 3)
    tab.browser.now_ms += 1000
    play_games(tab.go_to(f"#match={OTHER}").answer(1), 1).click("history")
    for place, row in enumerate(listed(tab)):
        won, lost = wins_and_losses(tab.click("pair", str(place)))
        assert (f" {won}–{lost} Play" in row, won + lost) == (True, (1, 3)[place])


def test_removing_a_match_takes_its_games_and_no_others():
    tab = play_games(Browser(WIN).open().play().go_to(LINK).answer(1), 2).play(2)
    other = tab.browser.open(LINK)
    tab.click("history").click("remove")
    assert tab.screen.texts("#dialogs dialog.confirm p")[0].startswith(
        "The match with Ana and its 2 games"
    )
    assert len(listed(tab.escape())) == 1
    tab.click("remove").click("confirm")
    assert (listed(tab), tab.screen.games, list(tab.browser.archive)) == ([], 1, [WIN["seed"]])
    for each in (tab, other.settle()):
        assert (each.screen.card, each.fragment) == (WIN["rolls"], "")
    assert not [key for key in tab.browser.stored if MATCH in key]


def test_a_tab_that_missed_the_removal_does_not_bring_the_match_back():
    tab = ben().play(2)
    asleep = tab.browser.open(LINK)
    asleep.hears_other_tabs = False
    tab.click("history").click("remove").click("confirm")
    assert listed(asleep.click("roll").click("history")) == []


@pytest.mark.parametrize("save", [None, match_record(0, side=1, rolled=2)], ids=["none", "behind"])
def test_games_that_an_earlier_release_left_ahead_of_their_save_bring_it_level(save):
    browser = stored(*(match_record(game, side=0, names=("Ana", "Ben")) for game in range(3)))
    if save:
        browser.stored[f"match:{MATCH}"] = json.dumps(save)
    tab = browser.open().click("history")
    assert standing_in(tab) == ("Ana You lead 2–1" if save else "Ben You are behind 1–2")
    assert tab.click("remove").click("confirm").browser.archive == {}


def test_a_match_whose_save_is_damaged_comes_back_from_its_games():
    tab = play_games(ben(), 3)
    tab.browser.stored[f"match:{MATCH}"] = "{"
    tab = tab.browser.open(LINK).answer(1).click("history")
    assert (standing_in(tab), title(tab)[0]) == ("Ana You lead 2–1", "Game 3 with Ana")


def test_a_match_whose_save_was_refused_comes_back_once_there_is_room():
    tab = Browser().open().click("history")
    tab.browser.refuses = lambda key: key.startswith("match:")
    imported(tab, backup_of([match_record(0)]))
    tab.browser.refuses = lambda key: False
    assert standing_in(tab.reload().click("history")) == "Ana You lead 1–0"


def test_a_cleared_history_keeps_a_matchs_side_place_and_figures():
    tab = ana().play().click("history").click("clear").click("confirm")
    assert (tab.screen.games, title(tab)[0]) == (0, "Game 2 with Ben")
    assert (standing_in(tab), wins_and_losses(tab)) == ("Ben You are behind 0–1", [0, 1])
    tab = tab.reload().play(2)
    assert (tab.screen.card, tab.browser.archive) == (rolls_of(1, 0)[:2], {})


def test_clearing_offers_to_remove_the_matches():
    tab = Browser(WIN).open().play().go_to(LINK).answer(0).play()
    tab.click("history").click("clear").click("clear-all")
    assert (listed(tab), tab.screen.games, tab.screen.all("[data-match]")) == ([], 0, [])
    assert not tab.click("clear").screen.all('[data-action="clear-all"]')


def test_a_clock_that_was_ahead_at_a_clearing_hides_no_later_match():
    tab = ben().click("leave")
    tab.browser.now_ms += YEAR_MS
    tab.click("history").click("clear").click("confirm").escape()
    tab.browser.now_ms -= YEAR_MS
    assert len(listed(tab.click("invite").escape().click("history"))) == 2


@pytest.mark.parametrize("side", [0, 1])
def test_a_damaged_game_with_a_sound_summary_spoils_no_other(side):
    tab = play_games(ben(), 2).click("names").answer(side)
    entry = json.loads(tab.browser.archive[seed_of(1)])
    entry["record"]["rolled"] = 99
    tab.browser.put_in_archive(entry)
    assert tab.click("history").screen.alerts[0].startswith("1 saved game could not be read")
    assert (tab.screen.games, listed(tab)[0][4:18]) == (1, "Match tied 1–1")
    assert [game["seed"] for game in exported(tab)] == [seed_of(0)]
    assert tab.click("clear").click("confirm").browser.archive == {}


@pytest.mark.parametrize("side", [0, 1])
def test_shows_luck_and_rows_from_the_side_that_played(side):
    tab = history_with(match_record(0, side))
    rolls, screen = rolls_of(0, side), tab.screen
    assert screen.text("#whose") == "Your games against Ana"
    assert screen.texts(".luck h4") == ["Your dice", "Ana’s dice"]
    for seat in (0, 1):
        thrown = screen.texts(f'[data-luck="{seat}"] td:nth-of-type(1)')
        sums = [sum(roll) for roll in rolls[seat::2]]
        assert thrown == [str(sums.count(total)) for total in range(2, 13)]
    rows = csv.DictReader(io.StringIO(tab.click("export-csv").downloads[-1][1]))
    assert [[int(row["die_1"]), int(row["die_2"])] for row in rows] == rolls


def test_keeps_a_matchs_games_out_of_the_figures_against_the_bot():
    screen = history_with(record_of(LOSS), match_record(0)).screen
    assert screen.texts(".figures dd")[:2] == ["0", "1"]
    assert sorted(screen.texts(".pairs button")) == ["Match with Ana", "You against Bot"]


@pytest.mark.parametrize("side", [0, 1])
def test_replays_checks_and_shares_a_game_as_it_was_seen(side, capsys):
    tab = history_with(match_record(1, side)).click("check")
    exec(tab.screen.all("#recipe")[0].text(), {})
    printed = re.findall(r"(\d) \+ (\d), ", capsys.readouterr().out)
    assert [[int(die) for die in dice] for dice in printed] == rolls_of(1, side)
    before = dict(tab.browser.stored)
    screen = tab.escape().click("replay").play().screen
    assert (screen.card, tab.browser.stored) == (rolls_of(1, side), before)
    link = screen.control("share")["data-shares"].splitlines()[-1]
    assert MATCH not in link
    assert Browser().open(link.removeprefix(ADDRESS)).play().screen.card == rolls_of(1, side)


def test_hides_the_seed_of_a_matchs_game_that_is_under_way():
    tab = history_with(match_record(0, rolled=4)).click("check")
    assert tab.screen.all("[data-seed]") == []


def test_clearing_during_the_first_count_offers_the_matches_once_they_are_counted():
    tab = ben().play().press("history")
    tab.run_until(lambda: tab.requests).press("clear").settle()
    assert tab.screen.text('[data-action="clear-all"]') == "Delete the match too"


def test_clearing_during_the_migration_of_an_old_match_brings_nothing_back():
    tab = stored(match_record(0)).open().press("history")
    tab.run_until(lambda: tab.requests).send("Clicked", action="clear")
    tab.send("Clicked", action="confirm", value="ConfirmClearing").settle()
    assert (listed(tab), tab.browser.archive) == ([], {})
