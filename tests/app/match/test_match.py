"""Two devices, one link, and no word between them."""

import csv
import io
import json

import pytest
from hypothesis import given, settings

from chicago.match import MAX_GAMES
from tests.app.browser import ADDRESS, Browser
from tests.app.support import backup_of, exported, history_with, imported, tab_at
from tests.games import LOSS, SAMPLES, WIN
from tests.matches import MATCH, match_record, rolls_of, seed_of, winner_of
from tests.rules.strategies import seeds
from tests.rules.support import AWKWARD_NAMES, record_of

LINK = f"#match={MATCH}&a=Ana&b=Ben&end=1"


def inviting(seed=MATCH):
    return Browser(WIN, {"seed": seed}).open().click("invite")


def link_in(tab):
    return tab.screen.attribute("[data-link]", "data-link").removeprefix(ADDRESS)


def ana(seed=MATCH):
    return inviting(seed).give_names("Ana", "Ben").escape()


def ben(link=LINK):
    return Browser(WIN).open(link)


def play_games(tab, count):
    for _ in range(count):
        tab.play().click("new-game")
    return tab


def title(tab):
    return tab.screen.texts("h1 > *")


@settings(max_examples=12)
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
    assert link_in(tab) == tab.fragment == f"#match={MATCH}"
    assert title(tab) == ["Game 1 with a friend", "Level at 0–0"]
    assert tab.screen.attribute("#send", "data-shares").startswith("Play me at Chicago")
    assert link_in(tab.give_names("Ana", "Ben")) == LINK
    assert tab.screen.attribute("#send", "data-shares").splitlines() == [
        "Ana challenges you to Chicago: two dice, eleven rounds, under a minute.",
        ADDRESS + LINK,
    ]
    assert link_in(tab.escape().click("link")) == LINK
    assert tab.escape().click("leave").click("invite").screen.names == ["Ana", "Friend"]


def test_a_name_past_the_limit_leaves_the_link_as_it_was():
    tab = inviting().give_names("Ana", "Ben").give_names("Ana", "x" * 65)
    assert tab.screen.alerts == ["A name can have 64 characters at most, and one has 65."]
    assert link_in(tab) == LINK
    assert tab.give_names("Ana", "x").screen.alerts == []


def test_a_second_tap_on_invite_starts_no_second_match():
    tab = Browser(WIN, {"seed": MATCH}).open().press("invite").press("invite").settle()
    assert [key for key in tab.browser.stored if "match" in key] == [f"match:{MATCH}"]


@pytest.mark.parametrize(
    ("link", "who", "names"),
    [(LINK, "Ana", ["Ben", "Ana"]), (f"#match={MATCH}", "A friend", ["You", "Friend"])],
)
def test_the_friend_sees_the_challenge_with_no_form_in_the_way(link, who, names):
    screen = ben(link).screen
    assert screen.text("#stakes") == f"{who} challenges you. Roll the target to score it."
    assert screen.text(".seating p") == "You both play the same game, each in your own time."
    assert (screen.names, screen.phase, screen.all("dialog")) == (names, "waiting", [])


def test_the_other_seat_is_never_said_to_be_there():
    tab = ben().press("roll")
    tab.run_until(lambda: tab.screen.attribute("#table", "data-turn") == "1")
    assert tab.screen.text("#stakes") == "Ana’s dice roll by themselves."


def test_the_score_waits_for_the_last_dice_and_the_next_game_needs_no_link():
    tab = ben().play(20).press("roll")
    tab.run_until(lambda: tab.screen.all("#dice-1 .airborne"))
    assert title(tab) == ["Game 1 with Ana", "Level at 0–0"]
    assert title(tab.settle()) == ["Game 1 with Ana", "You lead 1–0"]
    assert tab.screen.text("#roll") == "Play game 2"
    assert title(tab.wait_for_timers().click("next")) == ["Game 2 with Ana", "You lead 1–0"]
    assert title(play_games(ana(), 1)) == ["Game 2 with Ben", "You trail 0–1"]


def test_only_the_winners_own_phone_cheers():
    moods = [tab.play().screen.attribute("#table", "data-mood") for tab in (ana(), ben())]
    assert moods == ["quiet", "cheer"]


def test_no_game_of_a_match_can_be_skipped():
    tab = ben().play(4)
    assert "disabled" in tab.screen.control("new-game")
    tab.click("new-game").send("Clicked", action="confirm", value="ConfirmLeaving").settle()
    assert (tab.screen.card, tab.screen.all("dialog")) == (rolls_of(0, 1)[:4], [])


@pytest.mark.parametrize("side", [0, 1])
def test_the_link_goes_on_where_this_device_left_off_and_on_its_side(side):
    tab = play_games((ana, ben)[side](), 1).play(6).click("leave")
    assert tab.browser.open(LINK).screen.card == rolls_of(1, side)[:6]


def test_the_players_own_game_waits_untouched():
    tab = tab_at(WIN, 6)
    before = tab.browser.stored["game"], tab.browser.preview
    play_games(tab.go_to(LINK), 1).play(2)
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
    assert tab.screen.texts("dialog label") == ["Your name", "Their name"]
    assert title(tab.give_names("Ben", "Ana")) == ["Game 2 with Ana", "You lead 1–0"]
    assert tab.click("history").screen.text(".rivals button").startswith("Ana 1 won, 0 lost")


def test_a_link_that_is_sent_again_fills_in_only_the_names_that_were_missing():
    tab = ben(f"#match={MATCH}&b=Benny").play(2).go_to(LINK)
    assert (tab.reload().screen.names, len(tab.screen.card)) == (["Benny", "Ana"], 2)


def test_a_sender_on_a_new_device_can_take_their_own_side_and_give_it_back():
    tab = ben().click("names")
    assert tab.screen.texts(".beside > *") == [
        *("This device plays as the one who was invited.", "I sent the link")
    ]
    assert tab.click("side").screen.names == ["Ana", "Ben"]
    assert tab.click("names").click("side").screen.names == ["Ben", "Ana"]
    tab = tab.click("names").click("side").reload()
    assert tab.play(2).screen.card == rolls_of(0, 0)[:2]


def test_a_side_cannot_change_once_another_tab_has_rolled():
    tab = ben().click("names")
    tab.browser.open(LINK).play(2)
    assert tab.click("side").screen.alerts == ["Seats can change only before the first roll."]
    assert tab.screen.card == rolls_of(0, 1)[:2]


def test_a_screen_reader_hears_the_challenge_the_game_and_the_score():
    tab = ben()
    challenge = "Ana challenges you.\nRoll the target to score it."
    assert tab.said == [f"Game 1 with Ana. Level at 0–0. {challenge}"]
    assert tab.play().said[-1] == "Ben wins by 10. Hits on 4, 6 and 9 did it. You lead 1–0."
    assert tab.click("new-game").said == [
        "Game 2 with Ana. You lead 1–0. Roll the target to score it."
    ]


def test_a_form_for_one_kind_of_game_cannot_seat_another():
    tab = Browser(WIN).open().click("names").go_to(LINK).give_names("Cy")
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
    tab = tab_at(WIN, 6).go_to(LINK).play(2)
    before = dict(tab.browser.stored)
    [alert] = tab.go_to(link).screen.alerts
    assert alert.startswith(("This invitation is cut short: ", "This invitation is damaged: "))
    assert (tab.screen.card, tab.fragment, tab.browser.stored) == (WIN["rolls"][:6], "", before)


def test_a_name_is_not_taken_for_the_kind_of_link():
    assert ben(f"#match={MATCH}&a=replay").screen.names == ["You", "replay"]


def test_with_storage_blocked_a_match_plays_and_says_that_it_is_not_saved():
    browser = Browser()
    browser.block_storage()
    tab = play_games(browser.open(LINK), 1)
    assert title(tab) == ["Game 2 with Ana", "You lead 1–0"]
    assert "won’t be saved" in tab.screen.alerts[0]


@pytest.mark.parametrize(
    "save", ["{", record_of(), match_record(match="1" * 32), match_record(MAX_GAMES)]
)
def test_a_matchs_save_that_cannot_be_used_is_set_aside(save):
    browser = Browser()
    text = browser.stored[f"match:{MATCH}"] = save if save == "{" else json.dumps(save)
    tab = browser.open(LINK).play(2)
    assert tab.screen.alerts[0].startswith("Your saved game could not be opened")
    assert (text in browser.stored.values(), tab.screen.card) == (True, rolls_of(0, 1)[:2])


def test_the_frozen_save_of_format_2_resumes():
    browser = Browser()
    browser.stored[f"match:{MATCH}"] = (SAMPLES / "save-v2.json").read_text(encoding="utf-8")
    tab = browser.open(f"#match={MATCH}")
    assert (title(tab), tab.screen.card) == (
        ["Game 3 with Ana", "Level at 1–1"],
        rolls_of(2, 1)[:8],
    )


class TestTheHistory:
    def test_lists_each_rival_and_one_tap_goes_back_to_their_match(self):
        tab = play_games(ben(), 3).play(2).go_to(f"#match={'1' * 32}&a=Cy").click("leave")
        rivals = tab.click("history").screen.texts(".rivals button")
        assert sorted(rivals) == ["Ana 2 won, 1 lost Play game 4", "Cy 0 won, 0 lost Play game 1"]
        screen = tab.click("rival", MATCH).screen
        assert (screen.card, screen.all("dialog"), tab.fragment) == (rolls_of(3, 1)[:2], [], LINK)

    def test_leaves_out_an_invitation_with_no_name_and_no_roll(self):
        assert inviting().escape().click("history").screen.all(".rivals li") == []

    @pytest.mark.parametrize("side", [0, 1])
    def test_moves_to_another_device_with_its_side_and_its_place(self, side):
        games = exported(play_games((ana, ben)[side](), 2).click("history"))
        assert {game["version"] for game in games} == {2}
        tab = history_with(*games)
        assert exported(tab) == games
        assert tab.screen.text(".rivals button").endswith("1 won, 1 lost Back to the match")
        tab = tab.browser.open(LINK).click("new-game").play(2)
        assert tab.screen.card == rolls_of(2, side)[:2]

    def test_gives_a_sender_their_side_back_if_the_link_was_opened_before_the_import(self):
        tab = ben().click("history")
        imported(tab, backup_of([match_record(0, side=0, names=("Ana", "Ben"))]))
        assert (tab.screen.names, tab.screen.card) == (["Ana", "Ben"], rolls_of(0, 0))

    def test_restores_every_match_with_one_rival(self):
        tab = history_with(match_record(0, side=0), match_record(1, side=0, match="1" * 32))
        assert len(tab.screen.all(".rivals li")) == 1
        assert tab.browser.open(LINK).screen.card == rolls_of(0, 0)

    def test_keeps_the_game_played_here_over_the_other_sides_copy(self):
        tab, theirs = ben().play(2).click("history"), match_record(0, 0, names=("Ana", "Ben"))
        imported(tab, backup_of([theirs]))
        imported(tab.escape().play().click("history"), backup_of([theirs]))
        assert tab.screen.texts(".rivals button") == ["Ana 1 won, 0 lost Back to the match"]

    def test_says_why_a_match_cannot_go_on(self):
        screen = history_with(match_record(MAX_GAMES)).click("rival").screen
        assert (screen.alerts, screen.all("[data-match]")) == (
            ["A match ends after 10,000 games."],
            [],
        )

    def test_lists_no_rival_after_a_clearing_until_they_are_played_again(self):
        tab = ben().play(2).click("leave").click("history").click("clear").click("confirm")
        assert tab.screen.all(".rivals li") == []
        assert tab.escape().go_to(LINK).play().click("history").screen.texts(".rivals b") == ["Ana"]

    def test_brings_the_match_on_the_table_level_with_an_import(self):
        tab = ben().play(2).click("history")
        imported(tab, backup_of([match_record(0), match_record(1, rolled=6)]))
        assert tab.screen.card == rolls_of(1, 1)[:6]

    def test_keeps_this_side_when_the_other_sides_backup_comes(self):
        tab = ben().play(2).click("history")
        imported(tab, backup_of([match_record(3, side=0, names=("Ana", "Ben"))]))
        assert tab.reload().screen.card == rolls_of(0, 1)[:2]

    @pytest.mark.parametrize("side", [0, 1])
    def test_shows_luck_and_rows_from_the_side_that_played(self, side):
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

    def test_keeps_a_matchs_games_out_of_the_figures_against_the_bot(self):
        screen = history_with(record_of(LOSS), match_record(0)).screen
        assert screen.texts(".figures dd")[:2] == ["0", "1"]
        assert sorted(screen.texts(".pairs button")) == ["Match with Ana", "You v Bot"]

    @pytest.mark.parametrize("side", [0, 1])
    def test_replays_checks_and_shares_a_game_as_it_was_seen(self, side, capsys):
        tab = history_with(match_record(1, side)).click("check")
        exec(tab.screen.all("#recipe")[0].text(), {})
        printed = [line.split()[2:] for line in capsys.readouterr().out.splitlines()[1:]]
        assert [[int(die) for die in dice] for dice in printed] == rolls_of(1, side)
        before = dict(tab.browser.stored)
        screen = tab.escape().click("replay").play().screen
        assert (screen.card, tab.browser.stored) == (rolls_of(1, side), before)
        link = screen.control("share")["data-shares"].splitlines()[-1]
        assert MATCH not in link
        assert ben(link.removeprefix(ADDRESS)).play().screen.card == rolls_of(1, side)

    def test_hides_the_seed_of_a_matchs_game_that_is_under_way(self):
        tab = history_with(match_record(0, rolled=4)).click("check")
        assert tab.screen.all("[data-seed]") == []

    def test_is_cleared_for_good_and_the_sender_stays_the_sender(self):
        tab = ana().play().click("history").click("clear").click("confirm")
        assert (tab.screen.all(".rivals li"), title(tab)[0]) == ([], "Game 2 with Ben")
        tab = tab.reload().play(2)
        assert (tab.screen.card, tab.browser.archive) == (rolls_of(1, 0)[:2], {})

    def test_takes_the_frozen_backup_of_format_2(self):
        tab = Browser().open().click("history")
        assert imported(tab, (SAMPLES / "backup-v2.json").read_bytes()).startswith("Added 4 games.")
        assert tab.screen.texts(".rivals b") == ["=1+1, שרה 🎲", "Ana"]
