"""The calm table as a browser lays it out, its two menus, and the four pages behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.games import LOSS, WIN
from tests.rules.support import people
from tools.browser import player

IN_SIGHT = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter(control => control.checkVisibility())
  .map(control => control.innerText.trim())"""

# Taps three times a second until the ending has had eight taps. Gives the game then on the table.
KEEP_TAPPING = """() => new Promise(done => {
  let onTheEnding = 0;
  const tapping = setInterval(() => {
    const { phase, game } = document.querySelector("#table").dataset;
    if (onTheEnding > 0 || phase === "over") onTheEnding++;
    // A thumb on the dice finds the ending's buttons there.
    (document.querySelector('.sharing [data-action="invite"]') ?? roll).click();
    if (onTheEnding === 8) done(game, clearInterval(tapping));
  }, 333);
})"""


def test_five_controls_show_at_every_size_and_the_dice_have_the_most_room(table):
    page = table()
    for size in player.SIZES + player.ZOOMED_SIZES:
        resize(page, size)
        assert page.evaluate(IN_SIGHT) == ["Rules", "Sound", "Menu", "Play a friend", "ROLL"], size
    resize(page, (390, 664))
    assert page.locator("[data-presses]").bounding_box()["height"] >= 0.35 * 664
    assert page.evaluate("document.documentElement.scrollHeight") == 664


def test_on_a_zoomed_page_each_menu_still_has_all_its_items_and_escape_closes_it(table):
    page = table()
    resize(page, player.ZOOMED_SIZES[0])
    for menu, items in (("menu", 6), ("opponent", 4)):
        pages.action(page, menu).click()
        expect(page.locator(f"#{menu} .body [data-action]:visible")).to_have_count(items)
        pages.close_dialog(page)
        expect(pages.action(page, menu)).to_be_focused()


def test_the_four_pages_scroll_by_key_and_close_by_escape_or_back(table):
    page = table(save=pages.record(WIN, 4))
    resize(page, (320, 166))
    last_to_come = {
        "rules": "Questions and answers",
        "history": "Stamp",
        "odds": "36",
        "fair": "bot",
    }
    for name, words in last_to_come.items():
        for close in (lambda: page.keyboard.press("Escape"), page.go_back):
            opener = page.locator("#to-rules") if name == "rules" else player.reach(page, name)
            opener.press("Enter")
            expect(page.locator(".page[open] h2")).to_be_focused()
            expect(page.locator(".page[open]")).to_contain_text(words)
            page.keyboard.press("Space")
            page.wait_for_function("() => document.querySelector('.page[open]').scrollTop > 0")
            page.wait_for_function("() => history.state === 1")
            close()
            expect(pages.dialogs(page)).to_have_count(0)
            page.wait_for_function("() => !history.state")
    assert (player.card(page), pages.saved(page)["rolled"]) == (WIN["rolls"][:4], 4)


def test_the_rules_keep_their_place_when_the_phone_is_turned(table):
    page = table(link="#rules")
    answer = page.get_by_text("What is the highest total?")
    answer.evaluate("""asked => new Promise(done => {
      asked.closest("dialog").onscroll = () => done();
      asked.scrollIntoView();
    })""")
    resize(page, (568, 320))
    expect(answer).to_be_in_viewport()
    pages.close_dialog(page)
    page.wait_for_function("() => !history.state")
    assert "#" not in page.url


def test_the_rules_and_the_menus_open_before_the_script_has_come(new_page, host):
    host.faults["*/main-*.js"] = "hangs"
    page = new_page(script=pages.NO_STALL)
    page.goto(host.url, wait_until="commit")
    for opener, words in (("#to-rules", "Questions and answers"), ("#to-menu", "Language")):
        page.click(opener)
        expect(page.get_by_text(words, exact=True)).to_be_visible()
        page.get_by_role("button", name="Close").click()
    page.click("#to-rules")
    host.heal()
    player.wait_for_python(page)
    expect(page.locator("#rules")).to_be_visible()
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)


def test_a_failure_is_seen_from_wherever_the_page_was_scrolled(new_page, host):
    host.faults["*.wasm.xz.bin"] = "hangs"
    page = new_page(script=pages.NO_STALL, viewport={"width": 180, "height": 277})
    page.goto(host.url)
    page.wait_for_function("() => (scrollTo(0, 999), scrollY > 99)")
    host.serves_only = (".html", ".js", ".css")
    host.heal()
    expect(pages.alert(page)).to_be_in_viewport(ratio=0.5)


def test_taps_that_hurry_the_last_round_leave_the_ending_on_show(table):
    page = table(LOSS, save=pages.record(WIN, 18), motion=True)
    assert page.evaluate(KEEP_TAPPING) == WIN["id"]
    assert player.card(page) == WIN["rolls"]
    page.click("#roll")
    pages.wait_for_game(page, LOSS["id"])


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)], ids=str)
def test_two_long_names_that_begin_alike_show_as_whole_first_names(table, size):
    seats = people("Alexandria Montgomery", "Alexander Wolfeschlegel")
    page = table(save=pages.record(WIN, 20, seats=seats))
    resize(page, size)
    names = page.locator(".seat bdi")
    expect(names).to_have_text(["Alexandria", "Alexander"])
    expect(page.locator("#stakes bdi")).to_have_text("Alexandria")
    assert names.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")
    bar, total = (page.locator(part).first.bounding_box() for part in ("#bar", ".total"))
    assert total["y"] - bar["y"] - bar["height"] >= 10
