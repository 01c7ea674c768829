"""A match between two browsers, and the ways that its link travels."""

import io
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import WIN
from tests.matches import MATCH, match_record, rolls_of, winner_of
from tests.qr import qr_texts_in
from tools.browser import player

NO_GAMES = "&seen=0&played=0&from=0"
LINK = f"#match={MATCH}&a=Ana&b=Ben{NO_GAMES}"
SAVE = f"match:{MATCH}"


def fragment_of(link):
    return link[link.index("#") :]


def finish(page, game):
    page.wait_for_selector("[data-match]")
    player.skip_to(page, len(rolls_of(game, 0)), SAVE)


def start_next(page, game):
    player.reach(page, "new-game").press("Enter")
    expect(page.locator("h1")).to_contain_text(f"Game {game + 1} ")


@pytest.mark.slow_proof
def test_a_player_moves_browser_in_mid_game_and_both_then_see_the_right_score(table, first_visit):
    """The move is in round 8 of game 4, and the friend is one game further on."""
    ana = table(WIN, {"seed": MATCH})
    link = pages.invite(ana, "Ana", "Ben")
    pages.close_dialog(ana)
    ben = first_visit(link=fragment_of(link))
    pages.answer(ben, 1)
    for game in range(5):
        finish(ben, game)
        if game < 3:
            finish(ana, game)
            start_next(ana, game + 1)
        if game < 4:
            start_next(ben, game + 1)
    player.skip_to(ana, 12, SAVE)
    player.play(ana, 14)
    pages.open_history(ana)
    backup = pages.download(ana, "export")

    moved = first_visit()
    pages.open_history(moved)
    assert "Restored 1 match." in pages.import_file(moved, backup)
    pages.action(moved, "rival").click()
    expect(moved.locator("#round")).to_have_text("Round 8 of 11")
    assert player.card(moved) == rolls_of(3, 0)[:14]
    player.play(moved)
    assert player.card(moved) == rolls_of(3, 0)

    for writer, reader, games, news in [
        (ben, moved, 5, "Ben has played 5 games."),
        (moved, ben, 4, "Ana has played 4 games."),
    ]:
        reply = player.reach(writer, "link").get_attribute("data-link")
        reader.evaluate("fragment => { location.hash = fragment }", fragment_of(reply))
        expect(reader.locator("[data-their-games]")).to_have_attribute(
            "data-their-games", str(games)
        )
        expect(reader.locator("#news")).to_have_text(news)
    senders = [winner_of(game, 0) == 0 for game in range(5)]
    won = sum(senders[:4])
    expect(moved.locator("#running")).to_have_text(f"Games won: Ana {won}, Ben {4 - won}")
    won = sum(senders)
    expect(ben.locator("#running")).to_have_text(f"Games won: Ben {5 - won}, Ana {won}")
    assert pages.open_history(moved) == 4


def test_removing_a_match_deletes_its_games_from_the_database(table):
    page = table()
    pages.open_history(page)
    pages.import_file(page, pages.backup_of([pages.record(WIN), match_record(0), match_record(1)]))
    page.press('[data-action="remove"]', "Enter")
    page.press('[data-action="confirm"]', "Enter")
    expect(page.locator(".outcome")).to_contain_text("The match was deleted.")
    assert pages.exported_games(page) == [pages.record(WIN)]


@pytest.mark.parametrize("leaving", ["reload", "back"])
def test_a_name_that_is_cleared_stays_out_of_the_address(table, site, leaving):
    page = table(WIN, {"seed": MATCH})
    pages.invite(page, "Ana", "Ben")
    pages.close_dialog(page)
    player.reach(page, "invitation").press("Enter")
    page.get_by_label("Your friend’s name").fill("")
    page.wait_for_url(address := f"{site.url}#match={MATCH}&a=Ana&end=1")
    if leaving == "back":
        page.go_back()
    else:
        page.reload()
    page.wait_for_function("() => !history.state")
    player.play(page, 2)
    expect(page.locator(".seat .name")).to_have_text(["Ana", "Friend"])
    assert page.url == address


def test_what_is_typed_just_before_a_tap_is_shared_and_kept(table):
    typing = """([name, button]) => {
      const field = document.querySelector('[name="seat-1"]');
      field.value = name;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector(button).click();
    }"""
    page = table(WIN, {"seed": MATCH}, script=pages.SHARE_SHEET)
    pages.invite(page, "Ana", "Mar")
    page.evaluate(typing, ["Marianna", "#send"])
    assert (
        page.wait_for_function("() => window.shared").json_value().endswith(f"Marianna{NO_GAMES}")
    )
    pages.close_dialog(page)
    player.reach(page, "names").press("Enter")
    page.wait_for_selector("dialog .sides")
    page.evaluate(typing, ["Cy", '[data-action="side"][value="1"]'])
    expect(page.locator(".seat .name")).to_have_text(["Marianna", "Cy"])


def test_the_address_follows_the_match_through_dialogs_reloads_and_leaving(table, site):
    page = table(WIN, {"seed": MATCH})
    link = pages.invite(page, "Ana", "Ben")
    assert link == site.url + LINK
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)
    expect(page.locator("#roll")).to_be_focused()
    player.play(page, 2)
    page.reload()
    pages.wait_for_rolls(page, 2)
    pages.choose(page, "leave")
    pages.wait_for_game(page, WIN["id"])
    page.wait_for_url(site.url)
    pages.open_history(page)
    pages.action(page, "rival").click()
    page.wait_for_url(link.replace(NO_GAMES, "&end=1"))
    page.reload()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == rolls_of(0, 0)[:2]


def test_typing_is_never_undone_by_the_link_that_follows_it(table):
    page = table(WIN, {"seed": MATCH})
    pages.invite(page)
    name = "Anastasia Montgomery"
    page.get_by_label("Your name").press_sequentially(name)
    page.wait_for_selector(f'#invitation[data-link*="&a={quote(name)}&"]')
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


def test_one_tap_sends_in_mid_game_and_a_wiped_browser_goes_on_from_that_link(table, first_visit):
    page = table(link=f"#match={MATCH}&a=Ana&b=Ben&seen=2&played=3&from=0")
    pages.answer(page, 1)
    player.play(page, 2)
    pages.choose(page, "link")
    expect(pages.action(page, "link")).to_have_text("Copied")
    said, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert said == "Ben has finished 2 games in your match of Chicago."
    wiped = first_visit()
    pages.choose(wiped, "join")
    wiped.fill('input[name="code"]', f"{said} {link}")
    wiped.keyboard.press("Enter")
    pages.answer(wiped, 1)
    expect(wiped.locator("#bar h1")).to_have_text(
        "Game 3 with Ana Match tied 1–1 Ana has played 3 games."
    )


@pytest.mark.slow_proof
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
            assert page.locator(".qr").bounding_box()["width"] > 220, (width, height)
    assert pages.alert(page).count() == 0


def test_links_go_to_the_public_address_that_the_page_names(table):
    public = "https://example.org/pub/"
    page = table(WIN, {"seed": MATCH})
    page.evaluate("address => { document.documentElement.dataset.address = address }", public)
    assert pages.invite(page, "Ana", "Ben") == public + LINK
    pages.close_dialog(page)
    player.skip_to(page, 22, SAVE)
    assert f"\n{public}#match=" in player.reach(page, "link").get_attribute("data-shares")
    pages.choose(page, "leave")
    pages.wait_for_game(page, WIN["id"])
    player.skip_to(page, 22)
    assert f"\n{public}#replay=" in pages.action(page, "share").get_attribute("data-shares")
