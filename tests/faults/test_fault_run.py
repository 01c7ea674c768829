"""A short fault run, proof that its ledger notices losses, and the losses that were mended."""

import sys
import threading

import pytest

from chicago import seed_at
from chicago.dice import game_id
from tests.games import LOSS, WIN
from tests.matches import MATCH, rolls_of
from tools.browser import player
from tools.browser.closing import close_tab
from tools.browser.host import Host
from tools.build import builder
from tools.faults import __main__ as command
from tools.faults.ledger import History, Ledger, LossError
from tools.faults.neighbour import Neighbour
from tools.faults.run import persistent_chromium, run
from tools.faults.tab import Tab
from tools.faults.world import FAULTS


def test_a_short_run_loses_nothing():
    report = run(builder.BUILT, seed=1, count=20)
    assert len(report.faults) == len(FAULTS)
    assert report.rolls > 0


def test_a_run_that_hangs_fails_at_its_deadline(monkeypatch, capsys):
    released = threading.Event()
    monkeypatch.setattr(command, "run", lambda *_: released.wait())
    monkeypatch.setattr(command, "_MOST_SECONDS_TO_START", 0)
    monkeypatch.setattr(command, "_MOST_SECONDS_A_FAULT", 0.1)
    monkeypatch.setattr(sys, "argv", ["faults", "--seed", "7", "--count", "1"])
    assert command.main() == 1
    released.set()
    assert capsys.readouterr().err == "Seed 7 did not end within 0.1 s.\n"


@pytest.fixture
def ledger():
    """It has seen all of one game, and four rolls of the next."""
    ledger = Ledger()
    for game, rolls in ((WIN, 22), (LOSS, 4)):
        ledger.expect(game["seed"])
        ledger.see(game["id"], game["rolls"][:rolls])
    return ledger


def test_the_ledger_notices_changed_dice(ledger):
    with pytest.raises(LossError, match="have changed"):
        ledger.see(LOSS["id"], WIN["rolls"][:4])


@pytest.mark.parametrize(
    ("on_table", "rolls", "counted", "filed", "complaint"),
    [
        (LOSS, 2, 1, [(WIN, 22)], "showed 4 rolls, and only 2"),
        (LOSS, 4, 0, [], "showed 22 rolls, and only 0"),
        (LOSS, 4, 0, [(WIN, 20)], "showed 22 rolls, and only 20"),
        (WIN, 22, 0, [(LOSS, 4)], "is finished, and the history does not"),
        (LOSS, 4, 2, [(WIN, 22), (WIN, 22)], "in the history 2 times"),
        (LOSS, 4, 2, [(WIN, 22)], "counts 2 games, and holds 1"),
    ],
)
def test_the_ledger_notices_a_loss(ledger, on_table, rolls, counted, filed, complaint):
    history = History(counted, [(game["seed"], rolled) for game, rolled in filed])
    with pytest.raises(LossError, match=complaint):
        ledger.audit({on_table["id"]: rolls}, history)


def test_the_ledger_notices_a_match_seen_from_the_wrong_side_or_not_kept(ledger):
    ledger.expect_match(MATCH, side=1)
    game = game_id(seed_at(MATCH, 0))
    with pytest.raises(LossError, match="have changed"):
        ledger.see(game, rolls_of(0, side=0)[:4])
    ledger.see(game, rolls_of(0, side=1)[:4])
    history = History(1, [(WIN["seed"], 22)])
    assert ledger.places_to_look(history) == {"", f"#match={MATCH}"}
    with pytest.raises(LossError, match=f"{game} showed 4 rolls, and only 0"):
        ledger.audit({LOSS["id"]: 4}, history)


@pytest.fixture
def site():
    with Host(builder.BUILT, base="/chicago/") as running:
        yield running


@pytest.fixture
def tabs(tmp_path):
    with persistent_chromium(tmp_path) as context:
        yield context


def open_tab(tabs, site, *seeds):
    page = tabs.new_page()
    player.supply_seeds(page, *seeds)
    tab = Tab(page, lambda _: None)
    page.goto(site.url)
    player.wait_for_offline(page)
    return tab


def wait_for_another_game(tab, game):
    tab.page.wait_for_function("id => readTable().game !== id", arg=game["id"])


@pytest.mark.slow_proof
def test_a_game_left_with_both_stores_full_outlasts_the_next(tabs, site):
    neighbour = Neighbour(tabs.new_page(), site)
    tab = open_tab(tabs, site, WIN["seed"])
    neighbour.make_room()
    player.play(tab.page, 4)
    neighbour.fill_local_storage()
    neighbour.use_up_quota()
    tab.click("new-game")
    tab.page.click('[data-action="confirm"]')
    wait_for_another_game(tab, WIN)
    tab.page.reload()
    player.wait_for_python(tab.page)
    assert tab.history() == History(0, [(WIN["seed"], 4)])


@pytest.mark.slow_proof
def test_a_tab_can_be_closed_just_as_it_reloads(tabs, site):
    site.neighbours["/plain.html"] = "<!doctype html><title>Plain</title>"
    for delay in [0, 1, 3, 6] * 4:
        page = tabs.new_page()
        page.goto(site.url.replace(site.base, "/plain.html"))
        page.evaluate("delay => { setTimeout(() => location.reload(), delay) }", delay)
        close_tab(page)
        assert page not in tabs.pages


@pytest.mark.slow_proof
def test_a_game_finished_with_no_room_at_all_is_written_once_room_comes_back(tabs, site):
    neighbour = Neighbour(tabs.new_page(), site)
    tab = open_tab(tabs, site, WIN["seed"])
    neighbour.make_room()
    player.skip_to(tab.page, 20)
    neighbour.take_all_room()
    player.play(tab.page)
    tab.click("new-game")
    wait_for_another_game(tab, WIN)
    tab.page.wait_for_function("() => readTable().warns")
    neighbour.make_room()
    tab.page.wait_for_function("() => !readTable().warns")
    tab.page.reload()
    player.wait_for_python(tab.page)
    assert tab.history() == History(1, [(WIN["seed"], 22)])


@pytest.mark.slow_proof
def test_the_run_answers_an_invitation_that_opens_while_a_tap_waits_for_python(tabs, site):
    site.faults["*.xz.bin"] = "hangs"
    tab = Tab(tabs.new_page(), lambda _: None)
    tab.page.goto(site.url)
    tab.click("new-game")
    tab.page.wait_for_selector("main [aria-busy]", state="attached")
    tab.go_to(f"#match={MATCH}&a=Ana")
    tab.page.wait_for_selector("html[data-linked]", state="attached")
    site.heal()
    tab.page.wait_for_function("id => readTable().game === id", arg=game_id(seed_at(MATCH, 0)))
