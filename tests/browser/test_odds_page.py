"""The Odds page's taps, focus, files and charts."""

import csv
import io
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import BAD_LABELS, printed, resize, sheets
from tests.games import WIN
from tests.matches import MATCH, dice_of
from tools.browser import player, scenes


def control(page, action, value):
    return page.locator(f'[data-action="{action}"][value="{value}"]')


def exported_counts(page, chart):
    with page.expect_download() as started:
        control(page, "export-chart", chart).click()
    rows = csv.DictReader(io.StringIO(Path(started.value.path()).read_text("utf-8-sig")))
    return {int(row["sum"]): int(row["count"]) for row in rows}


def test_a_chart_is_downloaded_and_closing_hands_focus_back(table):
    page = table(WIN, {"seed": MATCH})
    scenes.open_odds_page(page)
    page.get_by_role("button", name="Roll 10,000 times").click()
    expect(page.locator("#throws [role=status]")).to_contain_text("10,000 rolls.")
    thrown = Counter(sum(dice_of(MATCH, n)) for n in range(10_000))
    assert exported_counts(page, "throws") == thrown
    pages.close_dialog(page)
    expect(pages.action(page, "menu")).to_be_focused()


def test_every_quick_tap_counts_and_stop_gets_through(table):
    page = table()
    scenes.open_odds_page(page)
    control(page, "throw", 1).click(click_count=3)
    expect(page.locator("#throws b")).to_have_text("3 rolls.")
    pages.action(page, "simulate").evaluate("play => { for (let n = 20; n--; ) play.click() }")
    expect(page.locator("progress")).to_have_attribute("max", "20000")
    control(page, "stop", "games").press("Enter")
    expect(page.locator("progress")).to_have_count(0)
    expect(control(page, "stop", "games")).to_be_focused()
    assert int(page.inner_text("#many-games b").split()[0].replace(",", "")) < 20_000


def test_the_links_reach_each_part_and_a_double_click_on_close_leaves_space_to_roll(table):
    page = table()
    resize(page, (1280, 720))
    scenes.open_odds_page(page)
    expect(page.locator("#many-games .figure").first).not_to_be_in_viewport()
    page.get_by_role("link", name="Games").click()
    expect(page.locator("#many-games .figure").first).to_be_in_viewport()
    page.get_by_role("button", name="Close").dblclick()
    expect(pages.dialogs(page)).to_have_count(0)
    page.keyboard.press("Space")
    pages.wait_for_rolls(page, 2)


def test_the_charts_can_be_read_on_paper_on_a_phone_and_across_a_room(table):
    page = table()
    scenes.open_odds_page(page)
    scenes.fill_odds_page(page)
    text = printed(page)
    assert all(part in text for part in ("10,000 rolls", "were tied", "percent of rolls", "20%"))
    assert sheets(page) == 2
    for size in [*player.SIZES, (1920, 1080)]:
        resize(page, size)
        for chart in ("throws", "totals", "ties"):
            labels = page.evaluate(BAD_LABELS, [f"[data-chart={chart}] .bars", ".up span, .title"])
            assert ("0%" in labels["shown"], labels["bad"]) == (True, []), (size, chart)
    sizes = "labels => labels.map(label => parseFloat(getComputedStyle(label).fontSize))"
    assert min(page.eval_on_selector_all(".bars span, .outcomes td", sizes)) >= 1080 / 40
