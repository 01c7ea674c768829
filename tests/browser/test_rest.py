"""A first visit plays on the wasm's core, while the rest of it is on its way."""

import time
from fnmatch import fnmatch

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.versions import names_in, stored_names
from tests.games import LOSS, WIN
from tests.languages import OTHERS
from tools.browser import player
from tools.build.builder import BUILT

REST = "*.rest.xz.bin"
# The build rehearses no import, and UTF-16 has code of its own besides.
BACKUP = {
    "name": "backup.json",
    "mimeType": "application/json",
    "buffer": pages.backup_of([pages.record(LOSS)]).decode().encode("utf-16"),
}


def ask_for_the_rest(page):
    assert pages.open_history(page) == 0
    pages.action(page, "import").set_input_files(BACKUP)


def test_a_call_that_needs_the_rest_waits_with_a_word_and_then_answers(first_visit, host):
    host.faults[REST] = "hangs"
    page = first_visit(save=pages.record(WIN, 20))
    ask_for_the_rest(page)
    expect(page.get_by_text("part of the game is still loading")).to_be_in_viewport()
    assert pages.axe_violations(page) == []
    expect(page.locator("dialog").get_by_text("Loading has stalled")).to_be_in_viewport()
    host.heal()
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "1")
    expect(page.locator(".pending")).to_be_hidden()
    assert pages.record(LOSS) in pages.exported_games(page)
    pages.close_dialog(page)
    pages.assert_plays_to_the_end(page, WIN)
    player.wait_for_offline(page)
    assert stored_names(page) == names_in(BUILT)
    fetched = [path for path, _ in host.sent if path.endswith(".xz.bin") and ".rest" not in path]
    assert len(fetched) == 3 + len(OTHERS)


def test_a_bad_rest_is_named_only_once_it_is_needed_and_play_goes_on(first_visit, host):
    host.faults[REST] = "missing"
    page = first_visit(WIN)
    pages.wait_until(page, "() => caches.has('chicago-dice-snapshot:/')")
    expect(pages.alert(page)).to_have_count(0)

    def assert_is_named(cause, rolls):
        ask_for_the_rest(page)
        named = pages.alert(page).filter(has_text=cause).filter(has_text=".rest.xz.bin")
        expect(named).to_contain_text("play on")
        player.play(page, rolls)
        assert player.card(page) == WIN["rolls"][:rolls]

    assert_is_named("missing from this site", 2)
    host.faults[REST] = "corrupt"
    assert_is_named("damaged", 4)
    host.stop()
    assert_is_named("could not be downloaded", 6)
    assert page.get_attribute("html", "data-offline") is None
    host.start()
    ask_for_the_rest(page)
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "1")


def test_a_rest_that_did_not_come_is_asked_for_again_after_a_game(first_visit, host):
    host.faults[REST] = "unavailable"
    page = first_visit(save=pages.record(WIN, 20), script=pages.KEEP_WORKERS)
    # Python's worker asks for it, and then the service worker, whose install fails.
    deadline = time.monotonic() + 60
    while not fnmatch(" ".join(path for path, _ in host.sent), f"*/sw.js {REST}*"):
        assert time.monotonic() < deadline
        page.evaluate("new Promise(requestAnimationFrame)")
    pages.wait_until(page, "async () => !(await navigator.serviceWorker.getRegistration())")
    host.heal()
    pages.assert_plays_to_the_end(page, WIN)
    player.wait_for_offline(page)
    host.stop()
    page.reload()
    pages.open_history(page)
    pages.action(page, "import").set_input_files(BACKUP)
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "2")
    assert page.evaluate("workers.length") == 1
