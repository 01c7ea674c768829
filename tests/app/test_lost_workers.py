"""A worker that is killed at any call of any task loses nothing and doubles nothing.

Each job is played once with no fault, and then once for each of its calls with a new worker there.
"""

import json
from itertools import count
from unittest.mock import patch

import pytest

from chicago.formats import backup
from chicago_app.bridge import Worker
from tests.app.support import backup_of, history_with, many_games, stored, tab_at
from tests.classes import CODE
from tests.games import LOSS, SAMPLES, WIN
from tests.matches import MATCH, match_record
from tests.rules.support import record_of
from tools.pretend.browser import Browser

GAMES = many_games(410)


def export():
    return stored(*GAMES).open().click("history").press("export")


def export_csv():
    return stored(*GAMES[:130]).open().click("history").press("export-csv")


def import_two_files():
    files = [backup_of(GAMES), (SAMPLES / "backup-v3.json").read_bytes()]
    tab = stored(GAMES[0]).open().click("history")
    return tab.choose_files(*((f"{n}.json", it, len(it)) for n, it in enumerate(files)))


def counting():
    return stored(*GAMES[:20], match_record()).open().press("history")


def clearing():
    return (
        tab_at(WIN, 4)
        .click("history")
        .choose_file(backup_of(GAMES[:3]))
        .settle()
        .click("clear")
        .press("confirm")
    )


def removing():
    return history_with(match_record(), record_of(LOSS)).click("remove").press("confirm")


def ending():
    return tab_at(WIN, 20).press("roll")


def throws():
    return tab_at(WIN, 0, LOSS).click("odds").click("throw", 1).press("throw", 10_000)


def games():
    tab = tab_at(WIN, 0, LOSS).click("odds").press("simulate")
    return tab.run_until(lambda: tab.effects("Sleep"))


def large_board():
    tab = tab_at(WIN, 0)
    tab.fragment = f"#board={CODE}&pupils=30&games=10"
    return tab.send("Navigated")


def long_match():
    browser = Browser()
    browser.stored[f"match:{MATCH}"] = json.dumps(match_record(450, rolled=0))
    return browser.open(f"#match={MATCH}", settled=False)


JOBS = (
    *(export, export_csv, import_two_files, counting, clearing, removing),
    *(ending, throws, games, large_board, long_match),
)


def result_of(job, killed_at=None):
    """All that a player is left with, and how many calls it took."""
    tab, calls = job(), count()
    worker = tab.call

    def call(question):
        nonlocal worker
        if next(calls) == killed_at:
            worker = Worker().answer
        return worker(question)

    tab.call = call
    # A timer that meets a new worker is set again.
    tab.settle().wait_for_timers().wait_for_timers()
    # The one thing that may differ: see the next test.
    if job is import_two_files:
        tab.screen.all(".outcome [role=status]")[0].decompose()
    return (tab.screen.html, tab.downloads, tab.browser.stored, tab.browser.archive), next(calls)


@pytest.mark.parametrize("job", JOBS)
def test_the_result_is_the_same_whichever_call_meets_a_new_worker(job):
    # Small enough that the export has two parts.
    with patch.object(backup, "MAX_GAMES", 250 if job is export else backup.MAX_GAMES):
        expected, calls = result_of(job)
        assert calls > 1
        assert [n for n in range(calls) if result_of(job, killed_at=n)[0] != expected] == []


def test_an_import_that_was_begun_again_claims_only_what_it_knows():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    tab.run_until(lambda: len(tab.effects("WriteArchive")) == 2 and not tab.queue)
    tab.replace_worker().settle()
    assert tab.screen.text(".outcome p") == (
        "The history now has 410 games from this backup. Could not read 0."
    )


def test_a_new_worker_still_tells_of_an_import_that_closing_has_stopped():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    tab.run_until(lambda: tab.effects("WriteArchive") and not tab.queue).replace_worker()
    assert tab.escape().screen.alerts[0].startswith("Closing the history stopped the import.")


def test_a_clearing_that_runs_twice_takes_no_game_that_was_finished_since():
    tab = tab_at(WIN, 20).click("history").click("clear").press("confirm")
    tab.send("DialogClosed", name="History").run_until(lambda: not tab.queue)
    tab.press("roll").run_until(lambda: tab.screen.phase == "over" and not tab.queue)
    assert tab.replace_worker().settle().browser.archived == {WIN["seed"]: 22}
    assert len(tab.effects("ClearArchive")) == 2


def test_a_file_that_kills_every_worker_is_given_up_on():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    worker = tab.call

    def call(question):
        nonlocal worker
        if len(json.dumps(json.loads(question)["event"])) > 10_000:
            worker = Worker().answer
        return worker(question)

    tab.call = call
    with pytest.raises(RuntimeError, match="keeps dying"):
        tab.settle()
    assert len(tab.effects("ReadFile")) == 4
