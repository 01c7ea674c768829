"""Whole games against the bot."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import BOTH_HIT_EXTRA, LOSS, WIN
from tools.browser import player

NOTE_CHANCES = """() => {
  window.chances = {};
  const note = () => {
    const rolls = document.querySelectorAll("[data-roll]").length;
    chances[rolls] = document.querySelector("[data-chance]").dataset.chance;
  };
  note();
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


def test_a_first_game_is_right_and_needs_only_the_core_and_no_other_origin(new_page, host):
    game = BOTH_HIT_EXTRA
    host.faults["*.rest.xz.bin"] = "hangs"
    # The core must be enough in any language and zone.
    place = {"locale": "tr-TR", "timezone_id": "Asia/Kathmandu"}
    page = new_page(game, script=pages.KEEP_WORKERS, motion=True, **place)
    asked, logged = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.on("console", lambda message: logged.append((message.type, message.text)))
    page.goto(host.url)
    pages.wait_for_game(page, game["id"])
    page.evaluate(NOTE_CHANCES)
    pages.assert_plays_to_the_end(page, game)
    shown = [float(chance) for chance in page.evaluate("Object.values(chances)")]
    exact = [float(Fraction(chance)) for chance in game["chance_after_n_rolls"]]
    assert shown == pytest.approx(exact, abs=1e-12)

    pages.next_game(page)
    pages.invite(page, "Çağla", "Ömer")
    pages.close_dialog(page)
    player.play(page, 2)
    assert pages.open_history(page) == 1
    assert page.evaluate("workers.length") == 1
    player.wait_for_offline(page)
    assert any(".wasm" in url for url in asked)
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.url)] == []
    assert [text for kind, text in logged if kind == "error"] == []


def test_the_policy_stops_injected_script(table):
    page = table(WIN)
    page.evaluate("""() => {
      const script = document.createElement("script");
      script.textContent = "window.injected = true";
      document.body.append(script);
    }""")
    assert not page.evaluate("'injected' in window")


def test_a_game_ends_and_the_next_begins_by_keyboard_with_focus_in_sight(table):
    page = table(LOSS, save=pages.record(WIN, 18))
    page.get_by_role("link", name="Rules").press("Enter")
    expect(page.locator("#rules")).to_be_in_viewport()
    page.get_by_role("button", name="Close").press("Enter")
    page.evaluate("document.activeElement.blur()")
    for key, rolls in (("Space", 20), ("Enter", 22)):
        page.keyboard.press(key)
        pages.wait_for_rolls(page, rolls)
        expect(page.locator("#roll")).to_be_focused()
    assert pages.winner(page) == 0
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    assert page.evaluate("scrollY") == 0
    expect(page.locator("#roll")).to_be_enabled()
    page.keyboard.press("Enter")
    pages.wait_for_game(page, LOSS["id"])
