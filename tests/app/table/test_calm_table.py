"""What the table shows a new player, what lies under its two menus, and how a game ends."""

import re

import pytest

from chicago.odds import chance_of_total
from tests.app.support import tab_at
from tests.games import GOALLESS, LOSS, WIN
from tests.matches import MATCH
from tests.rules.support import people
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

HOW_TO_PLAY = "Roll two dice that add up to 2. If you do, it’s a hit: 2 points."
ON_THE_TABLE = ".tools > *, #stage button, .foot button"


def menus(tab):
    return [tab.screen.texts(f"#{menu} .body button") for menu in ("menu", "opponent")]


def test_the_first_screen_has_five_controls_and_says_how_to_play():
    screen = Browser().open().screen
    assert screen.texts(ON_THE_TABLE) == ["Rules", "Sound", "Menu", "Play a friend", "Roll"]
    assert screen.text("#stakes") == HOW_TO_PLAY


def test_all_else_is_under_the_two_menus():
    tab = Browser().open()
    assert menus(tab) == [
        ["New game", "History", "Odds", "Are the dice fair?", "For teachers"],
        [
            *("Play a friend on this device", "Invite a friend by link"),
            *("Your name", "Enter a code or link"),
        ],
    ]
    assert tab.screen.all('#menu select[data-action="language"]')


@pytest.mark.parametrize(
    ("link", "own_items"),
    [
        (f"#match={MATCH}", ["Send to your friend", "Your names"]),
        ("#class=123455&pupil=7", ["Change your number"]),
    ],
)
def test_a_match_and_a_class_have_the_same_bar_and_offer_the_next_game_at_the_end(link, own_items):
    tab = Browser().open(link)
    tab = tab.answer(1) if "match" in link else tab
    assert tab.screen.texts(ON_THE_TABLE) == ["Rules", "Sound", "Menu", "Players", "Roll"]
    assert HOW_TO_PLAY in tab.screen.text("#stakes")
    assert menus(tab) == [
        ["History", "Odds", "Are the dice fair?", "For teachers"]
        if "match" in link
        else ["History", "Are the dice fair?"],
        [*own_items, "Enter a code or link", "Back to your own game"],
    ]
    assert menus(tab.play())[0][0] == "Play game 2"


def test_dice_that_wait_have_no_faces():
    for tab in (Browser().open(), tab_at(WIN, 4), tab_at(WIN, 5, seats=people("Ann", "Raj"))):
        assert len(tab.screen.all('[data-hand="ready"] .die')) == 2
        assert not tab.screen.all('[data-hand="ready"] :is([data-face], [data-value])')


def test_the_only_numbers_on_a_players_row_are_their_points():
    screen = tab_at(WIN).screen
    for seat, total in enumerate(WIN["totals"]):
        seen = screen.texts(f"#rounds tr:nth-child({seat + 2}) td > :not(.unseen)")
        assert len(seen) == 11
        assert sum(int(text) for text in seen if text) == total


def test_one_chance_at_most_is_shown_and_only_once_someone_has_hit():
    tab, shown = Browser(WIN).open(), []
    for _ in range(11):
        text = " ".join(tab.screen.texts(":is(#stage, .chance:not(.even), #card) *:not(:has(*))"))
        shown.append(len(re.findall("%", text)))
        tab.click("roll")
    assert shown == [0] * 3 + [1] * 8


def test_an_ending_offers_three_things():
    screen = tab_at(WIN).screen
    assert screen.texts("#stage button, #roll") == ["Share", "Challenge a friend", "Play again"]


def test_a_challenge_from_an_ending_starts_a_match_and_keeps_the_game():
    tab = tab_at(WIN).click("invite")
    assert tab.screen.attribute("#invitation", "data-link").startswith(f"{ADDRESS}#match=")
    assert tab.escape().click("leave").screen.card == WIN["rolls"]


def test_whoever_scored_nothing_hears_that_it_is_normal():
    normal = "Scoring 0 is normal: it happens to a player in 1 game out of 3."
    assert chance_of_total(0) == pytest.approx(1 / 3, abs=0.02)
    assert tab_at(GOALLESS).screen.text("#story").endswith(normal)
    assert normal not in tab_at(WIN).screen.text("#story")
    tab = Browser().open()
    totals = [
        (tab.play().screen.totals, tab.screen.text("#story"), tab.click("new-game"))
        for _ in range(20)
    ]
    assert {(own == 0, normal in story) for (own, _), story, _ in totals} == {
        (True, True),
        (False, False),
    }


def test_taps_that_go_on_never_skip_an_ending_and_one_after_a_pause_starts_the_next_game():
    tab = tab_at(WIN, 20, LOSS).play()
    for _ in range(5):
        # The timers that were running at the last tap end only after this one.
        earlier = list(tab.timers)
        tab.click("next")
        later, tab.timers = tab.timers[len(earlier) :], earlier
        tab.wait_for_timers().timers = later
        assert tab.screen.control("next")["aria-disabled"] == "true"
    assert tab.screen.game_id == WIN["id"]
    assert tab.wait_for_timers().click("next").screen.game_id == LOSS["id"]


def test_the_buttons_of_an_ending_stand_for_the_big_one_until_the_tapping_has_stopped():
    tab = tab_at(WIN, 20).play()
    assert len(tab.screen.all('.sharing [data-instead="roll"][aria-disabled]')) == 2
    assert not tab.wait_for_timers().screen.all("[data-instead], .sharing [aria-disabled]")


def test_a_name_given_at_an_ending_leaves_it_on_show_and_goes_into_the_shared_text():
    screen = tab_at(WIN).click("names").give_names("Ana").screen
    assert (screen.game_id, screen.winner) == (WIN["id"], 0)
    assert "Ana" in screen.control("share")["data-shares"]


def test_choosing_a_friend_while_the_last_dice_move_leaves_the_ending_on_show():
    tab = tab_at(WIN, 20, LOSS).press("roll").click("friend")
    assert (tab.screen.game_id, tab.screen.winner) == (WIN["id"], 0)


@pytest.mark.parametrize(("chosen", "rolls"), [(None, 2), ("friend", 0)])
def test_a_kept_roll_waits_for_the_rules_or_a_menu_to_close_unless_another_tap_comes(chosen, rolls):
    tab = Browser(WIN).open()
    tab.is_menu_open = True
    assert tab.click("roll").wait_for_timers().screen.card == []
    tab.is_menu_open = False
    if chosen:
        tab.click(chosen)
    assert tab.wait_for_timers().screen.card == WIN["rolls"][:rolls]


def test_a_running_replay_offers_the_invitation_and_the_field_in_the_menu():
    screen = Browser().open(f"#replay={WIN['seed']}").screen
    assert len(screen.all('#menu :is([data-action="invite"], [data-action="join"])')) == 2


def test_a_pause_does_not_cut_short_the_first_sight_of_an_ending():
    tab = tab_at(WIN, 20, LOSS).play()
    shown, pause = tab.click("next").timers
    assert pause["request"]["ms"] < shown["request"]["ms"]
    tab.timers = [pause]
    assert tab.wait_for_timers().screen.control("next")["aria-disabled"] == "true"


@pytest.mark.parametrize(
    ("names", "title", "whose"),
    [("&a=Ana", "Ana against Bot", "Ana’s"), ("", "Player against Bot", "a friend’s")],
)
def test_a_shared_result_says_whose_game_it_is_and_leads_to_playing(names, title, whose):
    tab = Browser(LOSS).open(f"#replay={WIN['seed']}{names}")
    assert tab.screen.texts("#bar h1, #stakes, #side") == [
        f"Replay {title}",
        f"This is {whose} game. When two dice add up to the target, that’s a hit.",
        "Play your own game",
    ]
    assert tab.click("new-game").screen.game_id == LOSS["id"]


def test_a_replay_waits_while_a_menu_or_the_rules_are_open():
    tab = Browser().open(f"#replay={WIN['seed']}")
    tab.is_menu_open = True
    assert tab.wait_for_timers().wait_for_timers().screen.card == []
    tab.is_menu_open = False
    assert tab.wait_for_timers().screen.card == WIN["rolls"][:2]


@pytest.mark.parametrize(
    ("link", "opened"),
    [
        (f"#replay={WIN['seed']}&a=Ana", "[data-replay]"),
        (f"#match={MATCH}&a=Ana", "#who button"),
        ("#board=123455&pupils=3&games=1", ".classroom"),
        ("#class=123455", "#pupil-number"),
    ],
)
def test_the_field_for_a_code_takes_any_link_with_a_chats_words_around_it(link, opened):
    tab = tab_at(LOSS, 4).click("join").submit(code=f"Look! {ADDRESS}{link} See you.")
    assert tab.screen.all(opened)
    assert not tab.screen.all("#class-code")
    assert "match" in link or tab.reload().screen.all(opened)


def test_a_cut_link_in_that_field_is_refused_there():
    tab = tab_at(LOSS, 4).click("join").submit(code=f"{ADDRESS}#match={MATCH[:14]}")
    assert "cut short" in tab.screen.text("#dialogs [role=alert]")


def test_a_new_notice_is_brought_into_view_once():
    tab = Browser(WIN).open("#replay=cut").click("roll")
    assert [effect["selector"] for effect in tab.effects("ScrollTo")] == ["#notices"]
