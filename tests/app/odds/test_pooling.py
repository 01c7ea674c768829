"""A class's backups on the Odds page."""

import pytest

from chicago.statistics import pool
from chicago_app import bridge
from tests.app.odds.test_odds_page import counts, exported, odds_page, sums_of
from tests.app.support import backup_of, many_games, stored
from tests.games import LONG_TIEBREAK, LOSS, SAMPLES, WIN
from tests.rules.support import record_of

GAMES = many_games(700)


def drop(tab, **files):
    return tab.choose_files("pool", *((name, it, len(it or "?")) for name, it in files.items()))


def sums_in(records):
    each = (sums_of(record["seed"], record["rolled"]) for record in records)
    return [sum(column) for column in zip(*each, strict=True)]


def test_the_rolls_of_all_files_are_pooled_and_each_game_counts_once():
    long, short = record_of(LONG_TIEBREAK), record_of(LONG_TIEBREAK, rolled=5)
    files = {"a": [short, *GAMES[:400]], "b": [long, *GAMES[300:]], "c": [short]}
    tab = drop(odds_page(), **{name: backup_of(games) for name, games in files.items()}).settle()
    assert counts(tab, "pool") == sums_in([long, *GAMES])
    assert [int(row["count"]) for row in exported(tab, "pool")] == sums_in([long, *GAMES])
    assert tab.screen.text("#pool [role=status]") == (
        "2 files read: 701 games. A game counts once, so 102 repeats are left out."
    )
    assert tab.screen.text("[data-chart=pool] > p").startswith(
        f"{700 * 22 + long['rolled']:,} rolls. They follow the curve"
    )
    assert (tab.screen.alerts, tab.browser.archive) == ([], {})


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_of_each_version_is_read(version):
    tab = drop(odds_page(), old=(SAMPLES / f"backup-v{version}.json").read_bytes()).settle()
    assert tab.screen.text("#pool [role=status]").startswith("1 file read: ")
    assert (sum(counts(tab, "pool")) > 22, tab.screen.alerts) == (True, [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (backup_of(GAMES)[:-20], "The file is cut short."),
        (b"PK\3\4\x14\0", "The file is not a Chicago backup: it is not text."),
        (None, "The file could not be read. It may be a folder, or have been moved or changed."),
        (
            backup_of([]),
            "The backup holds no past games. One that is still on the table does not count.",
        ),
    ],
    ids=["cut at its very end", "another kind", "gone", "empty"],
)
def test_a_bad_file_is_named_and_adds_nothing_and_the_rest_are_read(content, said):
    first, last = record_of(WIN), record_of(LOSS)
    files = {"first": backup_of([first]), "<b>Ben": content, "last": backup_of([last])}
    tab = drop(drop(odds_page(), **files).settle(), **files).settle()
    assert tab.screen.alerts == [f"<b>Ben: {said}"]
    assert counts(tab, "pool") == sums_in([first, last])


def test_each_file_is_its_own_whatever_it_is_called():
    tab, good = odds_page(), backup_of(GAMES[:1])
    for content in (good[:-5], good[:-9], good[:-9], good):
        drop(tab, same=content).settle()
    assert tab.screen.alerts == ["same, same: The file is cut short."]
    assert tab.screen.text("#pool [role=status]") == "1 file read: 1 game."


def test_a_file_that_adds_no_game_is_not_counted_as_read():
    tab = drop(odds_page(), good=backup_of(GAMES[:2]), bad=backup_of([{}])).settle()
    assert tab.screen.text("#pool [role=status]") == "1 file read: 2 games."


def bytes_to_pool(count):
    tab, crossed = odds_page(), []

    def call(question):
        answer = bridge.call(question)
        crossed.append(len(question) + len(answer))
        return answer

    tab.call = call
    drop(tab, **{f"{n}.json": backup_of([game]) for n, game in enumerate(many_games(count))})
    said = tab.settle().screen.text("#pool [role=status]")
    assert said == f"{count:,} files read: {count:,} games."
    return sum(crossed)


def test_ten_times_the_files_take_about_ten_times_the_bytes():
    assert bytes_to_pool(3000) < 12 * bytes_to_pool(300)


def test_starting_again_asks_first():
    tab = drop(odds_page(), a=backup_of(GAMES[:2])).settle().click("reset", "pool")
    assert tab.screen.text(".confirm h2") == "Empty the pool?"
    assert counts(tab.escape(), "pool") == sums_in(GAMES[:2])
    tab.click("reset", "pool").click("confirm")
    assert (sum(counts(tab, "pool")), tab.screen.all(".confirm")) == (0, [])


def test_a_bad_game_is_reported_and_spoils_no_other():
    games = [record_of(WIN), record_of(LOSS, rolled=99), {}]
    tab = drop(odds_page(), Ana=backup_of(games)).settle()
    assert tab.screen.alerts == [
        'Ana: 2 games are left out. Game 2: "rolled" is 99, but this game ends after 22 rolls.'
    ]
    assert counts(tab, "pool") == sums_in(games[:1])


def test_a_file_that_would_overfill_the_pool_is_named(monkeypatch):
    monkeypatch.setattr(pool, "MAX_GAMES", 5)
    tab = drop(odds_page(), few=backup_of(GAMES[:3]), more=backup_of(GAMES[3:9])).settle()
    assert tab.screen.alerts == ["more: A pool holds 5 games at most."]
    assert counts(tab, "pool") == sums_in(GAMES[:3])


def test_bad_files_past_the_first_200_are_counted():
    tab = drop(odds_page(), **{f"photo {n}": b"\x89PNG" for n in range(203)}).settle()
    assert tab.screen.alerts == [
        ", ".join(f"photo {n}" for n in range(200))
        + ": The file is not a Chicago backup: it is not text.",
        "And 3 more files have problems.",
    ]


@pytest.mark.parametrize("closes", [False, True])
def test_stopping_keeps_the_whole_files_and_says_how_many_are_unread(closes):
    files = {"a": backup_of(GAMES[:2]), "b": backup_of(GAMES), "c": backup_of([record_of(WIN)])}
    tab = drop(odds_page(), **files)
    tab.run_until(lambda: len(tab.effects("ReadFile")) == 3)
    assert tab.screen.text("#pool [role=status]") == "1 file read: 2 games. Reading b…"
    bar = tab.screen.all("progress")[0].attributes
    assert len(files["a"]) < int(bar["value"]) < int(bar["max"]) == sum(map(len, files.values()))
    tab.escape().click("grid").click("odds") if closes else tab.click("stop", "pool")
    assert counts(tab, "pool") == sums_in(GAMES[:2])
    assert tab.screen.alerts[0].startswith("Stopped with 2 files unread.")
    drop(tab, other=backup_of([record_of(LOSS)])).settle()
    assert counts(tab, "pool") == sums_in([*GAMES[:2], record_of(LOSS)])
    assert tab.screen.alerts[0].startswith("Stopped with 2 files unread.")
    drop(tab, **files).settle()
    assert counts(tab, "pool") == sums_in([*GAMES, record_of(WIN), record_of(LOSS)])
    assert tab.screen.alerts == []


def test_a_charts_csv_does_not_spoil_a_backup_that_is_being_written():
    tab = stored(*GAMES).open().click("history").press("export")
    tab.run_until(lambda: len(tab.effects("Write")) == 2)
    tab.send("DialogClosed", name="History").send("Clicked", action="odds")
    tab.send("Clicked", action="export-chart", value="ways").settle()
    (_, chart), (_, backup) = tab.downloads
    assert (chart.count("\n"), backup.count('"seed"')) == (37, 700)


def test_a_file_that_stops_python_blocks_no_later_one():
    tab = drop(odds_page(), a=backup_of(GAMES[:2]))
    tab.crashes_on = "SmallFilesRead"
    drop(tab.settle().click("grid").click("odds"), b=backup_of(GAMES[2:3])).settle()
    assert counts(tab, "pool") == sums_in(GAMES[2:3])
    assert tab.screen.alerts[0].startswith("Stopped with 1 file unread.")
    assert tab.click("forget-unread").screen.alerts == []
