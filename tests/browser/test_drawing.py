"""Python's HTML is morphed into the page, so what the player is doing there is not disturbed."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import LONG_TIEBREAK, LOSS, WIN
from tools.browser import player

# As a browser's translator does it.
REWRITE_TEXT = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(text => text.parentNode.closest(".table, dialog"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}"""


def test_a_redrawn_dialog_keeps_its_focus_and_what_was_unfolded(table):
    page = table(save=pages.record(WIN))
    pages.open_history(page)
    page.click("#games summary")
    player.reach(page, "import").focus()
    pages.import_file(page, pages.backup_of([pages.record(LOSS)]))
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "2")
    expect(pages.action(page, "import")).to_be_focused()
    expect(page.locator("details[open]")).to_have_count(2)


def test_a_dialog_hands_focus_back_however_it_is_closed(table):
    page = table(WIN)
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.get_by_role("button", name="Close").click(),
        lambda: page.mouse.click(2, 2),
        lambda: page.get_by_role("button", name="Save").click(),
    ):
        player.reach(page, "names").press("Enter")
        expect(page.locator("#dialogs input")).to_be_focused()
        close()
        expect(pages.dialogs(page)).to_have_count(0)
        expect(pages.action(page, "opponent")).to_be_focused()


def test_figures_go_on_changing_after_a_translator_has_rewritten_the_text(table):
    page = table(save=pages.record(WIN, 4))
    page.evaluate(REWRITE_TEXT)
    pages.play_round(page)
    assert pages.totals(page) == [4, 0]
    pages.open_history(page)
    page.evaluate(REWRITE_TEXT)
    pages.import_file(page, pages.backup_of([pages.record(LOSS)]))
    expect(page.locator(".played")).to_contain_text("1 game finished")


def test_a_long_tiebreaker_follows_the_play(table):
    page = table(save=pages.record(LONG_TIEBREAK, 62))
    player.play(page)
    expect(page.locator('[data-roll="63"]')).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".rounds.extra")).to_have_attribute("tabindex", "0")


def test_the_gauge_follows_the_chance(table):
    page = table(save=pages.record(WIN, 4))
    player.play(page, 6)
    chance = float(page.get_attribute("[data-chance]", "data-chance"))
    filled, whole = (page.locator(part).bounding_box() for part in (".gauge div", ".gauge"))
    assert chance > 0.6
    assert filled["width"] / whole["width"] == pytest.approx(chance, abs=0.005)


def test_the_card_is_a_table_with_headers(table):
    page = table(save=pages.record(WIN, 6))
    card = page.get_by_role("table", name="Each player’s roll at each target")
    expect(card.get_by_role("columnheader")).to_have_text(["Target", *map(str, range(2, 13))])
    expect(card.get_by_role("rowheader")).to_have_text(["You", "Bot"])
    expect(card.get_by_role("cell").nth(2)).to_have_text("4 1 + 3, hit")
