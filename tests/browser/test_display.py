"""The page as a device or a printer changes it: darkened, notched, or on paper."""

import io
import re

from PIL import Image, ImageChops, ImageStat

from tests.app.support import many_games
from tests.browser import pages
from tests.browser.looks import BAD_LABELS, MUST_SEE, OUT_OF_VIEW, printed, resize, sheets
from tests.games import GOALLESS, LONG_TIEBREAK, WIN
from tests.rules.support import people
from tools.browser import player

# A size, and what the notch and the home bar take of it.
NOTCHED = [
    ((667, 375), {"top": 0, "right": 50, "bottom": 21, "left": 0}),
    ((667, 375), {"top": 0, "right": 0, "bottom": 21, "left": 50}),
    ((812, 375), {"top": 0, "right": 50, "bottom": 21, "left": 50}),
    ((375, 812), {"top": 50, "right": 0, "bottom": 34, "left": 0}),
]

UNSAFE = """([selector, safe]) => [...document.querySelectorAll(selector)].filter(element => {
  const box = element.getBoundingClientRect();
  const beside = box.left < safe.left || box.right > innerWidth - safe.right + 0.5;
  const beyond = box.top < safe.top || box.bottom > innerHeight - safe.bottom + 0.5;
  return element.checkVisibility() && (beside || beyond);
}).map(element => element.outerHTML.slice(0, 60))"""


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def change(before, after):
    """The mean, in levels of 255. Painting again can move a few pixels of a rounded corner."""
    return max(ImageStat.Stat(ImageChops.difference(before, after)).mean)


def open_dialog(page, action, selector):
    pages.choose(page, action)
    page.wait_for_selector(f"#dialogs {selector}", state="attached")
    player.unfold(page)


def test_a_browser_that_darkens_pages_leaves_the_colours_alone(table):
    # Chrome darkens pages for those who prefer dark, and only then lets a page refuse.
    page = table(save=pages.record(WIN, 6))
    page.emulate_media(color_scheme="dark")
    player.wait_for_offline(page)
    session = page.context.new_cdp_session(page)

    def painted(*, darkened):
        # Each switch paints the page anew. A layer left from loading can lie a subpixel off.
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": darkened})
        return picture(page)

    assert change(painted(darkened=True), painted(darkened=False)) < 0.01
    # Without the page's refusal, the same setting does darken it.
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    assert change(painted(darkened=True), painted(darkened=False)) > 10


def test_nothing_lies_under_a_notch_or_a_home_bar(table):
    page = table(WIN, save="damaged")
    session, faults = page.context.new_cdp_session(page), []

    def look(selector):
        assert page.locator(selector).count()
        for size, safe in NOTCHED:
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": safe})
            resize(page, size)
            page.evaluate("scrollTo(0, 0)")
            faults.extend((safe, what) for what in page.evaluate(UNSAFE, [selector, safe]))

    look('[role="alert"]')
    look(".table > :not(.unseen, .problems), .play > *")
    pages.assert_plays_the_last_round(page, WIN)
    look(".table > :not(.unseen, .problems), .play > *")
    for action, content in (("history", ".luck"), ("fair", "pre")):
        open_dialog(page, action, content)
        look("dialog")
        pages.close_dialog(page)
    page.press("#to-rules", "Enter")
    look("dialog[open]")
    assert faults == []


def test_the_table_and_the_rules_print_on_a_sheet_each(table):
    page = table(save=pages.record(LONG_TIEBREAK, 62))
    open_dialog(page, "grid", ".lit")
    assert "6 ways in 36" in printed(page)
    assert sheets(page) == 1
    pages.close_dialog(page)
    player.play(page)
    text = printed(page)
    assert all(part in text for part in ("wins the tiebreaker", "4 + 3"))
    assert (sheets(page), "how to play" in text) == (1, False)
    page.click("#to-rules")
    text = printed(page)
    assert (sheets(page), "16.7%" in text, "4 + 3" in text) == (1, True, False)


def test_a_dialog_prints_alone_and_whole(table):
    page = table(save=pages.record(WIN))
    open_dialog(page, "fair", "[data-seed]")
    assert WIN["seed"] in printed(page)
    pages.close_dialog(page)
    pages.open_history(page)
    pages.import_file(page, pages.backup_of(many_games(59)))
    assert "how lucky were the dice?" in printed(page)
    player.unfold(page)
    for listed in range(24, 61, 12):
        pages.action(page, "older").click()
        page.wait_for_selector(f".games > li:nth-child({listed})")
    text = printed(page)
    assert len(re.findall(r"\d+–\d+", text)) == 60
    assert "how to play" not in text
    assert sheets(page) in (2, 3)


def test_the_charts_labels_can_be_read_at_every_size(table):
    page = table()
    for game in (WIN, GOALLESS, LONG_TIEBREAK):
        seats = people("Bartholomew " * 4, "Wilhelmina " * 4)
        pages.show_game(page, game, len(game["rolls"]) - 1, seats)
        player.play(page)
        page.wait_for_selector("#running:not(:empty)")
        for size in player.SIZES:
            resize(page, size)
            labels = page.evaluate(BAD_LABELS, ["#line", "span, p"])
            assert {"100%", "0%", "Target"} < set(labels["shown"]), size
            assert labels["bad"] == page.evaluate(OUT_OF_VIEW, MUST_SEE) == [], size
    open_dialog(page, "history", ".luck")
    for size in player.SIZES:
        resize(page, size)
        labels = page.evaluate(BAD_LABELS, [".luck .bars", ".up span, .along span, .title"])
        assert "0" in labels["shown"]
        assert labels["bad"] == [], size


def test_forced_colours_keep_the_pips_the_hits_the_chance_and_the_bar_of_the_download(table):
    record = pages.record(WIN, 5, seats=people("Ann", "Raj"))
    page = table(save=record)
    page.emulate_media(forced_colors="active")
    assert page.evaluate(pages.FACES_SHOWN, 0) == WIN["rolls"][4]
    paper, star, gauge = page.evaluate("""() => [
      getComputedStyle(document.querySelector(".card")),
      getComputedStyle(document.querySelector(".hit .sum"), "::before"),
      getComputedStyle(document.querySelector(".gauge div")),
    ].map(style => style.backgroundColor)""")
    assert paper not in (star, gauge)
    tray, bar = page.evaluate("""() => {
      document.documentElement.dataset.engine = "loading";
      const status = document.querySelector("#status");
      return [null, "::after"].map(part => getComputedStyle(status, part).backgroundColor);
    }""")
    assert re.findall(r"\d+", tray)[:3] != re.findall(r"\d+", bar)[:3]


def test_text_can_be_made_twice_the_size(table):
    page = table(save=pages.record(GOALLESS))
    page.wait_for_selector("#running:not(:empty)")
    pages.show_game(page, LONG_TIEBREAK, 22)
    letters = "parseFloat(getComputedStyle(document.querySelector('#round')).fontSize)"
    set_text = "size => { document.documentElement.style.fontSize = size }"
    for size in [(390, 844), (1440, 900)]:
        resize(page, size)
        page.evaluate(set_text, "100%")
        before = page.evaluate(letters)
        page.evaluate(set_text, "200%")
        assert page.evaluate(letters) > 1.3 * before
        assert page.locator("#target").bounding_box()["height"] > 100
    assert pages.open_history(page) == 1
    assert pages.axe_violations(page) == []
