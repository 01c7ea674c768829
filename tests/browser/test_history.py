"""The history, and the player's data going out and coming back."""

import csv
import io
import json

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import GAMES, LOSS, SAMPLES, WIN
from tools.browser import player

RECORDS = [
    pages.record(game, started=f"2026-12-{day:02}T20:15:00Z") for day, game in enumerate(GAMES, 1)
]


def figures(page):
    return page.locator(".played, .figures, .luck, .games").all_text_contents()


def test_a_finished_game_counts_once_and_the_ending_has_the_running_score(table):
    asks = "navigator.storage.persist = async () => (window.asked = true);"
    page = table(LOSS, script=asks + pages.with_save(pages.record(WIN, 20)))
    player.play(page)
    expect(page.locator("#running")).to_have_text("Games won: You 1, Bot 0")
    assert page.evaluate("window.asked")
    page.reload()
    expect(page.locator("#running")).to_have_text("Games won: You 1, Bot 0")
    pages.next_game(page)
    player.play(page)
    expect(page.locator("#running")).to_have_text("Games won: You 1, Bot 1")
    assert pages.open_history(page) == 2


def test_leaving_in_mid_game_asks_first_and_never_counts_as_a_win(table):
    page = table(script=pages.with_save(pages.record(WIN, 20)))
    pages.action(page, "new-game").click()
    page.get_by_role("button", name="Keep playing").click()
    assert len(player.card(page)) == 20
    pages.action(page, "new-game").click()
    pages.action(page, "confirm").click()
    page.wait_for_selector("[data-fresh]")
    assert pages.open_history(page) == 0
    expect(page.locator(".played")).to_contain_text("1 unfinished")
    expect(page.locator(".games li")).to_contain_text(["Unfinished"])


def test_export_then_import_in_a_wiped_browser_gives_the_same_history(table):
    page = table(script=pages.with_save(pages.record(WIN, 20)))
    player.play(page)
    pages.open_history(page)
    pages.import_file(page, (SAMPLES / "backup-v1.json").read_bytes())
    backup = pages.download(page, "export")

    wiped = table()
    assert pages.open_history(wiped) == 0
    games = len(json.loads(backup)["games"])
    assert games > 3
    assert pages.import_file(wiped, backup).startswith(f"Added {games} games. Already had 0.")
    assert figures(wiped) == figures(page)
    assert pages.import_file(wiped, backup).startswith(f"Added 0 games. Already had {games}.")
    assert pages.download(wiped, "export") == backup


def test_an_import_merges_and_says_what_it_could_not_read(table):
    page = table()
    pages.open_history(page)
    pages.import_file(page, pages.backup_of([pages.record(WIN), pages.record(LOSS, 5)]))
    games = [pages.record(WIN, 3), pages.record(LOSS), {"version": 1}, RECORDS[2], RECORDS[2]]
    resaved = json.dumps(json.loads(pages.backup_of(games)), indent=2).replace("\n", "\r\n")
    said = pages.import_file(page, resaved.encode("utf-16"))
    assert "Added 1 game. Added later rolls to 1. Already had 2. Could not read 1." in said
    assert 'Game 3: "rolled" must be' in said
    assert [game["rolled"] for game in json.loads(pages.download(page, "export"))["games"]] == [
        22
    ] * 3


def test_any_other_file_is_refused_with_its_cause(table):
    page = table()
    pages.open_history(page)
    for content, cause in [
        (b"", "empty"),
        (b"%PDF-1.7", "not JSON"),
        (pages.backup_of(RECORDS)[:-30], "cut short"),
        (b"[" * 100_000, "nested"),
        (pages.backup_of([0] * 100_001), "limit is 100,000"),
    ]:
        pages.import_file(page, content)
        expect(pages.alert(page)).to_contain_text(cause)
    assert pages.axe_violations(page) == []
    assert page.get_attribute("[data-games]", "data-games") == "0"


def test_a_file_past_the_size_limit_is_refused_for_its_size(table, tmp_path):
    page = table()
    pages.open_history(page)
    (tmp_path / "large").write_bytes(bytes(50_000_001))
    pages.action(page, "import").set_input_files(tmp_path / "large")
    expect(pages.alert(page)).to_contain_text("over 50 MB")


def test_a_long_import_shows_progress_and_the_list_comes_in_pages(table):
    page = table()
    pages.open_history(page)
    page.evaluate("""() => {
      window.steps = new Set();
      new MutationObserver(() => steps.add(document.querySelector("progress")?.value))
        .observe(document.body, { subtree: true, attributes: true, childList: true });
    }""")
    games = [{**pages.record(WIN), "seed": f"{n:032x}"} for n in range(450)]
    assert "Added 450 games" in pages.import_file(page, pages.backup_of(games))
    assert {200, 400} <= set(page.evaluate("[...steps]"))
    page.get_by_role("button", name="Show older games").click()
    expect(page.locator(".games li")).to_have_count(24)


def test_the_csv_has_a_row_for_each_roll(table):
    page = table()
    pages.open_history(page)
    pages.import_file(page, pages.backup_of(RECORDS))
    rows = csv.DictReader(io.StringIO(pages.download(page, "export-csv").decode("utf-8-sig")))
    dice = [[int(row["die_1"]), int(row["die_2"])] for row in rows]
    assert dice == [roll for game in GAMES for roll in game["rolls"]]


def test_clearing_asks_first_and_lasts(table):
    page = table(script=pages.with_save(pages.record(WIN)))
    assert pages.open_history(page) == 1
    pages.action(page, "clear").click()
    page.get_by_role("button", name="Keep them").click()
    pages.close_dialog(page)
    assert pages.open_history(page) == 1
    pages.action(page, "clear").click()
    pages.action(page, "confirm").click()
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "0")
    page.reload()
    assert pages.open_history(page) == 0
