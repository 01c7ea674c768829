"""Two devices, one link, and no word between them."""

import json

import pytest
from hypothesis import given, settings

from chicago.match import MAX_GAMES
from tests.app.match.support import LINK, NO_GAMES, ana, ben, inviting, link_in, play_games, title
from tests.app.support import HOW_TO_PLAY, tab_at
from tests.games import SAMPLES, WIN
from tests.matches import MATCH, match_record, rolls_of, seed_of, winner_of
from tests.rules.strategies import seeds
from tests.rules.support import AWKWARD_NAMES, record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS


@settings(max_examples=settings().max_examples // 8)
@given(seeds)
def test_both_agree_on_every_die_the_winner_and_the_score_for_any_seed(seed):
    sender = inviting(seed).give_names("Ana", "Ben")
    tabs = [sender, ben(link_in(sender))]
    sender.escape()
    won = [0, 0]
    for game in range(2):
        won[winner_of(game, 0, seed)] += 1
        tabs[1] = tabs[1].press("roll")
        tabs[1] = tabs[1].run_until(lambda: tabs[1].screen.all(".airborne")).reload()
        for side, tab in enumerate(tabs):
            assert title(tab)[0] == f"Game {game + 1} with {('Ben', 'Ana')[side]}"
            assert tab.play().screen.card == rolls_of(game, side, seed)
            assert tab.screen.winner == winner_of(game, side, seed)
            scores = [f"Ana {won[0]}", f"Ben {won[1]}"][:: -1 if side else 1]
            assert tab.screen.text("#running") == f"Games won: {', '.join(scores)}"
        assert tabs[0].screen.game_id == tabs[1].screen.game_id
        for tab in tabs:
            tab.click("new-game")


def test_an_invitation_needs_no_name_and_follows_those_that_are_typed():
    tab = inviting()
    assert (link_in(tab), tab.fragment) == (f"#match={MATCH}{NO_GAMES}", f"#match={MATCH}")
    assert title(tab) == ["Game 1 with a friend", "Match tied 0–0"]
    assert tab.screen.attribute("#send", "data-shares").startswith(
        "Play the dice game Chicago with me"
    )
    assert link_in(tab.give_names("Ana", "Ben")) == LINK
    assert tab.screen.attribute("#send", "data-shares").splitlines() == [
        "Ana invites you to play Chicago: two dice, eleven rounds, under a minute.",
        ADDRESS + LINK,
    ]
    assert link_in(tab.escape().click("invitation")) == LINK
    assert tab.escape().click("leave").click("invite").screen.names == ["Ana", "Friend"]


def test_a_name_past_the_limit_leaves_the_link_as_it_was():
    tab = inviting().give_names("Ana", "Ben").give_names("Ana", "x" * 65)
    assert tab.screen.alerts == [
        "That name is too long. It has 65 characters, and the limit is 64."
    ]
    assert link_in(tab) == LINK
    assert tab.screen.all("[hidden] #send")
    assert tab.give_names("Ana", "x").screen.all("[role=alert], [hidden] #send") == []


def test_a_second_tap_on_invite_starts_no_second_match():
    tab = Browser(WIN, {"seed": MATCH}).open().press("invite").press("invite").settle()
    assert [key for key in tab.browser.stored if "match" in key] == [f"match:{MATCH}"]


@pytest.mark.parametrize(
    ("link", "who", "names"),
    [(LINK, "Ana", ["Ben", "Ana"]), (f"#match={MATCH}", "A friend", ["You", "Friend"])],
)
def test_the_friend_sees_the_challenge_once_they_have_answered(link, who, names):
    screen = ben(link).screen
    assert screen.text("#stakes") == f"{who} invited you to play. {HOW_TO_PLAY}".replace("\n", " ")
    assert (screen.names, screen.phase, screen.dialogs) == (names, "waiting", [])


def test_the_other_seat_is_never_said_to_be_there():
    tab = ben().press("roll")
    tab.run_until(lambda: tab.screen.attribute("#table", "data-turn") == "1")
    assert tab.screen.text("#stakes") == "Ana’s dice roll automatically."


def test_the_score_waits_for_the_last_dice_and_the_next_game_needs_no_link():
    tab = ben().play(20).press("roll")
    tab.run_until(lambda: tab.screen.all("#dice-1 .airborne"))
    assert title(tab) == ["Game 1 with Ana", "Match tied 0–0"]
    assert title(tab.settle()) == ["Game 1 with Ana", "You lead 1–0"]
    assert tab.screen.text("#roll") == "Play game 2"
    assert title(tab.wait_for_timers().click("next")) == ["Game 2 with Ana", "You lead 1–0"]
    assert title(play_games(ana(), 1)) == ["Game 2 with Ben", "You are behind 0–1"]


def test_only_the_winners_own_phone_cheers():
    moods = [tab.play().screen.attribute("#table", "data-mood") for tab in (ana(), ben())]
    assert moods == ["quiet", "cheer"]


def test_no_game_of_a_match_can_be_skipped():
    tab = ben().play(4)
    assert not tab.screen.all('[data-action="new-game"]')
    tab.send("Clicked", action="new-game")
    tab.send("Clicked", action="confirm", value="ConfirmLeaving").settle()
    assert (tab.screen.card, tab.screen.dialogs) == (rolls_of(0, 1)[:4], [])


@pytest.mark.parametrize("side", [0, 1])
def test_the_link_goes_on_where_this_device_left_off_and_on_its_side(side):
    tab = play_games((ana, ben)[side](), 1).play(6).click("leave")
    assert tab.browser.open(LINK).screen.card == rolls_of(1, side)[:6]


def test_the_players_own_game_waits_untouched():
    tab = tab_at(WIN, 6)
    before = tab.browser.stored["game"], tab.browser.preview
    play_games(tab.go_to(LINK).answer(1), 1).play(2)
    assert (tab.browser.stored["game"], tab.browser.preview) == before
    assert (tab.click("leave").screen.card, tab.fragment) == (WIN["rolls"][:6], "")
    assert tab.go_to(LINK).go_to("").screen.card == WIN["rolls"][:6]
    assert tab.screen.all('[data-action="leave"], [data-match]') == []


def test_two_tabs_share_a_match_and_a_third_keeps_its_own_game():
    first = ben()
    second, own = first.browser.open(LINK), first.browser.open().play(2)
    second.settle().hears_other_tabs = False
    play_games(first, 1).play(4)
    assert second.click("roll").screen.card == rolls_of(1, 1)[:4]
    assert own.settle().screen.card == WIN["rolls"][:2]
    assert first.browser.archived == {seed_of(0): 22}


def test_names_can_be_given_before_any_game_of_a_match():
    tab = play_games(ben(f"#match={MATCH}"), 1).click("names")
    assert tab.screen.texts("#dialogs dialog label") == ["Your name", "Your friend’s name"]
    assert title(tab.give_names("Ben", "Ana")) == ["Game 2 with Ana", "You lead 1–0"]
    assert tab.click("history").screen.texts(".rivals button")[0].startswith("Ana You lead 1–0")


def test_a_link_that_is_sent_again_fills_in_only_the_names_that_were_missing():
    tab = ben(f"#match={MATCH}&b=Benny").play(2).go_to(LINK)
    assert (tab.reload().screen.names, len(tab.screen.card)) == (["Benny", "Ana"], 2)


def test_a_screen_reader_hears_the_challenge_the_game_and_the_score():
    tab = ben()
    challenge = f"Ana invited you to play.\n{HOW_TO_PLAY}"
    assert tab.said == [f"Game 1 with Ana. The match is tied at 0–0. {challenge}"]
    assert (
        tab.play().said[-1] == "Ben wins by 10. The winner hit 4, 6 and 9. You lead the match 1–0."
    )
    assert tab.click("new-game").said == [f"Game 2 with Ana. You lead the match 1–0. {HOW_TO_PLAY}"]


def test_a_form_for_one_kind_of_game_cannot_seat_another():
    tab = Browser(WIN).open().click("names").go_to(LINK)
    tab.answer(1).send("Submitted", action="names", fields={"seat-0": "Cy"})
    assert tab.send("Clicked", action="friend", value="bot").settle().screen.names == ["Ben", "Ana"]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_on_both_devices(name):
    sender = inviting().give_names(name, "Raj")
    friend = ben(link_in(sender)).play(2).click("history")
    assert friend.screen.names == ["Raj", name]
    assert friend.screen.all(".rivals bdi")[0].text() == name
    assert sender.screen.all("img") == friend.screen.all("img") == []


@pytest.mark.parametrize("link", ["#match", "#match=", LINK[:30], LINK.replace("6a3", "6z3")])
def test_a_bad_link_says_why_and_changes_nothing(link):
    tab = tab_at(WIN, 6).go_to(LINK).answer(1).play(2)
    before = dict(tab.browser.stored)
    assert tab.go_to(link).screen.alerts[0].startswith("This link is incomplete or damaged.")
    assert tab.screen.details[0].startswith(
        ("This invitation is cut short: ", "This invitation is damaged: ")
    )
    assert (tab.screen.card, tab.fragment, tab.browser.stored) == (WIN["rolls"][:6], "", before)


def test_a_name_is_not_taken_for_the_kind_of_link():
    assert ben(f"#match={MATCH}&a=replay").screen.names == ["You", "replay"]


def test_with_storage_blocked_a_match_plays_and_says_that_it_is_not_saved():
    browser = Browser()
    browser.block_storage()
    tab = play_games(browser.open(LINK).answer(1), 1)
    assert title(tab) == ["Game 2 with Ana", "You lead 1–0"]
    assert "won’t be saved" in tab.screen.alerts[0]


@pytest.mark.parametrize(
    "save", ["{", record_of(), match_record(match="1" * 32), match_record(MAX_GAMES)]
)
def test_a_matchs_save_that_cannot_be_used_is_set_aside(save):
    browser = Browser()
    text = browser.stored[f"match:{MATCH}"] = save if save == "{" else json.dumps(save)
    tab = browser.open(LINK).answer(1).play(2)
    assert tab.screen.alerts[0].startswith("Your saved game could not be opened")
    assert (text in browser.stored.values(), tab.screen.card) == (True, rolls_of(0, 1)[:2])


def test_the_frozen_save_of_format_2_resumes():
    browser = Browser()
    browser.stored[f"match:{MATCH}"] = (SAMPLES / "save-v2.json").read_text(encoding="utf-8")
    tab = browser.open(f"#match={MATCH}")
    assert (title(tab), tab.screen.card) == (
        ["Game 3 with Ana", "Match tied 1–1"],
        rolls_of(2, 1)[:8],
    )


def test_the_address_follows_a_name_that_is_cleared():
    tab = inviting().give_names("Ana", "Ben").give_names("Ana", "")
    assert tab.fragment == f"#match={MATCH}&a=Ana&end=1"
    assert tab.reload().screen.names == ["Ana", "Friend"]


def test_a_match_is_announced_once_its_invitation_has_closed():
    tab = inviting().give_names("Ana", "Ben")
    assert tab.said == []
    assert tab.escape().said == [f"Game 1 with Ben. The match is tied at 0–0. {HOW_TO_PLAY}"]
    assert len(tab.click("fair").escape().said) == 1


@pytest.mark.parametrize("action", ["new-game", "next"])
def test_a_replay_from_the_history_leads_back_to_the_match(action):
    tab = play_games(ben(), 1).play(4)
    tab.click("history").click("replay").click("history").click("replay").play().wait_for_timers()
    address = f"#match={MATCH}&seen=1&played=0&from=0"
    assert (tab.screen.text("#roll"), tab.fragment) == ("Back to the match", address)
    assert tab.click(action).screen.card == rolls_of(1, 1)[:4]


def test_a_change_made_during_such_a_replay_stands():
    tab = play_games(ben(), 1).click("history").click("replay").click("history")
    tab.click("rename").give_names("Ben", "").escape()
    assert tab.reload().screen.names == ["Ben", "Friend"]
    tab = tab.browser.open(tab.fragment).click("history").click("replay").click("history")
    tab.click("remove").click("confirm").escape().click("new-game")
    assert (tab.screen.names, tab.screen.all("#who *"), tab.fragment) == (["You", "Bot"], [], "")


def calls_during(tab, action):
    calls, call = [], tab.call
    tab.call = lambda question: calls.append(question) or call(question)
    action()
    return calls


def test_a_roll_carries_no_other_match():
    sizes = []
    for count in (0, 1000):
        tab = ben()
        for seed in (f"{n:032x}" for n in range(count)):
            tab.browser.stored[f"match:{seed}"] = json.dumps(match_record(rolled=0, match=seed))
        tab.click("history").escape()
        sizes.append([len(call) for call in calls_during(tab, lambda tab=tab: tab.play())[:22]])
    assert len(sizes[0]) == 22
    assert sizes[0] == pytest.approx(sizes[1], abs=20)


def test_a_long_match_is_scored_over_many_short_calls_and_can_be_played_meanwhile():
    seed, browser = "5" * 32, Browser()
    browser.stored[f"match:{seed}"] = json.dumps(match_record(1000, rolled=0, match=seed))
    tab = browser.open(f"#match={seed}", settled=False)
    tab.run_until(lambda: tab.screen.game_id)
    assert (title(tab), tab.said) == (["Game 1,001 with Ana", "Counting…"], [])
    tab.press("roll").run_until(lambda: len(tab.screen.card) == 2)
    assert title(tab)[1] == "Counting…"
    won = [winner_of(game, 1, seed) for game in range(1000)].count(0)
    assert title(tab.settle())[1].endswith(f" {won}–{1000 - won}")
    assert f" {won}–{1000 - won}." in tab.said[-1]
    assert len(tab.effects("Sleep")) == 4
