"""A match between two browsers, and the ways that its link travels."""

import io
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import WIN
from tests.matches import MATCH, rolls_of, winner_of
from tests.qr import qr_texts_in
from tools.browser import player

LINK = f"#match={MATCH}&a=Ana&b=Ben&end=1"
RELOAD_IN_MID_ROLL = """() => {
  const watch = new MutationObserver(() => {
    if (!document.querySelector(".airborne")) return;
    watch.disconnect();
    location.reload();
  });
  watch.observe(document.body, { attributes: true, childList: true, subtree: true });
  document.querySelector("#roll").click();
}"""


def test_two_browsers_agree_on_a_game_with_one_offline_and_reloaded(table, first_visit, host):
    ana = table(WIN, {"seed": MATCH})
    link = pages.invite(ana, "Ana", "Ben")
    pages.close_dialog(ana)
    ben = first_visit(link=link[link.index("#") :], motion=True)
    player.wait_for_offline(ben)
    host.stop()
    expect(ben.locator("#stakes")).to_contain_text("Ana challenges you.")
    for page in (ana, ben):
        player.skip_to(page, 18, f"match:{MATCH}")
    with ben.expect_event("load"):
        ben.evaluate(RELOAD_IN_MID_ROLL)
    for side, page in enumerate((ana, ben)):
        player.play(page)
        assert (player.card(page), pages.winner(page)) == (rolls_of(0, side), winner_of(0, side))
    expect(ana.locator("#running")).to_have_text("Games won: Ana 0, Ben 1")
    expect(ben.locator("#running")).to_have_text("Games won: Ben 1, Ana 0")


def test_the_address_follows_the_match_through_dialogs_reloads_and_leaving(table, site):
    page = table(WIN, {"seed": MATCH})
    link = pages.invite(page, "Ana", "Ben")
    assert link == site.url + LINK
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#roll")).to_be_focused()
    player.play(page, 2)
    page.reload()
    pages.wait_for_rolls(page, 2)
    pages.action(page, "leave").click()
    pages.wait_for_game(page, WIN["id"])
    page.wait_for_url(site.url)
    pages.open_history(page)
    pages.action(page, "rival").click()
    page.wait_for_url(link)
    page.reload()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == rolls_of(0, 0)[:2]


def test_typing_is_never_undone_by_the_link_that_follows_it(table):
    page = table(WIN, {"seed": MATCH})
    pages.invite(page)
    name = "Anastasia Montgomery"
    page.get_by_label("Your name").press_sequentially(name)
    page.wait_for_selector(f'[data-link$="&a={quote(name)}&end=1"]')
    expect(page.get_by_label("Your name")).to_have_value(name)
    expect(page.get_by_label("Your name")).to_be_focused()


def test_the_link_goes_to_the_share_sheet_and_to_the_clipboard(table):
    page = table(WIN, {"seed": MATCH}, script=pages.SHARE_SHEET)
    link = pages.invite(page, "Ana", "Ben")
    page.click("#send")
    assert page.wait_for_function("() => window.shared").json_value().endswith(f"\n{link}")
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator('[data-copies="invitation"]')).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_a_decoder_reads_the_smallest_and_the_largest_qr_codes_from_screenshots(table):
    page = table(WIN, {"seed": MATCH})
    pages.invite(page)
    for names in [("", ""), ("A" * 64, "b" * 64), ("🎲" * 64, "🍺" * 64)]:
        link = pages.name_the_match(page, *names)
        for width, height in [(320, 568), (390, 844), (568, 320), (1440, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            page.locator(".qr").scroll_into_view_if_needed()
            found = qr_texts_in(Image.open(io.BytesIO(page.screenshot())))
            assert found == [link], (width, height)
    assert pages.alert(page).count() == 0


def test_links_go_to_the_public_address_that_the_page_names(table):
    public = "https://example.org/pub/"
    page = table(WIN, {"seed": MATCH})
    page.evaluate("address => { document.documentElement.dataset.address = address }", public)
    assert pages.invite(page, "Ana", "Ben") == public + LINK
    pages.close_dialog(page)
    player.skip_to(page, 22, f"match:{MATCH}")
    assert f"\n{public}#replay=" in pages.action(page, "share").get_attribute("data-shares")
