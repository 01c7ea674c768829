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


JOBS = [
    export,
    export_csv,
    import_two_files,
    counting,
    clearing,
    removing,
    ending,
    throws,
    games,
    large_board,
    long_match,
]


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
    # Only the sentence that tells of it may differ, as the tests below show.
    if job in (import_two_files, clearing, removing):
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
    assert tab.screen.text(".outcome p") == ("The history now has 410 games from this backup.")


def test_a_new_worker_still_tells_of_an_import_that_closing_has_stopped():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    tab.run_until(lambda: tab.effects("WriteArchive") and not tab.queue).replace_worker()
    assert (
        tab.escape().screen.alerts[0].startswith("The import stopped when you closed the history.")
    )


@pytest.mark.parametrize("is_in_another_tab", [False, True])
def test_a_new_worker_does_not_clear_again_and_so_spares_a_game_finished_since(is_in_another_tab):
    tab = tab_at(WIN, 20).click("history").click("clear").press("confirm")
    tab.send("DialogClosed", name="History").run_until(lambda: tab.requests and not tab.queue)
    player = tab.browser.open() if is_in_another_tab else tab.press("roll")
    tab.answer_request()
    if is_in_another_tab:
        player.play().click("new-game")
    assert tab.replace_worker().settle().browser.archived == {WIN["seed"]: 22}
    assert len(tab.effects("ClearArchive")) == 1


def test_an_import_that_is_begun_again_does_not_undo_another_tabs_clearing():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    tab.run_until(lambda: tab.browser.archive)
    tab.browser.open().click("history").click("clear").click("confirm")
    assert (
        tab.replace_worker()
        .settle()
        .screen.alerts[0]
        .startswith("The import was stopped by the game in another tab")
    )
    assert tab.browser.archive == {}


def test_answers_that_another_tab_makes_stale_are_not_taken_for_a_dying_worker():
    tab = Browser().open().click("history").choose_file(backup_of(GAMES))
    call, asked = tab.call, set()

    def call_while_another_tab_writes(question):
        # The bridge asks a second time, and by then the other tab is at rest.
        if (state := json.loads(question)["state"]) not in asked:
            asked.add(state)
            tab.browser.stored["muted"] = str(len(asked))
        return call(question)

    tab.call = call_while_another_tab_writes
    tab.run_until(lambda: len(tab.effects("ReadFile")) > 5)
    tab.call = call
    assert (tab.settle().screen.alerts, len(tab.browser.archive)) == ([], 410)


def test_a_long_matchs_score_still_comes_after_a_lost_call():
    tab = long_match()
    tab.crashes_on = "Sleep"
    assert tab.settle().screen.text("#tagline") == "Counting…"
    assert tab.click("dismiss").screen.text("#tagline") == long_match().settle().screen.text(
        "#tagline"
    )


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
