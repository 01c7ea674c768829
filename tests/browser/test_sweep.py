"""Long names, the rules, the wait and alerts, swept over sizes; and proof that the sweep sees."""

from urllib.parse import quote

import pytest

from tests.browser import fonts, pages
from tests.browser.looks import resize
from tests.browser.sweep import CHECKER, Sweep, set_root_style
from tests.games import LONG_TIEBREAK, LOSS, WIN
from tests.rules.support import people
from tools.browser import player, scenes
from tools.setup import debian

WASM = "*.wasm.xz.bin"

WIDE = ("W" * 64, "M" * 64)
SPACED = (
    "Bartholomew Maximilian Featherstonehaugh of Wolverhampton Junior",
    "Wilhelmina Anastasia Montgomery-Cholmondeley of West Mamaroneck",
)
LONG_NAMES = [
    pytest.param(WIDE, id="wide"),
    pytest.param(SPACED, id="spaced", marks=pytest.mark.slow_proof),
]


def finish(page):
    player.play(page)
    page.wait_for_selector("#roll:not([aria-disabled])")


@pytest.mark.slow_proof
@pytest.mark.parametrize("names", LONG_NAMES)
def test_long_names_in_a_match_and_its_replay(table, sweep, names):
    sender, friend = map(quote, names)
    link = f"#match={scenes.MATCH}&a={sender}&b={friend}&played=12&from=0"
    page = table(link=link, script=pages.PAUSE_REPLAYS)
    sweep.check_at_rest(page, "who")
    pages.answer(page, 1)
    page.wait_for_selector("#news")
    sweep.check_at_rest(page, "challenged")
    player.skip_to(page, 20, scenes.MATCH_SAVE)
    player.play(page)
    page.wait_for_selector("#stamped:not(:empty)")
    sweep.check_at_rest(page, "won")
    pages.next_game(page)
    player.skip_to(page, 26, scenes.MATCH_SAVE)
    sweep.check_at_rest(page, "tiebreaker")
    finish(page)
    sweep.check_at_rest(page, "tiebreaker lost")
    pages.open_history(page)
    player.unfold(page)
    sweep.check_at_rest(page, "rivals")
    page.press('[data-action="rename"]', "Enter")
    page.wait_for_selector("dialog .sides")
    sweep.check_at_rest(page, "sides")
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog .sides", state="detached")
    pages.action(page, "replay").first.click()
    page.wait_for_selector("[data-replay]")
    player.play(page, 26)
    sweep.check_at_rest(page, "replayed tiebreaker")
    pages.choose(page, "new-game")
    page.wait_for_selector("[data-match]")
    player.reach(page, "leave").press("Enter")
    pages.invite(page, *names)
    sweep.check_at_rest(page, "invite")
    sweep.assert_clean()


def test_the_rules(table, sweep):
    page = table(WIN)
    page.click('a[href="#rules"]')
    sweep.check(page, "rules")
    page.evaluate("document.querySelector('#rules table').scrollIntoView()")
    sweep.check(page, "odds")
    sweep.assert_clean()
    for size in (player.SIZES[0], player.SIZES[-1]):
        resize(page, size)
        assert pages.axe_violations(page) == [], size


def test_the_wait_for_python(new_page, host, sweep):
    host.faults[WASM] = "stalls"
    page = new_page(WIN, script=pages.NO_STALL, motion=True)
    page.goto(host.url)
    pages.wait_until(page, "() => /\\d MB/.test(document.querySelector('#table').innerText)")
    sweep.check(page, "loading")
    player.tap(page)
    sweep.check(page, "loading, tapped")
    assert page.get_attribute("html", "data-engine") == "loading"
    host.heal()
    pages.wait_for_rolls(page, 2)
    sweep.note_the_button(page, "loaded")
    sweep.assert_clean()


def test_alerts(table, new_page, host, sweep):
    page = table(WIN, script=pages.BLOCK_STORAGE)
    player.play(page, 4)
    pages.alert(page).wait_for()
    sweep.check_at_rest(page, "cannot save")
    pages.choose(page, "history")
    page.locator("dialog [role=alert] summary").first.click()
    sweep.check(page, "history, unread")
    pages.choose(page, "clear")
    pages.action(page, "confirm").wait_for()
    sweep.check(page, "clear")
    host.faults[WASM] = "missing"
    page = new_page(WIN)
    page.goto(host.url)
    pages.alert(page).wait_for()
    sweep.check(page, "cannot start")
    sweep.assert_clean()


@pytest.mark.slow_proof
@pytest.mark.parametrize("against", ["friend", "bot"])
@pytest.mark.parametrize("names", LONG_NAMES)
def test_long_names(table, sweep, names, against):
    seats = people(*names)
    if against == "bot":
        seats[1] = pages.BOT_SEATS[1]
    page = table()
    sweep.note_the_button(page, "short names")
    pages.show_game(page, WIN, 0, seats)
    sweep.check_at_rest(page, "fresh")
    player.skip_to(page, 19 if against == "friend" else 18)
    sweep.check_at_rest(page, "mid-game")
    finish(page)
    sweep.check_at_rest(page, "win")
    pages.show_game(page, LONG_TIEBREAK, len(LONG_TIEBREAK["rolls"]) - 2, seats)
    sweep.check_at_rest(page, "tiebreaker")
    finish(page)
    sweep.check_at_rest(page, "tiebreaker lost")
    if against == "bot":
        pages.show_game(page, LOSS, len(LOSS["rolls"]) - 2, seats)
        finish(page)
        sweep.check_at_rest(page, "loss")
    else:
        pages.open_history(page)
        player.unfold(page)
        page.locator(".as-table summary").first.click()
        sweep.check_at_rest(page, "history")
    sweep.assert_clean()


# The policy allows no style attribute, so each part's style is set by script.
PLANT = """markup => {
  document.body.innerHTML = `<div id="table">${markup}</div><button id="roll" hidden></button>`;
  for (const part of document.querySelectorAll("[data-css]")) part.style.cssText = part.dataset.css;
  document.querySelector("dialog")?.showModal();
  for (const pane of document.querySelectorAll("[data-follows]")) pane.scrollLeft = 30;
}"""
OVER = "position: absolute; top: 0; left: 0; width: 90px; height: 30px;"
NARROW = "display: block; width: 60px; white-space: nowrap; overflow: hidden;"
PANE = """<div data-follows data-css="display: flex; width: 99px; overflow: auto">
  <b data-css="position: sticky; left: 0; background: {}">Name</b>
  <i data-css="{}">123456789012345</i></div>"""

PLANTED = [
    ("text over text", f'<p>One</p><p data-css="{OVER}">Two</p>'),
    ("text over text", PANE.format("none", "")),
    ("text over a control", f'<p>One</p><button data-css="{OVER}"></button>'),
    ("controls overlap", f'<button></button><button data-css="{OVER}"></button><p>One</p>'),
    ("text covered", f'<p>One</p><p data-css="{OVER} background: red"></p>'),
    (
        "text covered",
        f"""<div data-css="position: relative; margin-top: 2000px">One
        <svg data-css="{OVER}"><rect width="90" height="30"/></svg></div>""",
    ),
    (
        "text covered",
        PANE.format("red", "position: relative; background: red; font-size: 0; flex: 0 0 200px"),
    ),
    (
        "text over a die",
        f"""<p data-css="position: relative; z-index: 1">One</p>
        <div class="die" data-css="{OVER} pointer-events: none"></div>""",
    ),
    ("text cut off", f'<p data-css="{NARROW} text-overflow: ellipsis">Not a name at all</p>'),
    ("text cut off", f'<bdi data-css="{NARROW}">Bartholomew</bdi>'),
    ("text cut off", '<p data-css="height: 9px; overflow: clip">One</p>'),
    ("text cut off", '<p data-css="clip-path: inset(0 0 50%)">One</p>'),
    ("text cut off", '<p data-css="margin-left: -9px">One</p>'),
    ("text spills out", '<button data-css="width: 44px; white-space: nowrap">Roll again</button>'),
    ("word broken", '<p data-css="width: 30px; overflow-wrap: anywhere">16.7%</p>'),
    ("text too small", '<p data-css="font-size: 9px">One</p>'),
    ("text too small", '<p data-css="transform: scale(0.5)">One</p>'),
    ("scrolls sideways", '<p data-css="width: 200vw">One</p>'),
    ("out of view", '<p id="target" data-css="margin-top: 100vh; font: 20px serif">7</p>'),
    ("not shown", '<p>One</p><p id="target" hidden>7</p>'),
    ("not shown", '<p>One</p><p id="target" data-css="font-size: 0; height: 50px">7</p>'),
    (None, f'<p>One</p><p data-css="{OVER} opacity: 0">Two</p>'),
    (None, f'<p>One</p><p data-css="{OVER} visibility: hidden">Two</p>'),
    (None, f'<p>One</p><p data-css="{OVER} background: #0008"></p>'),
    (None, f'<p>One</p><p data-css="{OVER} background: red; pointer-events: none"></p>'),
    (None, f'<p data-css="{OVER} background: red"></p><p data-css="position: relative">One</p>'),
    (None, f'<p data-css="font: 200px / 2 serif">7</p><p data-css="{OVER} top: 90px">One</p>'),
    (None, f'<bdi data-css="{NARROW} text-overflow: ellipsis">Bartholomew</bdi>'),
    (None, PANE.format("red", "")),
    (None, '<p data-css="font-size: 9px">One</p><dialog><p>Two</p></dialog>'),
]


def test_the_checker_finds_each_planted_fault_and_no_other(table):
    page = table(WIN)
    page.evaluate(CHECKER)
    for kind, markup in PLANTED:
        page.evaluate(PLANT, markup)
        in_view = ["#target"] if 'id="target"' in markup else []
        found = page.evaluate("inView => findFaults({ inView }).faults", in_view)
        assert {fault.partition(":")[0] for fault in found} == {kind} - {None}, markup


def test_the_sweep_notices_a_button_that_moves_out_of_view(table):
    page, sweep = table(WIN), Sweep(is_dense=False)
    sweep.note_the_button(page, "before")
    page.evaluate("document.querySelector('#roll').style.translate = '0 100vh'")
    sweep.check(page, "after")
    for fault in ("button moved: from its place in before", "out of view: #roll"):
        assert f"Noto Sans 100% {fault}\n    after: 320x568" in sweep.report()


@pytest.mark.skipif(not debian.is_here(), reason="This system's own fonts are in use.")
def test_text_is_set_in_the_chosen_fonts(table):
    page = table(save=pages.record(WIN, 2, seats=people("Zoë 山田 🎲", "مريم שרה")))
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")

    def fonts_of(selector):
        root = devtools.send("DOM.getDocument")["root"]["nodeId"]
        nodes = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})
        asked = [{"nodeId": node} for node in nodes["nodeIds"]]
        used = [devtools.send("CSS.getPlatformFontsForNode", each)["fonts"] for each in asked]
        return {font["familyName"] for each in used for font in each}

    scripts = {"Noto Sans CJK JP", "Noto Color Emoji", "Noto Sans Arabic", "Noto Sans Hebrew"}
    assert fonts_of(".seat .name, .seat .name *") == {fonts.USUAL, *scripts}
    set_root_style(page, fontFamily=fonts.WIDE)
    assert fonts_of("#round") == {fonts.WIDE}
