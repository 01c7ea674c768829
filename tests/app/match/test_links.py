"""The link that friends send each other: what it says, and what opening it does."""

import json
import re

import pytest

from chicago.match import MAX_GAMES
from tests.app.match.support import (
    LINK,
    ana,
    backup_from,
    ben,
    choices,
    inviting,
    link_in,
    listed,
    play_games,
    reply_of,
    their_games,
    title,
)
from tests.app.support import imported, tab_at
from tests.games import SAMPLES, WIN
from tests.matches import MATCH, rolls_of, winner_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS


def link(seen, played, side):
    return f"#match={MATCH}&a=Ana&b=Ben&seen={seen}&played={played}&from={side}"


def sent_by(tab):
    return tab.screen.control("link")["data-shares"].splitlines()


# Sending


def test_a_link_has_both_counts_and_its_message_has_no_result():
    friend = play_games(ben().go_to(link(0, 1, 0)), 1).play()
    said = "Ben has finished 2 games in your match of Chicago."
    assert sent_by(friend) == [said, ADDRESS + link(1, 2, 1)]
    assert sent_by(ben()) == ["Ben has joined your match of Chicago.", ADDRESS + link(0, 0, 1)]


def test_a_sender_who_has_played_first_still_sends_an_invitation():
    said, sent = sent_by(play_games(ana(), 1))
    assert re.fullmatch("Ana invites you .* Ana has finished 1 game .*", said)
    assert sent == ADDRESS + link(0, 1, 0)


@pytest.mark.parametrize("player", [ana, ben])
@pytest.mark.parametrize("rolled", [0, 6, 22])
def test_one_tap_sends_at_any_time_and_opens_no_dialog(player, rolled):
    tab = player().play(rolled).wait_for_timers()
    assert f"&played={rolled // 22}&" in link_in(tab)
    assert tab.click("link").screen.dialogs == []


def test_an_ending_has_that_button_and_no_other_that_shares():
    screen = ben().play().screen
    assert screen.texts(".sharing button") == ["Send to Ana"]
    assert "#replay" not in screen.html


def test_the_link_counts_no_game_before_its_last_dice_have_landed():
    tab = ben().play(20).press("roll")
    tab.run_until(lambda: tab.screen.all("#dice-1 .airborne"))
    assert (link_in(tab), link_in(tab.settle())) == (link(0, 0, 1), link(0, 1, 1))


def test_the_button_says_when_it_has_copied_the_message():
    tab = ben().send("Copied", source="").settle()
    assert tab.screen.text('[data-action="link"]') == "Copied"
    assert tab.wait_for_timers().screen.text('[data-action="link"]') == "Send to Ana"


# The first invitation


def test_an_invitation_can_be_cancelled_where_it_is_made_and_closing_it_keeps_it():
    tab = tab_at(WIN, 6, {"seed": MATCH}).click("invite").escape()
    assert f"match:{MATCH}" in tab.browser.stored
    tab.click("invitation").click("cancel")
    assert (tab.screen.card, tab.screen.dialogs, tab.fragment) == (WIN["rolls"][:6], [], "")
    assert listed(tab.click("history")) == []


def test_a_match_that_has_been_rolled_in_is_not_cancelled():
    tab = inviting()
    other = tab.browser.open(LINK).play(2)
    assert other.click("invitation").screen.all('[data-action="cancel"]') == []
    assert json.loads(tab.click("cancel").browser.stored[f"match:{MATCH}"])["rolled"] == 2


def test_both_are_told_at_the_start_that_the_latest_link_brings_the_match_back():
    for tab in (inviting(), Browser().open(LINK)):
        assert "open the latest link that you or your friend sent" in tab.screen.html


@pytest.mark.parametrize("rolled", [0, 6, 22])
def test_a_name_given_in_an_invitation_is_the_players_one_name(rolled):
    tab = tab_at(WIN, rolled, {"seed": MATCH}).click("invite").give_names("Ana", "").escape()
    assert tab.click("leave").screen.names == ["Ana", "Bot"]


def test_so_is_one_given_before_the_player_had_a_game_of_their_own():
    assert ben().click("names").give_names("Benny", "Ana").click("leave").screen.names[0] == "Benny"


# A browser that knows the match


def test_the_reader_learns_how_many_the_other_has_played_and_plays_on_from_their_own_place():
    sender = ana().play(4)
    sender.go_to(reply_of(play_games(ben(), 2)))
    assert title(sender) == ["Game 1 with Ben", "Match tied 0–0", "Ben has played 2 games."]
    assert sender.said == ["Game 1 with Ben. The match is tied at 0–0. Ben has played 2 games."]
    assert (sender.screen.card, their_games(sender)) == (rolls_of(0, 0)[:4], 2)


def test_nothing_is_claimed_of_a_friend_who_has_sent_nothing():
    tab = play_games(ana(), 2)
    assert title(tab) == ["Game 3 with Ben", "Match tied 1–1"]
    assert listed(tab.click("history")) == [
        "Ben Match tied 1–1 Play game 3 Ask your friend for a new "
        "link to see how many games they have played."
    ]


def test_an_older_link_and_ones_own_take_nothing_back_and_ask_nothing():
    friend, sender = play_games(ben(), 1), play_games(ana(), 1)
    older, newer = reply_of(friend), reply_of(play_games(friend, 2))
    for each in (newer, older, LINK, reply_of(sender)):
        screen = sender.go_to(each).screen
        assert (their_games(sender), screen.all("#notices *"), screen.dialogs) == (3, [], [])
    screen = play_games(sender, 1).reload().screen
    assert (screen.all("#notices *"), screen.dialogs) == ([], [])


def test_what_the_friend_says_of_the_reader_never_moves_them():
    tab = ana().play(4).go_to(link(7, 9, 1))
    assert (tab.screen.card, their_games(tab), choices(tab)) == (rolls_of(0, 0)[:4], 9, [])


def test_a_link_from_ones_other_device_moves_one_on_once_one_says_so():
    tab = play_games(ana(), 1).go_to(link(2, 5, 0))
    assert (title(tab)[0], their_games(tab)) == ("Game 2 with Ben", 0)
    assert choices(tab) == [
        "Yes, from another device Continue with game 6",
        "I was invited Continue with game 2",
    ]
    assert (title(tab.answer(0))[0], their_games(tab)) == ("Game 6 with Ben", 2)
    assert title(tab.click("names").answer(1))[0] == "Game 2 with Ana"


def test_two_friends_who_took_one_side_find_out_and_nobody_is_moved():
    mistaken = play_games(Browser().open(LINK).answer(0), 1)
    reply_of(mistaken)
    news = reply_of(play_games(ana(), 3))
    assert title(mistaken.go_to(news).escape())[:2] == ["Game 2 with Ben", "You are behind 0–1"]
    mistaken.go_to(news).answer(1)
    assert title(mistaken) == ["Game 2 with Ana", "You lead 1–0", "Ana has played 3 games."]


def test_they_get_a_hint_even_from_a_link_that_is_no_further_on():
    mistaken, right = (play_games(Browser().open(LINK).answer(0), 1) for _ in range(2))
    right.go_to(reply_of(mistaken))
    assert right.screen.text(".hint").startswith("Did your friend send this link?")
    assert right.click("names").answer(1).screen.all(".hint") == []


def test_the_links_that_a_player_sent_from_the_wrong_side_are_no_news_of_their_friend():
    mistaken = play_games(Browser().open(LINK).answer(0), 2)
    reply_of(mistaken)
    assert link_in(mistaken.click("names").answer(1)) == link(0, 2, 1)


# A browser that is new to it


@pytest.mark.parametrize(("side", "games", "theirs"), [(0, 3, 2), (1, 2, 3)])
def test_each_answer_says_where_it_goes_on_and_does_with_the_score_so_far(side, games, theirs):
    tab = Browser().open(link(2, 3, 0))
    assert choices(tab) == [
        "Ben I was invited Continue with game 3",
        "Ana I started the match Continue with game 4",
    ]
    won = [winner_of(game, side) for game in range(games)].count(0)
    heading, score, _news = title(tab.answer(side))
    assert heading.startswith(f"Game {games + 1} ")
    assert (score.endswith(f" {won}–{games - won}"), their_games(tab)) == (True, theirs)
    assert tab.play().screen.card == rolls_of(games, side)


@pytest.mark.parametrize("played_by_mistake", [0, 1])
def test_a_wrong_answer_is_undone_without_skipping_a_game(played_by_mistake):
    tab = play_games(Browser().open(link(1, 5, 0)).answer(0), played_by_mistake).play(2)
    asleep = tab.browser.open(tab.fragment)
    asleep.hears_other_tabs = False
    assert choices(tab.click("names"))[1] == "Ben I was invited Continue with game 2"
    tab.answer(1)
    asleep.click("roll")
    for each in (tab.click("history").escape().reload(), asleep):
        assert title(each) == ["Game 2 with Ana", "You lead 1–0", "Ana has played 5 games."]


def test_a_change_of_side_made_by_mistake_is_undone_too():
    tab = play_games(Browser().open(link(1, 5, 0)).answer(0), 2)
    assert title(tab.click("names").answer(1).click("names").answer(0))[0] == "Game 8 with Ben"


def test_news_of_the_friend_outlasts_a_change_of_side_and_back():
    tab = play_games(ana(), 1).go_to(link(0, 3, 1)).click("names").answer(1)
    assert link_in(tab.click("names").answer(0)) == link(3, 1, 0)


def test_a_link_that_is_doubted_gives_its_reader_no_name():
    tab = play_games(inviting().escape(), 1).go_to(f"#match={MATCH}&a=Ben&played=1&from=0")
    assert (tab.screen.names, len(tab.screen.all(".hint"))) == (["You", "Friend"], 1)


def test_the_backup_of_a_friend_on_the_same_side_is_undone_by_a_change_of_side():
    tab = play_games(Browser().open(LINK).answer(0), 1).click("history")
    imported(tab, backup_from(play_games(ana(), 4)))
    assert title(tab.escape().click("names").answer(1))[0] == "Game 2 with Ana"


def test_the_address_brings_the_match_back_in_a_browser_that_has_lost_it():
    tab = play_games(ben().go_to(link(0, 1, 0)), 3)
    again = Browser().open(tab.fragment)
    assert choices(again)[0] == "Ben I was invited Continue with game 4"
    assert title(again.answer(1)) == title(tab)


def test_a_link_pasted_with_the_chats_words_opens_as_if_tapped():
    pasted = f"#match on! {ADDRESS}{LINK} {' '.join(sent_by(play_games(ben(), 2)))} Your go."
    tab = tab_at(WIN, 6).click("join").submit(code=pasted).reload()
    assert title(tab.answer(1))[0] == "Game 3 with Ana"


def test_a_link_that_counts_every_game_of_a_match_shows_the_last_ones_ending():
    tab = (
        Browser()
        .open(link(0, MAX_GAMES, 0), settled=False)
        .send("Clicked", action="side", value="0")
    )
    tab.run_until(lambda: tab.screen.phase == "over")
    assert tab.screen.card == rolls_of(MAX_GAMES - 1, 0)


@pytest.mark.parametrize(
    ("sample", "games"),
    [("invitation-v2.txt", [0, 0]), ("reply-v3.txt", [0, 2]), ("reply-v5.txt", [2, 3])],
)
def test_the_frozen_links_of_every_format_open(sample, games):
    text = (SAMPLES / sample).read_text(encoding="utf-8").strip()
    for side in (0, 1):
        tab = Browser().open(text[text.index("#") :]).answer(side)
        assert title(tab)[0].startswith(f"Game {games[side] + 1} ")


def test_the_frozen_save_with_two_places_knows_them_both():
    browser = Browser()
    browser.stored[f"match:{MATCH}"] = (SAMPLES / "save-v5.json").read_text(encoding="utf-8")
    assert choices(browser.open(LINK).click("names")) == [
        "Ana I started the match Continue with game 6",
        "Ben I was invited Continue with game 2",
    ]


@pytest.mark.parametrize(
    ("end", "said"),
    [
        ("&played=1", "is cut short: it does not say who sent it"),
        ("&seen=4&pla", "is cut short: it does not say who sent it"),
        ("&played=1&from=2", "is cut short or damaged: its “from” cannot be read"),
        ("&played=-1&from=1", "is cut short or damaged: its “played” cannot be read"),
        ("&seen=x&played=1&from=1", "is cut short or damaged: its “seen” cannot be read"),
        ("&played=10001&from=1", "counts more than 10,000 games, and no match is that long"),
        (
            f"&seen={'9' * 5000}&played=1&from=1",
            "counts more than 10,000 games, and no match is that long",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_link_gets_its_cause_and_changes_no_match(end, said):
    tab = ana().play(2)
    before = tab.browser.stored[f"match:{MATCH}"]
    assert tab.go_to(f"#match={MATCH}{end}").screen.details == [f"This link {said}."]
    too_long = tab.screen.alerts[0].startswith("A match can’t have more than 10,000 games.")
    assert too_long == ("10,000" in said)
    assert tab.browser.stored[f"match:{MATCH}"] == before
