"""The player's data going out and coming back."""

import csv
import io
import json

import pytest

from tests.app.support import backup_of, exported, history_with, imported, many_games, tab_at
from tests.games import GAMES, LOSS, SAMPLES, WIN
from tests.matches import match_record
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import REFUSAL

DAMAGED = "This file has been edited or damaged. Use the original, or export it again."
TOO_LARGE = "This file is too large. A backup can hold up to 100,000 games or 50 MB."
NO_BACKUP = "This file isn’t a Chicago backup. Choose one that the game exported."
LATER = (
    "This backup is from a newer version of Chicago. "
    "Reload the page while you are online, and try again."
)
GONE = "The file could not be read. It may be a folder, or it may have been moved. Choose it again."


def importing(count):
    """A tab that is one batch into a long import."""
    tab = Browser().open().click("history").choose_file(backup_of(many_games(count)))
    return tab.run_until(lambda: tab.browser.archive)


def test_export_then_import_in_a_wiped_browser_gives_the_same_history():
    tab = tab_at(LOSS, 20).play().click("history")
    said = imported(tab, (SAMPLES / "backup-v1.json").read_bytes())
    assert said == "Added 3 games. You already had 1 game."
    backup = tab.click("export").downloads[-1][1].encode()
    assert tab.screen.text("[role=status]") == (
        "Exported 4 games. Look for chicago-2026-12-25.json in your downloads."
    )

    wiped = Browser().open().click("history")
    assert imported(wiped, backup) == "Added 4 games."
    figures = ".played, .figures, .luck, .games"
    assert wiped.screen.texts(figures) == tab.screen.texts(figures)
    assert imported(wiped, backup) == "You already had 4 games."
    assert wiped.click("export").downloads[-1][1].encode() == backup


def test_an_import_merges_and_says_what_it_could_not_read():
    tab = history_with(record_of(WIN), record_of(LOSS, rolled=5))
    twice = [record_of(GAMES[2], rolled=2), record_of(GAMES[2])]
    games = [record_of(WIN, rolled=3), record_of(LOSS), {"version": 1}, *twice]
    resaved = json.dumps(json.loads(backup_of(games)), indent=2).replace("\n", "\r\n")
    assert imported(tab, resaved.encode("utf-16")) == (
        "Added 1 game. Added the missing rolls of 1 game. You already had 2 games. "
        "1 game in the backup could not be read, so it was left out."
    )
    assert tab.screen.details == ['Game 3: "rolled" is missing.']
    assert [game["rolled"] for game in exported(tab)] == [22] * 3


def test_only_the_first_few_reasons_are_given():
    tab = history_with(*many_games(198), *[7] * 8)
    assert [line.split(":")[0] for line in tab.screen.details] == [
        *(f"Game {number}" for number in range(199, 204)),
        "And 3 more.",
    ]


def test_a_sound_copy_replaces_a_damaged_game_but_not_one_of_a_later_version():
    browser = Browser()
    later = {"record": record_of(LOSS, version=3), "summary": "2 later"}
    browser.put_in_archive({"record": record_of(WIN, rolled=99), "summary": ""}, later)
    imported(browser.open().click("history"), backup_of([record_of(WIN), record_of(LOSS)]))
    assert browser.archived[WIN["seed"]] == 22
    assert json.loads(browser.archive[LOSS["seed"]]) == later


def test_a_game_that_another_tab_files_meanwhile_is_not_cut_back():
    tab = history_with(record_of(WIN, rolled=2)).choose_file(backup_of([record_of(WIN, rolled=4)]))
    tab.run_until(lambda: any(each["over"] != [None] for each in tab.effects("WriteArchive")))
    tab.browser.put_in_archive({"record": record_of(WIN), "summary": ""})
    assert tab.settle().browser.archived == {WIN["seed"]: 22}


@pytest.mark.parametrize(
    ("content", "said", "cause"),
    [
        (b"", DAMAGED, "The file is empty."),
        (b"PK\3\4\x14\0", NO_BACKUP, "The file is not a Chicago backup: it is not text."),
        (backup_of([record_of()])[:-30], DAMAGED, "The file is cut short."),
        (b"[" * 100_000, DAMAGED, "The file is nested more than 32 levels deep."),
        (
            backup_of([0] * 100_001),
            TOO_LARGE,
            "The backup holds 100,001 games, and the limit is 100,000.",
        ),
        (
            backup_of([]).replace(b"1", b"9"),
            LATER,
            "The backup is from a later version of Chicago (format 9).",
        ),
        (None, GONE, REFUSAL),
    ],
    ids=["empty", "zip", "cut", "nested", "too many", "later", "gone"],
)
def test_any_other_file_gets_a_sentence_for_its_kind_and_its_cause_under_that(content, said, cause):
    tab = history_with(record_of(LOSS))
    imported(tab, content, size=1 if content is None else None)
    assert (tab.screen.alerts, tab.screen.details, tab.screen.games) == ([said], [cause], 1)


def test_a_file_past_the_size_limit_is_refused_unread():
    tab = Browser().open().click("history")
    assert imported(tab, b"{", size=50_000_001) == TOO_LARGE
    assert tab.screen.details == ["The file is over 50 MB, the limit for a backup."]
    assert tab.effects("ReadFile") == []


def test_a_file_that_has_shrunk_since_it_was_chosen_is_not_read():
    said = imported(Browser().open().click("history"), backup_of([]), size=1000)
    assert said.startswith("The file could not be read.")


def test_a_backup_of_no_games_adds_none():
    tab = Browser().open().click("history")
    assert imported(tab, backup_of([])) == "This backup has nothing new to add."


def test_the_games_of_an_import_stay_out_of_the_state():
    short, long = importing(450), importing(4500)
    assert len(long.state) < len(short.state) + 200


def test_a_long_import_shows_its_progress_and_then_its_figures():
    tab = Browser().open().click("history").choose_file(backup_of(many_games(450)))
    seen = {}
    tab.run_until(
        lambda: (
            seen.update(dict.fromkeys(tab.screen.texts(".outcome label")))
            or tab.screen.text("[role=status]")
        )
    )
    assert list(seen) == ["Working…", *(f"{done} of 450 games" for done in (0, 200, 400, 450))]
    assert (len(tab.screen.all(".games li")), tab.screen.all("progress")) == (12, [])
    assert tab.effects("Persist")


def test_closing_the_history_stops_an_import_and_says_so():
    tab = importing(700)
    tab.run_until(lambda: len(tab.effects("WriteArchive")) == 2).escape()
    assert tab.screen.alerts == [
        "The import stopped when you closed the history. Import the file again to finish it."
    ]
    # The second batch was on its way already.
    assert len(tab.browser.archive) == 400
    said = imported(tab.click("history"), backup_of(many_games(700)))
    assert said == "Added 300 games. You already had 400 games."


def test_an_import_whose_tab_was_closed_is_said_to_be_cut_short_until_it_is_finished():
    tab = importing(450).reload().click("history")
    cut_short = (
        "Not all the games in games.json have been added. "
        "If another tab is still adding them, wait. Otherwise, import the file again."
    )
    assert tab.screen.alerts == [cut_short]
    imported(tab, backup_of([record_of(WIN)]))
    assert tab.screen.alerts == [cut_short]
    imported(tab, backup_of(many_games(450)))
    assert tab.screen.alerts == tab.reload().click("history").screen.alerts == []


@pytest.mark.parametrize("actions", [["forget-import"], ["clear", "confirm"]])
def test_word_of_an_import_cut_short_can_be_put_away(actions):
    tab = importing(250).reload().click("history")
    for action in actions:
        tab.click(action)
    assert tab.screen.alerts == tab.reload().click("history").screen.alerts == []


def test_a_long_file_with_a_fault_at_its_end_changes_nothing():
    tab = Browser().open().click("history")
    assert imported(tab, backup_of(many_games(1500))[:-1]) == DAMAGED
    assert (tab.browser.archive, tab.effects("WriteArchive")) == ({}, [])


@pytest.mark.parametrize("action", ["export", "export-csv", "clear", "remove"])
def test_no_other_job_can_be_started_during_an_import(action):
    tab = history_with(match_record()).choose_file(backup_of(many_games(450)))
    tab.run_until(lambda: len(tab.browser.archive) > 1)
    assert tab.screen.control(action)["aria-disabled"] == "true"
    tab.click(action)
    assert (len(tab.browser.archive), tab.downloads, tab.screen.all(".confirm")) == (451, [], [])
    assert "aria-disabled" not in tab.screen.control(action)


def test_a_file_that_is_dropped_during_an_import_waits_its_turn():
    tab = importing(450)
    assert imported(tab, backup_of(many_games(460))) == (
        "Added 450 games. Added 10 games. You already had 450 games."
    )


@pytest.mark.parametrize("games", [900, 10], ids=["midway", "in its last batch"])
def test_clearing_in_another_tab_stops_an_import(games):
    tab = importing(games)
    tab.browser.open().click("history").click("clear").click("confirm")
    assert tab.settle().screen.alerts == [
        "The import was stopped by the game in another tab. Import the file again to finish it."
    ]
    assert tab.browser.archive == {}


def test_an_import_that_storage_refuses_says_how_far_it_got():
    tab = importing(450)
    tab.browser.archive_works = False
    assert "storage is full or blocked" in tab.settle().screen.alerts[-1]
    assert tab.screen.text(".outcome [role=status]") == "Added 200 games."


def test_a_double_tap_exports_once():
    assert len(history_with(record_of()).press("export").press("export").settle().downloads) == 1


def test_the_csv_has_a_row_for_each_roll_oldest_first():
    days = enumerate(GAMES, 1)
    tab = history_with(*(record_of(game, started=f"2026-12-{n:02}T20:15:00Z") for n, game in days))
    rows = csv.DictReader(io.StringIO(tab.click("export-csv").downloads[-1][1]))
    dice = [[int(row["die_1"]), int(row["die_2"])] for row in rows]
    assert dice == [roll for game in GAMES for roll in game["rolls"]]


def test_a_file_is_named_by_the_players_own_date():
    tab = history_with(record_of())
    tab.browser.minutes_east = 9 * 60
    names = [name for name, _ in tab.click("export").click("export-csv").downloads]
    assert names == ["chicago-2026-12-26.json", "chicago-2026-12-26.csv"]


@pytest.mark.parametrize("action", ["export", "export-csv"])
def test_an_empty_history_makes_no_file_and_says_so(action):
    tab = Browser().open().click("history").click(action)
    assert (tab.downloads, tab.screen.text(".outcome")) == (
        [],
        "There are no past games to export.",
    )


def test_of_several_files_each_is_told_of_by_name():
    contents = {"a.json": backup_of([record_of(WIN)]), "b.json": b"", "c": backup_of(many_games(2))}
    tab = Browser().open().click("history")
    tab.choose_files(*((name, it, len(it)) for name, it in contents.items())).settle()
    assert (tab.screen.alerts, tab.screen.games) == ([f"b.json: {DAMAGED}"], 3)
    assert tab.screen.text(".outcome [role=status]") == ("a.json: Added 1 game. c: Added 2 games.")
    assert imported(tab, contents["a.json"]) == "You already had 1 game."


def test_a_bad_file_is_told_of_at_once_and_does_not_hide_that_closing_stopped_the_next():
    long = backup_of(many_games(450))
    tab = Browser().open().click("history").choose_files(("a", b"", 0), ("b", long, len(long)))
    assert tab.run_until(lambda: tab.browser.archive).screen.alerts == [f"a: {DAMAGED}"]
    assert (
        tab.escape().screen.alerts[0].startswith("The import stopped when you closed the history.")
    )
