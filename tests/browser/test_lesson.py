"""The printed plan, followed word for word, with a board and two pupils on one tablet."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.classes import rolls_dealt, sums_of, total_of
from tests.qr import qr_texts_in
from tools.browser import player

ON_THE_BOARD = "(all, [key, value]) => all.map(({ dataset }) => [+dataset[key], dataset[value]])"


def on_the_board(page, key, value):
    return dict(page.eval_on_selector_all(f"[data-{key}]", ON_THE_BOARD, [key, value]))


class Plan:
    """Presses the buttons that the plan names, in its order, and finds no answer on the way."""

    def __init__(self, page):
        player.reach(page, "teach").press("Enter")
        page.get_by_role("button", name="Lesson plan").press("Enter")
        self.named = re.findall("“(.*?)”", page.inner_text(".plan"))
        page.evaluate("location.hash = ''")
        expect(pages.dialogs(page)).to_have_count(0)

    def follow(self, page):
        expect(page.locator("[data-exact]:visible")).to_have_count(0)
        page.get_by_role("button", name=self.named.pop(0), exact=True).last.press("Enter")


def play_all_games(tablet, code, number):
    """Gives the totals that the pupil is told to copy."""
    tablet.get_by_label("Your number in the class").fill(str(number))
    tablet.keyboard.press("Enter")
    for game in range(3):
        expect(tablet.locator("#bar h1")).to_contain_text(f"Pupil {number} Game {game + 1} of 3")
        player.skip_to(tablet, len(rolls_dealt(number, game, code)) - 2, f"class:{code}/{number}")
        expect(tablet.locator("[data-exact]:visible")).to_have_count(0)
        player.play(tablet)
        if game < 2:
            pages.choose(tablet, "new-game")
    expect(tablet.locator("#own-totals")).to_contain_text("You are done.")
    tablet.wait_for_selector("#roll:not([aria-disabled])")
    return tablet.get_attribute("[data-own-totals]", "data-own-totals")


def test_the_plan_meets_no_step_that_the_screen_contradicts_and_no_early_answer(table, new_page):
    teacher, tablet = table(), new_page()
    resize(teacher, (1280, 720))
    plan = Plan(teacher)
    plan.follow(teacher)
    plan.follow(teacher)
    teacher.get_by_label("Pupils").fill("1")
    plan.follow(teacher)
    code = teacher.get_attribute(".code", "data-code")
    [link] = qr_texts_in(Image.open(io.BytesIO(teacher.screenshot())))
    plan.follow(teacher)
    teacher.get_by_label("Target 12").fill("2")
    teacher.wait_for_url("**-2&hidden=1")
    plan.follow(teacher)

    tablet.goto(link)
    expect(tablet.locator("#pupil-number")).to_be_visible()
    tablet.mouse.click(2, 2)
    copied = {1: play_all_games(tablet, code, 1)}
    tablet.click("#to-rules")
    expect(tablet.get_by_text("Ways in 36")).to_be_hidden()
    pages.close_dialog(tablet)
    plan.follow(tablet)
    plan.follow(teacher)
    teacher.locator(".changing").get_by_label("Pupils, up to").fill("2")
    teacher.keyboard.press("Enter")
    copied[2] = play_all_games(tablet, code, 2)

    plan.follow(teacher)
    expect(teacher.locator("[data-pupil]")).to_have_count(2)
    games = {n: [rolls_dealt(n, game, code) for game in range(3)] for n in (1, 2)}
    assert copied == {n: ",".join(str(total_of(it)) for it in each) for n, each in games.items()}
    assert on_the_board(teacher, "pupil", "totals") == copied
    plan.follow(teacher)
    expect(teacher.locator("#board-choices p")).to_contain_text("The whole class.")
    counts = {total: int(it) for total, it in on_the_board(teacher, "sum", "count").items()}
    assert counts == sums_of(games[1] + games[2])
    expect(teacher.locator(".votes .lit")).to_have_text("2")
    plan.follow(teacher)
    expect(teacher.locator("#class-sums [data-exact]")).to_be_visible()
    assert plan.named == []
