"""A lesson: a teacher's board, and three pupils on devices of their own."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import printed, resize, sheets
from tests.classes import CODE, rolls_dealt, sums_of
from tests.qr import qr_texts_in
from tools.browser import player, scenes

ON_THE_BOARD = (
    "(cells, [key, value]) => cells.map(({ dataset }) => [+dataset[key], dataset[value]])"
)


def on_the_board(page, key, value):
    return dict(page.eval_on_selector_all(f"[data-{key}]", ON_THE_BOARD, [key, value]))


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def play_two_games(page, code, number):
    """Gives the totals that the pupil saw."""
    type_in(page, "Your number in the class", str(number))
    totals = []
    for game in (1, 2):
        expect(page.locator("h1")).to_contain_text(f"Pupil {number}, game {game}")
        player.play(page, 2)
        player.skip_to(page, 20, f"class:{code}/{number}")
        player.play(page)
        totals.append(pages.totals(page)[0])
        pages.next_game(page)
    return ",".join(map(str, totals))


def test_three_pupils_join_by_code_link_and_qr_and_the_board_has_what_they_saw(
    table, new_page, site
):
    teacher = table(link="#odds")
    resize(teacher, (1024, 768))
    teacher.get_by_role("button", name="Start a class").click()
    teacher.get_by_label("Pupils").fill("3")
    type_in(teacher, "Games each", "2")
    code = teacher.inner_text(".code")
    teacher.get_by_role("button", name="Copy the pupils’ link").press("Enter")
    expect(teacher.get_by_role("button", name="Copied")).to_be_visible()
    link = teacher.evaluate("navigator.clipboard.readText()")
    [scanned] = qr_texts_in(Image.open(io.BytesIO(teacher.screenshot())))

    pupils = [new_page() for _ in range(3)]
    for page, address in zip(pupils, (site.url, link, scanned), strict=True):
        page.goto(address)
    pupils[0].get_by_role("button", name="Class: join with a code").click()
    type_in(pupils[0], "The six digits", code)
    digits = re.sub(r"\D", "", code)
    seen = {number: play_two_games(page, digits, number) for number, page in enumerate(pupils, 1)}

    expect(teacher.locator("[data-pupil], [data-sum]")).to_have_count(0)
    teacher.get_by_role("button", name="Show the results").click()
    expect(teacher.locator("[data-pupil]")).to_have_count(3)
    assert on_the_board(teacher, "pupil", "totals") == seen
    games = [rolls_dealt(number, game, digits) for number in seen for game in (0, 1)]
    counts = {total: int(it) for total, it in on_the_board(teacher, "sum", "count").items()}
    assert counts == sums_of(games)


def test_back_leaves_the_odds_page_and_an_edited_address_brings_its_board(table):
    page = table()
    pages.action(page, "odds").first.click()
    page.wait_for_url("**/#odds")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.wait_for_function("() => !location.hash")
    for pupils in (2, 3):
        page.evaluate("to => { location.hash = to }", f"#board={CODE}&pupils={pupils}&games=1")
        expect(page.locator("dialog[open] [data-pupil]")).to_have_count(pupils)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_board_and_each_handout_print(table):
    page = table(link=f"#board={CODE}&pupils=35&games=5")
    page.wait_for_selector("[data-pupil]")
    text = printed(page)
    assert all(part in text for part in ("class 123", "hits by target", "35\n", "were tied"))
    assert sheets(page) == 1
    pages.close_dialog(page)
    scenes.open_odds_page(page)
    page.evaluate("window.print = () => { document.title = 'printed' }; 0")
    for button, words in [
        ("Lesson plan", "40 minutes"),
        ("Worksheet", "name"),
        ("Answers", "60 sevens"),
    ]:
        page.get_by_role("button", name=button).last.press("Enter")
        expect(page.locator(".handout h2")).to_have_text(button)
        assert (words in printed(page), sheets(page)) == (True, 1)
    pages.action(page, "print").press("Enter")
    expect(page).to_have_title("printed")
