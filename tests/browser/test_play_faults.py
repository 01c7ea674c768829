"""Impatient fingers, reloads, hidden tabs and second tabs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import LOSS, WIN
from tools.browser import player
from tools.browser.closing import close_tab

# Both clicks come from the page's own clock, so a slow test machine cannot spread them out.
DOUBLE_CLICK = """async () => {
  document.querySelector("#roll").click();
  await new Promise(done => setTimeout(done, 120));
  document.querySelector("#roll").click();
}"""

# Stops the clock of the dice once this many rolls are saved, which leaves the last in the air.
# No other write stops it, and the bridge's watchdog, which waits 2 s or more, runs on.
STOP_IN_THE_AIR = """([key, rolls]) => {
  const runClock = window.setTimeout;
  window.held = [];
  window.restartClock = () => (window.setTimeout = runClock);
  window.setTimeout = (run, ms) =>
    ms < 2000 && JSON.parse(localStorage.getItem(key)).rolled >= rolls
      ? held.push(run)
      : runClock(run, ms);
}"""


def throw_and_stop_in_the_air(page):
    shown = len(player.card(page))
    page.evaluate(STOP_IN_THE_AIR, [pages.SAVE_KEY, shown + 1])
    player.tap(page)
    page.wait_for_function("() => held.length")
    assert (len(player.card(page)), pages.saved(page)["rolled"]) == (shown, shown + 1)
    expect(page.locator("[data-phase]")).to_have_attribute("data-phase", "rolling")


def test_a_double_click_plays_one_round(table):
    page = table(WIN)
    page.evaluate(DOUBLE_CLICK)
    player.wait_for_rest(page)
    assert pages.saved(page)["rolled"] == 2
    page.dblclick("#roll")
    player.wait_for_rest(page)
    assert pages.saved(page)["rolled"] == 4


def test_a_double_click_on_play_again_does_not_roll(table):
    page = table(LOSS, save=pages.record(WIN))
    page.evaluate(DOUBLE_CLICK)
    pages.wait_for_game(page, LOSS["id"])
    player.wait_for_rest(page)
    assert pages.saved(page)["rolled"] == 0


def test_a_held_key_plays_one_round(table):
    page = table(WIN)
    page.keyboard.down("Enter")
    pages.wait_for_rolls(page, 2)
    for _ in range(5):
        page.keyboard.down("Enter")
    expect(page.locator("[data-phase]")).to_have_attribute("data-phase", "waiting")
    assert pages.saved(page)["rolled"] == 2


def test_a_tap_while_dice_move_hurries_them_and_does_nothing_else(table):
    page = table(WIN, motion=True)
    waits = page.evaluate("""async () => {
      const [real, waits] = [window.setTimeout, []];
      document.querySelector("#roll").click();
      await new Promise(done => real(done, 320));
      document.querySelector("#roll").click();
      window.setTimeout = (run, ms) => (waits.push(ms), real(run, ms));
      while (document.querySelectorAll("[data-roll]").length < 2) {
        await new Promise(requestAnimationFrame);
      }
      return waits;
    }""")
    # The longer ones are the bridge's watchdog, and the guard against a double click.
    assert len([ms for ms in waits if ms <= 50]) >= 4
    assert len([ms for ms in waits if 50 < ms < 2000]) <= 1
    player.wait_for_rest(page)
    assert pages.saved(page)["rolled"] == 2


def test_a_reload_with_dice_in_the_air_keeps_them_and_plays_the_bots_turn(table):
    page = table(LOSS, save=pages.record(WIN, 2), motion=True)
    throw_and_stop_in_the_air(page)
    page.reload()
    pages.wait_for_rolls(page, 4)
    assert player.card(page) == WIN["rolls"][:4]


def test_going_back_or_reopening_a_closed_tab_finds_the_same_game(table, site):
    page = table(WIN, LOSS)
    throw_and_stop_in_the_air(page)
    page.goto(site.url + "NOTICES.txt")
    page.go_back()
    pages.wait_for_rolls(page, 2)
    throw_and_stop_in_the_air(page)
    close_tab(page)
    reopened = table()
    pages.wait_for_rolls(reopened, 4)
    assert player.card(reopened) == WIN["rolls"][:4]


def test_nothing_of_an_old_game_reaches_a_new_one(table):
    page = table(WIN, LOSS, motion=True)
    throw_and_stop_in_the_air(page)
    page.evaluate("void restartClock()")
    pages.choose(page, "new-game")
    pages.action(page, "confirm").click()
    pages.wait_for_game(page, LOSS["id"])
    page.evaluate("held.forEach(run => run())")
    assert player.card(page) == []
    expect(page.locator(".airborne")).to_have_count(0)
    pages.play_round(page)
    assert player.card(page) == LOSS["rolls"][:2]
    assert pages.saved(page)["seed"] == LOSS["seed"]


@pytest.mark.slow_proof
def test_dice_in_the_air_land_in_their_own_game_before_a_replay_takes_the_table(table):
    page = table(WIN, motion=True, script=pages.PAUSE_REPLAYS)
    throw_and_stop_in_the_air(page)
    page.evaluate("void restartClock()")
    page.evaluate("seed => { location.hash = `replay=${seed}`; }", LOSS["seed"])
    pages.wait_for_game(page, LOSS["id"])
    page.evaluate("held.forEach(run => run())")
    pages.play_round(page)
    assert player.card(page) == LOSS["rolls"][:2]
    assert pages.saved(page) == pages.record(WIN, 2, started=pages.saved(page)["started"])


def test_a_tab_hidden_in_mid_roll_is_in_step_on_return(table):
    page = table(WIN, motion=True)
    throw_and_stop_in_the_air(page)
    # The clock stays stopped, as on a locked phone.
    set_hidden = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    pages.wait_for_rolls(page, 2)
    page.evaluate(set_hidden, False)
    assert pages.recalled(page) == WIN["rolls"][:2]
    expect(page.locator('[data-hand="thrown"]')).to_have_count(0)


def test_two_tabs_share_one_game_and_it_counts_once(table):
    first = table(save=pages.record(WIN, 16))
    second = table()
    player.play(first, 18)
    pages.wait_for_rolls(second, 18)
    player.play(second, 20)
    pages.wait_for_rolls(first, 20)
    player.tap(first)
    player.tap(second)
    for tab in (first, second):
        pages.assert_plays_to_the_end(tab, WIN)
    assert pages.open_history(first) == 1
    pages.next_game(second)
    pages.wait_for_game(first, second.get_attribute("#table", "data-game"))


def test_a_save_that_another_tab_makes_while_python_answers_is_not_written_over(table):
    page = table(save=pages.record(WIN, 4))
    page.evaluate(
        """([key, theirs]) => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (text) {
            Worker.prototype.postMessage = post;
            post.call(this, text);
            localStorage.setItem(key, JSON.stringify(theirs));
          };
          document.querySelector("#roll").click();
        }""",
        [pages.SAVE_KEY, pages.record(LOSS, 6)],
    )
    pages.wait_for_game(page, LOSS["id"])
    assert player.card(page) == LOSS["rolls"][:6]
    pages.open_history(page)
    expect(page.locator(".games b")).to_have_text(["4–0"])


def test_a_double_tap_does_not_zoom_and_a_pinch_does(first_visit):
    page = first_visit(WIN, is_mobile=True, has_touch=True)
    assert not re.search("user-scalable|maximum-scale", page.content())
    actions = page.evaluate("""[...document.querySelectorAll("body *")]
      .map(element => getComputedStyle(element).touchAction)""")
    assert set(actions) == {"manipulation"}
    touch = page.context.new_cdp_session(page)
    spot = {"x": 195, "y": 200}
    touch.send("Input.synthesizeTapGesture", {**spot, "tapCount": 2, "gestureSourceType": "touch"})
    assert page.evaluate("visualViewport.scale") == 1
    touch.send("Input.synthesizePinchGesture", {**spot, "scaleFactor": 2})
    page.wait_for_function("() => visualViewport.scale > 1.2")
