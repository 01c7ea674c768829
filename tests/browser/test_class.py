"""A lesson: a teacher's board, the pupils who join it, and its handouts."""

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
    page.locator("#dialogs").get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def play_a_game(page, code, number):
    """Gives the total that the pupil saw."""
    type_in(page, "Your number in the class", str(number))
    expect(page.locator("#bar h1")).to_contain_text(f"Pupil {number}, game 1")
    player.skip_to(page, 20, f"class:{code}/{number}")
    player.play(page)
    return str(pages.totals(page)[0])


def test_pupils_join_by_qr_and_by_code_and_the_board_has_what_they_saw(table, new_page):
    teacher = table(link="#odds")
    resize(teacher, (1024, 768))
    teacher.get_by_role("button", name="Start a class").click()
    teacher.get_by_label("Pupils").fill("2")
    type_in(teacher, "Games each", "1")
    code = teacher.inner_text(".code")
    digits = re.sub(r"\D", "", code)
    teacher.get_by_role("button", name="Copy the pupils’ link").press("Enter")
    expect(teacher.get_by_role("button", name="Copied")).to_be_visible()
    link = teacher.evaluate("navigator.clipboard.readText()")
    assert qr_texts_in(Image.open(io.BytesIO(teacher.screenshot()))) == [link]

    scanning = new_page()
    scanning.goto(link)
    seen = {1: play_a_game(scanning, digits, 1)}
    typing = table()
    pages.choose(typing, "join")
    type_in(typing, "six digits", code)
    seen[2] = play_a_game(typing, digits, 2)

    expect(teacher.locator("[data-pupil], [data-sum]")).to_have_count(0)
    teacher.get_by_role("button", name="Show the results").click()
    expect(teacher.locator("[data-pupil]")).to_have_count(2)
    assert on_the_board(teacher, "pupil", "totals") == seen
    games = [rolls_dealt(number, 0, digits) for number in seen]
    counts = {total: int(it) for total, it in on_the_board(teacher, "sum", "count").items()}
    assert counts == sums_of(games)


def test_back_leaves_the_odds_page_and_an_edited_address_brings_its_board(table):
    page = table()
    pages.choose(page, "odds")
    page.wait_for_url("**/#odds")
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)
    page.wait_for_function("() => !location.hash")
    for pupils in (2, 3):
        page.evaluate("to => { location.hash = to }", f"#board={CODE}&pupils={pupils}&games=1")
        expect(page.locator("dialog[open] [data-pupil]")).to_have_count(pupils)
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)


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
