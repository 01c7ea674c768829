"""A backup holds every match and every game under way, and an import takes nothing back."""

import json

import pytest

from chicago.match import MAX_GAMES
from tests.app.match.support import (
    LINK,
    NO_GAMES,
    ana,
    backup_from,
    ben,
    choices,
    inviting,
    listed,
    play_games,
    reply_of,
    restored_from,
    standing_in,
    title,
)
from tests.app.support import backup_of, exported, history_with, imported, tab_at
from tests.games import LOSS, SAMPLES, WIN
from tests.matches import MATCH, match_record, rolls_of
from tools.pretend.browser import Browser


def into(tab, backup):
    """Imports it, and leaves the history open."""
    return imported(tab.click("history"), backup)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("games", "rolled"), [(0, 0), (0, 4), (3, 14)])
def test_a_new_browser_goes_on_at_the_same_roll_on_the_same_side(side, games, rolled):
    old = play_games((ana, ben)[side](), games).play(rolled)
    old.go_to(f"#match={MATCH}&played=5&from={1 - side}")
    new = restored_from(backup_from(old))
    assert (new.screen.games, new.screen.all(".sides")) == (games, [])
    new.click("rival", MATCH)
    assert (new.screen.card, title(new)) == (rolls_of(games, side)[:rolled], title(old))
    assert backup_from(new) == backup_from(old)


def test_the_export_and_the_import_say_what_they_hold():
    tab = tab_at(WIN, 6).go_to(LINK).answer(1).click("history").click("export")
    assert tab.screen.text(".outcome p").startswith(
        "The backup includes 1 match. The backup includes your current game."
    )
    new = Browser().open()
    assert into(new, tab.downloads[-1][1].encode()).endswith(
        "Restored 1 match. The unfinished game from the backup is ready to play."
    )
    assert new.reload().screen.card == WIN["rolls"][:6]


def test_an_invitation_with_no_name_is_backed_up():
    tab = restored_from(backup_from(inviting().escape())).click("rival", MATCH)
    assert reply_of(tab) == f"#match={MATCH}{NO_GAMES}"


def test_a_game_that_is_further_on_stays_and_the_backups_goes_into_the_history():
    tab = tab_at(LOSS, 8)
    backup = backup_from(tab_at(WIN, 6))
    said = into(tab, backup)
    assert said.startswith("Added 1 game.")
    assert said.endswith("from the backup is now under “Past games”.")
    assert (tab.screen.card, tab.browser.archived) == (LOSS["rolls"][:8], {WIN["seed"]: 6})
    into(tab.escape().play(), backup)
    assert (tab.screen.card, tab.screen.games) == (WIN["rolls"][:6], 1)


def test_a_shorter_game_under_way_gives_up_the_table_and_is_kept():
    tab = tab_at(LOSS, 2)
    assert into(tab, backup_from(tab_at(WIN, 6))).endswith(
        "ready to play. The game that you had started on this device is now under “Past games”."
    )
    assert (tab.screen.card, tab.browser.archived) == (WIN["rolls"][:6], {LOSS["seed"]: 2})


@pytest.mark.parametrize("link", [LINK, "#class=123455&pupil=7"])
def test_behind_another_kind_of_game_the_own_game_is_said_to_wait(link):
    tab = ben().go_to(link)
    said = into(tab, backup_from(tab_at(WIN, 6)))
    assert said.endswith(
        "To play the unfinished game from the backup, choose “Back to your own game”."
    )
    assert tab.escape().click("leave").screen.card == WIN["rolls"][:6]


def test_behind_an_invitation_that_has_no_answer_yet_it_is_said_to_wait_too():
    assert "Back to your own game" in into(Browser().open(LINK), backup_from(tab_at(WIN, 6)))


def test_the_backups_game_goes_on_under_this_browsers_own_name():
    tab = Browser().open().click("names").give_names("Raj").play(2)
    into(tab, backup_from(tab_at(WIN, 0).click("names").give_names("Maria").play(6)))
    assert (tab.screen.card, tab.screen.names) == (WIN["rolls"][:6], ["Raj", "Bot"])


def test_a_game_that_was_finished_in_the_other_browser_is_finished_here():
    tab = tab_at(WIN, 6)
    into(tab, backup_from(tab_at(WIN)))
    assert (tab.screen.card, tab.screen.games) == (WIN["rolls"], 1)


@pytest.mark.parametrize(("here", "rolled"), [(2, 6), (10, 10), (22, 22)])
def test_of_one_game_the_longer_stays(here, rolled):
    tab = tab_at(WIN, here)
    into(tab, backup_from(tab_at(WIN, 6)))
    assert tab.screen.card == WIN["rolls"][:rolled]


def test_a_game_that_was_finished_since_does_not_come_back():
    tab = tab_at(WIN, 6, LOSS)
    backup = backup_from(tab)
    into(tab.play().click("new-game"), backup)
    assert (tab.browser.saved["seed"], tab.screen.games) == (LOSS["seed"], 1)


def test_a_match_on_the_table_is_moved_on_and_never_back():
    early, late = backup_from(ben().play(4)), backup_from(play_games(ben(), 1).play(6))
    tab = ben().play(2)
    for backup in (late, early):
        into(tab, backup)
        assert tab.escape().screen.card == rolls_of(1, 1)[:6]


@pytest.mark.parametrize("as_released", [False, True], ids=["with saves", "games alone"])
@pytest.mark.parametrize("side", [0, 1])
def test_the_other_sides_backup_asks_who_is_here_and_no_game_is_dropped(side, as_released):
    backup, tab = backup_from(play_games(ana(), 2).play()), play_games(ben(), 1)
    into(tab, backup_of(json.loads(backup)["games"]) if as_released else backup)
    assert choices(tab) == [
        "Ben I was invited Continue with game 2",
        "Ana I started the match Continue with game 4",
    ]
    assert standing_in(tab.answer(side)) == ("Ben You are behind 1–2", "Ana You lead 1–0")[side]
    assert [game["match"]["side"] for game in exported(tab)] == [side] * 3
    assert title(tab)[0] == ("Game 4 with Ben", "Game 2 with Ana")[side]


def test_the_friends_games_never_move_a_player_even_by_way_of_their_own_next_backup():
    tab = play_games(ben(), 1).play(4)
    into(tab, backup_from(play_games(ana(), 4)))
    own = backup_from(tab.escape().escape())
    into(tab, own)
    for each in (tab, restored_from(own).click("rival")):
        assert each.screen.card == rolls_of(1, 1)[:4]
    assert tab.click("remove").click("confirm").browser.archive == {}


def test_ones_own_backup_from_the_other_side_goes_on_at_its_very_roll():
    tab = Browser().open(LINK).answer(0)
    into(tab, backup_from(play_games(ben(), 2).play(6)))
    assert tab.answer(1).screen.card == rolls_of(2, 1)[:6]


def test_each_doubt_is_asked_in_turn_and_one_that_is_closed_keeps_its_side():
    def games(side):
        return [match_record(0, side, match=digit * 32) for digit in "12"]

    tab = history_with(*games(1))
    for _twice in range(2):
        imported(tab, backup_of(games(0)))
    tab.escape().answer(0)
    assert not tab.screen.all(".sides")
    sides = {game["match"]["seed"][0]: game["match"]["side"] for game in exported(tab)}
    assert sides == {"1": 1, "2": 0}


def test_an_older_backup_gives_a_match_its_latest_name():
    tab = history_with(match_record(1, names=("Ben", "Annie")), match_record(0))
    assert listed(tab)[0].startswith("Annie Match tied 1–1")


def test_a_damaged_save_gets_its_cause_and_spoils_no_other():
    backup = json.loads(backup_from(play_games(ben(), 1).play(4)))
    backup["saves"][:0] = [match_record(rolled=99), match_record(MAX_GAMES), 7]
    tab = restored_from(json.dumps(backup).encode())
    assert tab.screen.details == [
        'Save 1: "rolled" is 99, but this game ends after 22 rolls.',
        "Save 2: A match ends after 10,000 games.",
        "Save 3: A record is a JSON object, not 7.",
    ]
    assert tab.click("rival").screen.card == rolls_of(1, 1)[:4]


def test_the_frozen_backup_of_format_2_brings_its_matches():
    tab = restored_from((SAMPLES / "backup-v2.json").read_bytes())
    assert tab.screen.text(".outcome p").startswith("Added 4 games.")
    assert tab.screen.texts(".rivals b") == ["=1+1, שרה 🎲", "Ana"]


def test_the_frozen_backup_of_format_3_opens_whole():
    tab = restored_from((SAMPLES / "backup-v3.json").read_bytes())
    assert (tab.screen.games, tab.screen.card) == (1, WIN["rolls"][:6])
    assert title(tab.click("rival", MATCH)) == [
        "Game 2 with Ana",
        "You lead 1–0",
        "Ana has played 3 games.",
    ]
    assert tab.screen.card == rolls_of(1, 1)[:4]


def test_the_frozen_backup_with_a_class_is_exported_again_as_it_came():
    backup = (SAMPLES / "backup-dff6c30.json").read_bytes()
    assert backup_from(restored_from(backup).escape()) == backup
