"""The history's storage, and its files, where only a browser can show what happens."""

import csv
import io
import json

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import GAMES, SAMPLES, WIN
from tools.browser import player

# A stand-in for Safari, whose storage process can die: each connection made until then is dead,
# with no event to say so, and the next attempts to open one fail.
LOSABLE_STORAGE = """const born = new WeakMap();
const lost = "Connection to Indexed Database server lost.";
let life = 0, refusals = 0;
window.loseStorage = (times) => { life++; refusals = times; };
const { open } = IDBFactory.prototype, { transaction } = IDBDatabase.prototype;
IDBFactory.prototype.open = function (...args) {
  if (refusals-- > 0) throw new DOMException(lost, "UnknownError");
  const request = open.apply(this, args);
  request.addEventListener("success", () => born.set(request.result, life));
  return request;
};
IDBDatabase.prototype.transaction = function (...args) {
  if (born.get(this) !== life) throw new DOMException(lost, "InvalidStateError");
  return transaction.apply(this, args);
};"""


def test_a_lost_connection_is_made_again_or_told_in_plain_words(table):
    page = table(script=LOSABLE_STORAGE)
    pages.open_history(page)
    pages.import_file(page, pages.backup_of([pages.record(WIN)]))
    page.evaluate("loseStorage(1)")
    assert pages.exported_games(page) == [pages.record(WIN)]
    pages.close_dialog(page)
    page.evaluate("loseStorage(0)")
    assert pages.open_history(page) == 1

    page.evaluate("loseStorage(Infinity)")
    pages.choose(page, "export")
    expect(pages.alert(page)).to_contain_text("Nothing was exported")
    assert "UnknownError" not in page.inner_text("dialog")
    page.get_by_text("Details").click()
    assert "UnknownError" in page.inner_text("dialog")
    assert pages.axe_violations(page) == []


def test_a_history_longer_than_one_reading_comes_in_with_progress_and_goes_out_in_order(table):
    page = table()
    games = [
        pages.record({"seed": f"{n * 7919 % 2000:032x}"}, 2, f"{1000 + n}-01-01T00:00:00Z")
        for n in range(2000)
    ]
    pages.open_history(page)
    page.evaluate("""() => {
      window.steps = new Set();
      new MutationObserver(() => steps.add(document.querySelector("progress")?.value))
        .observe(document.body, { subtree: true, attributes: true, childList: true });
    }""")
    assert pages.import_file(page, pages.backup_of(games)).startswith("Added 2,000 games.")
    assert {1000, 2000} <= set(page.evaluate("[...steps]"))
    assert pages.exported_games(page) == games


def test_in_a_frame_that_may_not_download_the_backup_can_be_copied(new_tab, site):
    sandbox = "allow-scripts allow-same-origin"
    site.neighbours["/arcade.html"] = f'<iframe src="/" sandbox="{sandbox}" height=700></iframe>'
    page = new_tab(save=pages.record(WIN))
    page.goto(site.url + "arcade.html")
    frame = page.frames[1]
    player.wait_for_python(frame)
    pages.open_history(frame)
    pages.choose(frame, "export")
    expect(frame.get_by_role("status")).to_contain_text("Exported 1 game. Look for chicago-")
    pages.action(frame, "export-text").click()
    assert json.loads(frame.input_value("textarea"))["games"] == [pages.record(WIN)]


def test_installing_the_game_asks_again_to_keep_its_storage(table):
    refuses = "window.asked = 0; navigator.storage.persist = async () => (asked++, false);"
    page = table(script=refuses, save=pages.record(WIN))
    page.wait_for_function("() => window.asked === 1")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    page.wait_for_function("() => window.asked === 2")


def test_a_game_is_listed_and_a_file_is_named_by_the_time_where_the_player_is(first_visit):
    page = first_visit(
        script="Date.now = () => Date.parse('2027-03-04T04:00:00Z');",
        save=pages.record(WIN, started="2026-03-04T04:00:00Z"),
        timezone_id="America/Los_Angeles",
        locale="en-GB",
    )
    pages.open_history(page)
    expect(page.locator(".games time")).to_have_text("3 Mar 2026, 20:00")
    with page.expect_download() as started:
        pages.choose(page, "export")
    assert started.value.suggested_filename == "chicago-2027-03-03.json"


def test_a_finished_game_counts_once_and_clearing_lasts(table):
    page = table(save=pages.record(WIN, 20))
    player.play(page)
    expect(page.locator("#running")).to_have_text("Games won: You 1, Bot 0")
    page.reload()
    assert pages.open_history(page) == 1
    pages.choose(page, "clear")
    pages.action(page, "confirm").click()
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "0")
    page.reload()
    assert pages.open_history(page) == 0


def test_an_import_merges_with_what_is_stored_and_the_csv_has_every_roll(table):
    page = table()
    pages.open_history(page)
    won, lost, third = (
        pages.record(game, started=f"2026-12-0{day}T20:15:00Z")
        for day, game in enumerate(GAMES[:3], 1)
    )
    pages.import_file(page, pages.backup_of([won, {**lost, "rolled": 5}]))
    games = [{**won, "rolled": 3}, lost, {"version": 1}, third, third]
    resaved = json.dumps(json.loads(pages.backup_of(games)), indent=2).replace("\n", "\r\n")
    said = pages.import_file(page, resaved.encode("utf-16"))
    assert "Added 1 game. Added the missing rolls of 1 game. You already had 2 games." in said
    assert pages.exported_games(page) == [won, lost, third]
    rows = csv.DictReader(io.StringIO(pages.download(page, "export-csv").decode("utf-8-sig")))
    dice = [[int(row["die_1"]), int(row["die_2"])] for row in rows]
    assert dice == [roll for game in GAMES[:3] for roll in game["rolls"]]


def test_an_empty_file_and_one_past_the_size_limit_are_refused_with_their_cause(table, tmp_path):
    page = table()
    pages.open_history(page)
    for size, cause in [(0, "empty"), (50_000_001, "over 50 MB")]:
        (tmp_path / "file").write_bytes(bytes(size))
        pages.action(page, "import").set_input_files(tmp_path / "file")
        expect(pages.alert(page)).to_contain_text(cause)
    assert pages.axe_violations(page) == []
    assert page.get_attribute("[data-games]", "data-games") == "0"


def test_a_backup_dropped_on_the_history_is_imported_and_elsewhere_does_no_harm(table):
    def file_of(game):
        content = pages.backup_of([pages.record(game)])
        return {"name": f"{game['id']}.json", "mimeType": "application/json", "buffer": content}

    page = table()
    assert pages.drop(page, [file_of(GAMES[0])]) == [True, True]
    assert pages.open_history(page) == 0
    assert pages.drop(page, [file_of(GAMES[1]), file_of(GAMES[2])]) == [True, True]
    expect(page.locator(".outcome")).to_contain_text(f"{GAMES[2]['id']}.json: Added 1 game.")
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "2")


def test_a_date_that_runs_from_the_right_reads_in_order(first_visit):
    page = first_visit(save=pages.record(WIN), locale="ar-AE", timezone_id="UTC")
    page.wait_for_selector('html[lang="ar"]')
    pages.open_history(page)
    player.unfold(page)
    lefts = page.locator(".games time").evaluate("""({ firstChild: text }) =>
      [...text.data.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getBoundingClientRect().left;
      })""")
    assert len(lefts) == 3
    assert lefts == sorted(lefts, reverse=True)


def test_a_backup_brings_back_the_name_and_the_silence_at_once(table):
    page = table(WIN)
    pages.open_history(page)
    pages.import_file(page, (SAMPLES / "backup-v5.json").read_bytes())
    expect(page.locator(".seat .name")).to_have_text(["Maria", "Bot"])
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")
