"""Second taps, Back, the keys after a click, and the ways that a dialog closes."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.games import LOSS, WIN
from tools.browser import player

LOW_PHONE = {"viewport": {"width": 667, "height": 331}, "has_touch": True}
GAMES = [{**pages.record(WIN), "seed": f"{n:032x}"} for n in range(40)]

# Time stands still for the page's taps, so that none depends on how fast this machine is.
STOP_THE_CLOCK = """window.clock = 1e9;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
performance.now = () => clock;"""

# Wherever the next dialog's control would be, it is moved under the finger.
PUT_UNDER = """([selector, x, y]) => {
  const { style } = document.querySelector(selector);
  Object.assign(style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` });
}"""


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_for_earlier_taps(page):
    """Events are handled in order, so once this one is, so are those before it."""
    page.evaluate("document.querySelector('[data-action=fair]').click()")
    page.wait_for_selector("dialog.fair[open]")
    page.keyboard.press("Escape")
    expect(page.locator("dialog.fair")).to_have_count(0)


def with_history(page):
    pages.open_history(page)
    pages.import_file(page, pages.backup_of(GAMES))
    player.unfold(page)
    return page


def test_a_confirmation_takes_no_tap_that_was_meant_for_the_screen_before_it(first_visit):
    page = with_history(first_visit(**LOW_PHONE))
    page.evaluate(STOP_THE_CLOCK)
    spot = middle_of(pages.action(page, "clear"))
    page.touchscreen.tap(*spot)
    pages.action(page, "confirm").wait_for()
    page.evaluate(PUT_UNDER, ["[data-action=confirm]", *spot])
    for _ in range(4):
        page.evaluate("clock += 200")
        page.touchscreen.tap(*spot)
        assert pages.action(page, "confirm").is_visible()
    page.evaluate("clock += 600")
    page.touchscreen.tap(*spot)
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "0")


def test_a_double_tap_acts_once_though_the_first_has_been_answered(first_visit):
    page = with_history(first_visit(has_touch=True))
    page.evaluate(STOP_THE_CLOCK)
    pages.action(page, "older").tap()
    expect(page.locator(".games li")).to_have_count(24)
    pages.action(page, "older").tap()
    downloads = []
    page.on("download", lambda download: downloads.append(download.suggested_filename[-4:]))
    pages.download(page, "export")
    pages.choose(page, "export")
    pages.download(page, "export-csv")
    assert (page.locator(".games li").count(), downloads) == (24, ["json", ".csv"])

    pages.close_dialog(page)
    spot = middle_of(player.reach(page, "friend"))
    page.touchscreen.tap(*spot)
    page.wait_for_selector("[data-friend]")
    # The menu has gone, and the dice are under the finger.
    assert page.evaluate("at => document.elementFromPoint(...at).id", spot) == "floor"
    page.touchscreen.tap(*spot)
    wait_for_earlier_taps(page)
    assert pages.saved(page)["rolled"] == 0


@pytest.mark.parametrize("size", [(390, 844), (667, 331)], ids=str)
def test_single_clicks_in_quick_succession_all_count(table, size):
    page = with_history(table())
    resize(page, size)
    page.evaluate(STOP_THE_CLOCK)
    for listed in (24, 36):
        pages.action(page, "older").click()
        expect(page.locator(".games li")).to_have_count(listed)
    page.get_by_role("button", name="Close").click()
    pages.action(page, "sound").click()
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")
    for action in ("menu", "fair"):
        pages.action(page, action).click()
    page.locator("#dialogs").get_by_role("button", name="Close").click()
    for friends in (1, 0):
        pages.action(page, "opponent").click()
        pages.action(page, "friend").click()
        expect(page.locator("[data-friend]")).to_have_count(friends)


def test_a_double_tap_on_close_does_not_reach_the_table(table):
    page = table(save=pages.record(WIN))
    pages.open_history(page)
    page.evaluate(STOP_THE_CLOCK)
    spot = middle_of(page.get_by_role("button", name="Close"))
    page.evaluate(PUT_UNDER, ["#roll", *spot])
    page.mouse.click(*spot)
    expect(pages.dialogs(page)).to_have_count(0)
    page.mouse.click(*spot)
    wait_for_earlier_taps(page)
    assert pages.saved(page)["seed"] == WIN["seed"]


def test_after_a_pointer_click_space_rolls_and_a_keyboard_keeps_its_place(table):
    page = table(WIN)
    sound = pages.action(page, "sound")
    sound.click()
    page.keyboard.press("Space")
    pages.wait_for_rolls(page, 2)
    expect(sound).to_have_attribute("aria-pressed", "false")

    pages.action(page, "menu").click()
    pages.open_history(page)
    pages.close_dialog(page)
    page.keyboard.press("Space")
    pages.wait_for_rolls(page, 4)

    page.get_by_role("link", name="Rules").click()
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)
    page.keyboard.press("Space")
    pages.wait_for_rolls(page, 6)

    sound.click()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(sound).to_have_attribute("aria-pressed", "false")
    expect(sound).to_be_focused()


def test_only_a_press_and_release_outside_closes_a_dialog(table):
    page = table()
    resize(page, (900, 400))
    pages.choose(page, "fair")
    page.wait_for_selector("#proof")
    player.unfold(page)
    dialog = page.locator("dialog[open]")
    box = dialog.bounding_box()
    # Its own edge stands in for its scroll bar: a press on either has the dialog as its target.
    edge, inside, outside = (box["x"] + 0.5, 200), (450, 200), (5, 390)
    page.mouse.click(*outside, button="right")
    for press, release in [(inside, inside), (edge, edge), (edge, outside), (outside, inside)]:
        page.mouse.move(*press)
        page.mouse.down()
        page.mouse.move(*release)
        page.mouse.up()
        assert dialog.count() == 1, (press, release)
    page.mouse.click(*outside)
    expect(dialog).to_have_count(0)


@pytest.fixture
def arrived(new_tab, site):
    """At a replay, having come from another page."""
    page = new_tab(script=pages.PAUSE_REPLAYS)
    page.goto(site.url + "elsewhere.html")
    page.goto(f"{site.url}#replay={WIN['seed']}")
    player.play(page, 2)
    return page


def assert_back_leaves(page):
    page.wait_for_function("() => !history.state")
    page.evaluate("history.back()")
    page.wait_for_url("**/elsewhere.html")


def test_a_step_back_that_the_browser_ignores_holds_nothing_up(new_tab, site):
    page = new_tab()
    # This leaves the tab a single step, which then claims to lie over another.
    page.evaluate("address => location.replace(address)", site.url)
    player.wait_for_python(page)
    page.evaluate("history.replaceState(1, '')")
    page.reload()
    player.reach(page, "invite").click()
    page.wait_for_url("**/#match=*")
    page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)
    assert "#match=" in page.url


def test_back_closes_the_rules_the_menu_and_then_each_dialog_in_turn(arrived):
    page = arrived
    for opener in ("#to-rules", "#to-menu"):
        page.click(opener)
        expect(pages.dialogs(page)).to_have_count(1)
        page.go_back()
        expect(pages.dialogs(page)).to_have_count(0)
    pages.open_history(page)
    pages.choose(page, "clear")
    for still_open in (2, 1):
        expect(page.locator("dialog[open]")).to_have_count(still_open)
        page.go_back()
    expect(pages.dialogs(page)).to_have_count(0)
    assert player.card(page) == WIN["rolls"][:2]
    assert_back_leaves(page)


def test_a_dialog_that_closes_any_other_way_leaves_no_step_behind(arrived):
    page = arrived
    pages.open_history(page)
    pages.close_dialog(page)
    pages.open_history(page)
    page.reload()
    pages.open_history(page)
    pages.import_file(page, pages.backup_of([pages.record(LOSS)]))
    page.click("#games summary")
    pages.action(page, "replay").click()
    page.wait_for_function("() => !location.hash")
    pages.assert_plays_a_round(page, LOSS)
    assert_back_leaves(page)


def test_the_fairness_page_copies_a_past_games_seed(table):
    page = table(save=pages.record(LOSS))
    pages.open_history(page)
    page.click("#games summary")
    pages.action(page, "check").first.click()
    page.get_by_role("button", name="Copy the seed").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == LOSS["seed"]
    assert pages.axe_violations(page) == []


def test_a_held_key_acts_once(table):
    page = table(save=pages.record(WIN))
    page.evaluate("""() => {
      window.clicks = 0;
      addEventListener("click", ({ isTrusted }) => (clicks += isTrusted));
    }""")

    def hold(key, answer):
        page.keyboard.down(key)
        page.wait_for_selector(answer, state="attached")
        for _ in range(5):
            page.keyboard.down(key)
        page.keyboard.up(key)

    player.reach(page, "history").focus()
    hold("Enter", "[data-games]")
    player.reach(page, "export").focus()
    hold("Enter", '[data-action="export-text"]')
    assert page.evaluate("clicks") == 2
    player.reach(page, "clear").press("Enter")
    pages.action(page, "confirm").wait_for()
    hold("Escape", ".history:last-child")
    expect(page.locator(".history")).to_be_visible()


def test_a_tap_on_the_dice_or_a_backdrop_has_a_listener_that_an_iphone_would_find(table):
    """WebKit's `FrameIOS.mm` looks for one from the tapped element up, and stops at the body."""
    page = table()
    pages.choose(page, "fair")
    page.wait_for_selector("dialog[open]")
    script = """["#floor", "#dialogs dialog", "#rules", "#menu"].map(selector => {
      let at = document.querySelector(selector);
      while (at !== document.body && !getEventListeners(at).click) at = at.parentElement;
      return at !== document.body;
    })"""
    asked = {"expression": script, "includeCommandLineAPI": True, "returnByValue": True}
    answer = page.context.new_cdp_session(page).send("Runtime.evaluate", asked)
    assert answer["result"]["value"] == [True] * 4
