"""Storage that is blocked, full or damaged."""

import json

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import LOSS, WIN
from tools.browser import player

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def dismiss_the_one_warning(page):
    expect(pages.alert(page).locator("p")).to_have_count(1)
    expect(pages.alert(page)).to_contain_text("won’t be saved")
    page.get_by_role("button", name="OK").click()


def test_with_storage_blocked_the_game_plays_and_says_so_once(table):
    page = table(WIN, script=pages.BLOCK_STORAGE)
    dismiss_the_one_warning(page)
    pages.assert_plays_to_the_end(page, WIN)
    expect(page.locator("#running")).to_contain_text("You 1, Bot 0")
    pages.next_game(page)
    expect(pages.alert(page)).to_have_count(0)
    assert pages.open_history(page) == 1
    expect(pages.alert(page)).to_contain_text("Export a backup so that")
    assert pages.exported_games(page)[0]["seed"] == WIN["seed"]
    said = pages.import_file(page, pages.backup_of([pages.record(LOSS)]))
    assert "full or blocked" in said


def test_with_storage_full_the_game_plays_and_says_so_once(table):
    page = table(WIN, script=f"({FILL_STORAGE})()")
    dismiss_the_one_warning(page)
    pages.assert_plays_a_round(page, WIN)
    expect(pages.alert(page)).to_have_count(0)


def test_the_language_and_the_silence_are_stored_once_there_is_room(table):
    page = table(WIN)
    page.evaluate(FILL_STORAGE)
    page.click("#sound")
    pages.pick_language(page, "de")
    expect(page.locator("#roll")).to_have_text("Würfeln")
    stored = "() => ['muted', 'language'].map(key => localStorage[`chicago-dice:${key}`]).join()"
    assert page.evaluate(stored).startswith(",")
    page.evaluate("localStorage.removeItem('0')")
    page.wait_for_function(f"() => ({stored})() === '1,de'")


def test_storage_that_fills_up_in_mid_game_still_takes_the_save(table):
    page = table(save=pages.record(WIN, 6))
    for _ in range(3):
        page.evaluate(FILL_STORAGE)
        pages.play_round(page)
    page.reload()
    pages.wait_for_rolls(page, 12)
    expect(pages.alert(page)).to_have_count(0)


def test_an_unreadable_save_is_set_aside_untouched_and_the_rest_opens(table):
    save = json.dumps({**pages.record(LOSS, 3), "version": 3})
    page = table(WIN, save=save)
    expect(pages.alert(page)).to_contain_text("could not be opened")
    expect(pages.alert(page)).to_contain_text("later version")
    pages.assert_plays_a_round(page, WIN)
    page.reload()
    pages.wait_for_rolls(page, 2)
    expect(pages.alert(page)).to_have_count(0)
    pages.open_history(page)
    assert pages.download(page, "export-set-aside").decode() == save


def test_with_no_room_to_set_a_save_aside_it_stays_where_it_is(table):
    page = table(WIN, save="damaged", script=f"({FILL_STORAGE})()")
    pages.assert_plays_a_round(page, WIN)
    assert page.evaluate("key => localStorage.getItem(key)", pages.SAVE_KEY) == "damaged"


def test_damage_to_everything_else_in_storage_costs_no_game(table):
    page = table(save=pages.record(WIN, 4))
    pages.wait_for_rolls(page, 4)
    page.evaluate("""() => {
      for (const key of ["preview", "names", "muted", "unfiled:x"]) {
        localStorage.setItem(`chicago-dice:${key}`, "{[");
      }
    }""")
    page.reload()
    player.play(page, 6)
    assert player.card(page) == WIN["rolls"][:6]
    assert pages.open_history(page) == 0


def test_a_damaged_game_in_the_history_is_left_alone_and_the_rest_opens(table):
    page = table()
    pages.open_history(page)
    pages.import_file(page, pages.backup_of([pages.record(WIN)]))
    pages.close_dialog(page)
    entries = [
        {"record": pages.record(LOSS), "summary": "a summary that has rotted"},
        {"record": {"seed": "later", "version": 3}, "summary": "2 later"},
    ]
    in_archive = """async entries => {
      const done = request => new Promise(ok => (request.onsuccess = () => ok(request.result)));
      const database = await done(indexedDB.open("chicago-dice"));
      const games = database.transaction("games", "readwrite").objectStore("games");
      for (const entry of entries) games.put(entry);
      return done(games.getAll());
    }"""
    before = page.evaluate(in_archive, entries)
    assert pages.open_history(page) == 2
    expect(pages.alert(page)).to_contain_text("1 saved game could not be read")
    assert page.evaluate(in_archive, []) == before
