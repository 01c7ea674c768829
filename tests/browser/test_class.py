"""The teacher's board and handouts, on a projector and on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import printed, resize, sheets
from tests.classes import CODE
from tools.browser import scenes
from tools.languages import catalogues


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


def test_a_class_of_35_fits_a_projector_in_large_type(table):
    page = table(link=f"#board={CODE}&pupils=35&games=5&votes=0-0-0-0-9-8-0-0-0-0-14&odds=1")
    resize(page, (1280, 720))
    for part in (".top", "#class-sums", *(f'[data-pupil="{n}"]' for n in (1, 12, 35))):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    size = page.locator("[data-pupil] td").first.evaluate("it => getComputedStyle(it).fontSize")
    assert float(size.removesuffix("px")) >= 20


def test_the_board_and_the_odds_page_print(table):
    page = table(link=f"#board={CODE}&pupils=35&games=5&odds=1")
    page.wait_for_selector("[data-pupil]")
    text = printed(page)
    assert all(part in text for part in ("class 123", "hits on each target", "35", "were tied"))
    assert sheets(page) == 1
    pages.close_dialog(page)
    scenes.open_odds_page(page)
    page.evaluate("window.print = () => { document.title = 'printed' }; 0")
    pages.action(page, "print").press("Enter")
    expect(page).to_have_title("printed")


@pytest.mark.parametrize(
    "tag",
    ["en", *(pytest.param(it.stem, marks=pytest.mark.slow_proof) for it in catalogues.files())],
)
def test_each_handout_prints_on_one_page_and_its_button_reads_under_the_pointer(table, tag):
    page = table(link="#teach", script=pages.in_language(tag))
    pages.choose(page, "handout")
    for handout in ("plan", "worksheet", "answers"):
        button = page.locator(f'.handout [value="{handout}"]')
        button.press("Enter")
        expect(button).to_have_attribute("aria-pressed", "true")
        assert sheets(page) == 1, handout
    button.hover()
    assert pages.axe_violations(page) == []
