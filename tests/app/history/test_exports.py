"""Whatever is stored goes out in files that come back whole, and nothing is left out unsaid."""

import json
import re
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chicago.dice import play_out
from chicago.formats import backup
from tests.app.support import backup_of, browser_with, exported, imported, many_games, stored
from tests.games import LOSS, WIN
from tests.rules.strategies import seats, seeds
from tests.rules.support import record_of
from tools.pretend.browser import Browser
from tools.pretend.stores import REFUSAL

DAMAGE = [
    {"rolled": 99},
    {"rolled": -1},
    {"rolled": "7"},
    {"version": 2},
    {"version": 3},
    {"started": "Monday"},
    {"started": None},
    {"seats": []},
    {"seats": [{"kind": "person", "name": "\ud83c"}, {"kind": "bot", "name": "Bot"}]},
    {"seats": [{"kind": "person", "name": "n" * 65}, {"kind": "bot", "name": "Bot"}]},
]


@st.composite
def sound_games(draw):
    seed = draw(seeds)
    started = draw(st.datetimes()).isoformat(timespec="seconds") + "Z"
    rolled = len(play_out(seed, draw(st.integers(0, 40))).rolls)
    return record_of(seed=seed, rolled=rolled, started=started, seats=draw(seats))


@settings(max_examples=max(40, settings().max_examples // 3))
@given(
    games=st.lists(
        st.tuples(sound_games(), st.none() | st.sampled_from(DAMAGE)),
        max_size=8,
        unique_by=lambda game: game[0]["seed"],
    ),
    most_games=st.integers(1, 9),
    most_bytes=st.integers(1100, 5000),
)
def test_whatever_is_stored_exports_to_backups_that_import_whole(games, most_games, most_bytes):
    """The limits are made small, so that histories pass them."""
    sound = [game for game, damage in games if not damage]
    with patch.multiple(backup, MAX_GAMES=most_games, MAX_BYTES=most_bytes):
        tab = stored(*(game | (damage or {}) for game, damage in games)).open().click("history")
        tab.click("export")
        wiped = Browser().open().click("history")
        for _, text in tab.downloads:
            assert re.fullmatch(
                r"Added \d+ games?\.|.*nothing new.*", imported(wiped, text.encode())
            )
    arrived = [json.loads(entry)["record"] for entry in wiped.browser.archive.values()]
    assert arrived == sorted(sound, key=lambda game: (game["started"], game["seed"]))
    left_out = "".join(tab.screen.texts(".outcome [role=alert] p")[:1]).partition(" saved game")[0]
    assert int(left_out or 0) == len(games) - len(sound)


def test_a_game_with_more_rolls_than_its_seed_has_is_left_out_and_named():
    tab = stored(record_of(WIN, rolled=99), record_of(LOSS)).open().click("history")
    assert exported(tab) == [record_of(LOSS)]
    assert tab.screen.texts(".outcome [role=alert] p") == [
        "1 saved game could not be read, so it is not in the file."
    ]
    assert tab.screen.details == ['Game 2: "rolled" is 99, but this game ends after 22 rolls.']


def test_a_history_past_the_limit_goes_out_in_parts_that_are_named():
    with patch.object(backup, "MAX_GAMES", 350):
        tab = stored(*many_games(701)).open().click("history").click("export")
    assert [len(json.loads(text)["games"]) for _, text in tab.downloads] == [350, 350, 1]
    assert tab.screen.text(".outcome") == (
        "Exported 701 games. Look for 3 files in your downloads, and keep them all: "
        "chicago-2026-12-25.json, chicago-2026-12-25.part-2.json, chicago-2026-12-25.part-3.json."
    )


@pytest.mark.parametrize("action", ["export", "export-csv"])
def test_an_archive_that_is_lost_exports_nothing_and_says_so(action):
    tab = stored(record_of(WIN)).open().click("history")
    tab.browser.archive_works = False
    assert (tab.click(action).downloads, tab.screen.text("[role=status]")) == ([], "")
    assert tab.screen.alerts == [
        "Nothing was exported, because this browser would not open the history."
    ]
    assert tab.screen.text("details:not([open]) code") == REFUSAL


def test_an_archive_that_is_lost_half_way_gives_an_export_that_is_called_incomplete():
    tab = stored(*many_games(400)).open().click("history").press("export")
    tab.run_until(lambda: tab.screen.texts(".outcome label") == ["300 of 400 games"])
    tab.browser.archive_works = False
    [(name, text)] = tab.settle().downloads
    assert (name, len(json.loads(text)["games"])) == ("chicago-2026-12-25.incomplete.json", 300)
    assert tab.screen.alerts[0].startswith("Some games are missing from the file")


def test_an_export_of_the_outbox_alone_is_called_incomplete():
    browser = browser_with(record_of(WIN))
    browser.archive_works = False
    tab = browser.open().click("history")
    assert exported(tab) == [record_of(WIN)]
    assert tab.downloads[0][0] == "chicago-2026-12-25.incomplete.json"
    assert tab.screen.alerts[-1].startswith("Some games are missing from the file")


def test_an_export_that_fails_behind_a_closed_history_says_so_at_the_table():
    tab = stored(record_of(WIN)).open().click("history")
    tab.browser.archive_works = False
    assert tab.press("export").escape().screen.alerts[0].startswith("Nothing was exported")


def test_a_lost_archive_is_not_shown_as_an_empty_one_and_can_be_tried_again():
    browser = stored(record_of(WIN))
    browser.archive_works = False
    tab = browser.open().click("history")
    assert tab.screen.alerts == [
        "This browser would not open the history, so your earlier games are not shown."
    ]
    assert not tab.screen.all(".played:not([hidden]), dialog section:not([hidden]) .figures")
    browser.archive_works = True
    assert (tab.click("recount").screen.games, tab.screen.alerts) == (1, [])


@pytest.mark.parametrize("action", ["export", "export-csv"])
def test_an_export_can_be_had_as_text(action):
    tab = stored(record_of(WIN)).open().click("history").click(action)
    assert tab.screen.text('[data-action="export-text"]') == "Didn’t get a file? Copy its text"
    [box] = tab.click("export-text").screen.all("textarea")
    assert box.text().splitlines() == tab.downloads[0][1].lstrip("\ufeff").splitlines()
    assert tab.screen.text(".share label").startswith("Paste this text into a plain text file")
    assert tab.screen.attribute("[data-copies]", "data-copies") == box.id


@pytest.mark.parametrize(("action", "batch"), [("export", 300), ("export-csv", 60)])
def test_an_export_shows_its_progress_and_a_roll_comes_between_its_batches(action, batch):
    tab = stored(*many_games(3 * batch)).open().click("history").press(action)
    tab.run_until(lambda: tab.screen.texts(".outcome label") == [f"{batch} of {3 * batch} games"])
    tab.send("DialogClosed", name="History").press("roll")
    assert not tab.run_until(lambda: len(tab.screen.card) == 2).downloads
    [(_, text)] = tab.settle().downloads
    assert text.count("2026-01-01") == 3 * batch * (1 if action == "export" else 22)


def exporting(count):
    tab = stored(*many_games(count)).open().click("history").press("export-csv")
    return tab.run_until(lambda: tab.screen.texts(".outcome label") == [f"60 of {count} games"])


def test_an_export_that_another_tab_clears_from_under_is_called_incomplete():
    tab = exporting(200)
    tab.browser.archive.clear()
    assert tab.settle().screen.alerts == [
        "Some games are missing from the file, because they were "
        "deleted in another tab during the export."
    ]


def test_the_history_cannot_be_cleared_during_an_export():
    tab = exporting(500).click("clear")
    assert (len(tab.downloads[0][1].splitlines()), tab.screen.all(".confirm")) == (11_001, [])


def test_an_export_does_not_wait_for_a_count():
    tab = stored(*many_games(3)).open().click("history").send("Returned").press("export")
    tab.done.clear()
    assert [read["most"] for read in tab.settle().effects("ReadArchive")] == [300, 1000]


def test_an_import_waits_for_the_whole_export():
    tab = exporting(200).choose_file(backup_of(many_games(260))).settle()
    assert (len(tab.downloads[0][1].splitlines()), len(tab.browser.archive)) == (1 + 200 * 22, 260)
