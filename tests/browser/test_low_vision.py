"""With large text, a zoomed page or forced colours, play stays in view."""

import io

from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.browser.sweep import set_root_style
from tests.games import HITS_2_AND_12, LONG_TIEBREAK, WIN
from tools.browser import player

CRAMPED = [((390, 844), "200%"), ((780, 300), "100%"), ((188, 277), "100%"), ((334, 166), "100%")]

IS_UNCOVERED = """selector => {
  const cell = document.querySelector(selector), pane = cell.closest(".rounds");
  const [box, frame, names] = [cell, pane, pane.querySelector("th")]
    .map(element => element.getBoundingClientRect());
  return box.left >= names.right - 1 && box.right <= frame.right + 1;
}"""


def picture_of(page, selector):
    clip = page.locator(selector).first.bounding_box()
    return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")


def assert_ready_to_roll(page):
    page.wait_for_function("() => !history.state && document.activeElement.id === 'roll'")
    for part in (".target", "#tray", "#roll"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_whenever_play_resumes_the_table_is_in_view_and_space_rolls(table):
    page = table()
    for size, text in CRAMPED:
        set_root_style(page, fontSize=text)
        resize(page, size)
        player.reach(page, "new-game").press("Enter")
        assert_ready_to_roll(page)
    page.evaluate("scrollTo(0, 100)")
    page.keyboard.press("Space")
    pages.wait_for_rolls(page, 2)
    assert_ready_to_roll(page)


def test_a_roll_is_seen_past_a_notice_and_leaves_a_pinch_where_it_is(table):
    page = table(WIN, link="#replay=12")
    pages.alert(page).wait_for()
    for rolls, size in zip((2, 4), player.ZOOMED_SIZES, strict=True):
        resize(page, size)
        page.evaluate("scrollTo(0, 0), roll.click()")
        pages.wait_for_rolls(page, rolls)
        assert page.evaluate("scrollY") == page.evaluate("problems.offsetHeight") > 30
        expect(page.locator("#call-0")).to_be_in_viewport(ratio=0.99)
    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    page.evaluate("roll.scrollIntoView({ block: 'center' })")
    before = page.evaluate("visualViewport.pageTop")
    assert page.evaluate("roll.click(), visualViewport.pageTop") == before


def test_a_card_that_scrolls_shows_it_and_keeps_the_current_round(table):
    page = table(save=pages.record(WIN, 14))
    set_root_style(page, fontSize="200%")
    for size in [(568, 320), (320, 568), (390, 844)]:
        resize(page, size)
        page.wait_for_function(IS_UNCOVERED, arg=".next")
    shadow = "getComputedStyle(document.querySelector('.rounds')).backgroundImage"
    assert "gradient" in page.evaluate(shadow)
    pages.show_game(page, LONG_TIEBREAK, 40)
    page.wait_for_function(IS_UNCOVERED, arg=".next")
    set_root_style(page, fontSize="")
    pages.show_game(page, HITS_2_AND_12, 22)
    resize(page, (320, 568))
    assert page.evaluate(shadow) == "none"


def test_two_digits_lie_wholly_on_their_star(table):
    page = table(save=pages.record(WIN))
    resize(page, (320, 568))
    cell = '[data-roll="16"]'
    page.evaluate("cell => { document.querySelector(`${cell} .sum`).style.color = '#00f' }", cell)
    inked = picture_of(page, cell)
    page.evaluate("cell => { document.querySelector(`${cell} .sum`).style.color = '#0000' }", cell)
    bare = picture_of(page, cell)
    ink = ImageChops.difference(inked, bare).convert("L").point(lambda level: 255 * (level > 30))
    _, top, _, bottom = ink.getbbox()
    assert bottom - top >= 8
    # With a pixel to spare. The star has little green in it, and the paper much.
    beneath = ImageChops.darker(ink.filter(ImageFilter.MaxFilter(3)), bare.getchannel("G"))
    assert beneath.getextrema()[1] < 130


def test_in_forced_colours_the_target_covers_no_word(table):
    page = table(WIN)
    page.emulate_media(forced_colors="active")
    beside = (".label", "#stakes span")
    with_target = [picture_of(page, selector) for selector in beside]
    page.evaluate("document.querySelector('#target').style.visibility = 'hidden'")
    assert with_target == [picture_of(page, selector) for selector in beside]
