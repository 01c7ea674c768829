"""Sharing a game, and replaying one."""

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import LOSS, WIN
from tools.browser import player


def test_a_result_goes_to_the_share_sheet(table, site):
    page = table(save=pages.record(WIN, 20), script=pages.SHARE_SHEET)
    expect(pages.action(page, "share")).to_be_hidden()
    player.play(page)
    pages.action(page, "share").click()
    shared = page.wait_for_function("() => window.shared").json_value()
    *card, link = shared.splitlines()
    assert card[1:] == ["⬜⬜🟥⬜🟥⬜⬜🟥🟥⬜⬜ Me 29", "⬜⬜⬜⬜⬜🟦⬜🟦⬜⬜⬜ Bot 16"]
    assert link == f"{site.url}#replay={WIN['seed']}"


def test_with_no_share_sheet_the_card_goes_to_the_clipboard(table):
    page = table(save=pages.record(LOSS), script="delete Navigator.prototype.share;")
    pages.action(page, "share").click()
    expect(page.locator("#log")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"#replay={LOSS['seed']}")


def test_a_replay_plays_by_itself_and_can_be_paused(table):
    page = table(link=f"#replay={WIN['seed']}")
    page.wait_for_selector('[data-roll="1"]')
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Continue").wait_for()
    assert player.card(page)[:2] == WIN["rolls"][:2]
