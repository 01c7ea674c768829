"""How a roll is shown: the dice first, and everything else only once they have landed."""

import re

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import HITS_2_AND_12, WIN
from tools.browser import player

COUNT_SOUNDS = """window.heard = { chimes: 0, knocks: 0, buzzes: 0 };
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (...args) { heard.chimes++; start.apply(this, args); };
const play = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...args) {
  heard.knocks++;
  play.apply(this, args);
};
navigator.vibrate = () => heard.buzzes++;"""

# Notes what a player could know, at every frame and every change to the page.
FILM = f"""() => {{
  window.film = [];
  const all = selector => [...document.querySelectorAll(selector)];
  const moving = die =>
    die.parentElement.getAnimations({{ subtree: true }}).length > 0 || !die.dataset.value;
  const note = () => film.push({{
    moving: [0, 1].map(seat => all(`#dice-${{seat}} .die`).map(moving)),
    thrown: all(".dice").map(dice => dice.dataset.hand === "thrown"),
    faces: [0, 1].map({pages.FACES_SHOWN}),
    calls: all(".call").map(call => call.textContent),
    rolls: all("[data-roll]").length,
    told: JSON.stringify([
      all("[data-total], #chance, #log, #stakes, #rounds").map(part => part.textContent),
      document.querySelector("[data-chance]").dataset.chance, heard.chimes, heard.buzzes,
    ]),
  }});
  const watch = {{ subtree: true, attributes: true, childList: true }};
  new MutationObserver(note).observe(document.body, watch);
  (function frame() {{ note(); requestAnimationFrame(frame); }})();
}}"""


def film_of(page, rounds):
    page.evaluate(FILM)
    for _ in range(rounds):
        pages.play_round(page)
    return page.evaluate("film")


def test_nothing_tells_a_result_before_the_second_die_has_landed(table):
    game = HITS_2_AND_12
    film = film_of(table(game, script=COUNT_SOUNDS, motion=True), 4)
    faces = set()
    for number, dice in enumerate(game["rolls"][:8]):
        seat = number % 2
        waiting = [frame for frame in film if frame["rolls"] == number]
        in_air = [frame for frame in waiting if frame["thrown"][seat] and frame["moving"][seat][1]]
        landed = next(frame for frame in film if frame["rolls"] == number + 1)
        # From the moment the first die is down, only the second can settle the roll.
        suspense = [frame for frame in in_air if not frame["moving"][seat][0]]
        assert suspense
        assert {frame["told"] for frame in suspense} == {waiting[-1]["told"]}
        assert not any("=" in frame["calls"][seat] for frame in in_air)
        assert landed["moving"][seat] == [False, False]
        assert landed["told"] != waiting[-1]["told"]
        assert landed["faces"][seat] == dice
        assert landed["calls"][seat].split(" too ")[0] == f"{dice[0]} + {dice[1]} = {sum(dice)}"
        faces.update(dice)
    assert faces == {1, 2, 3, 4, 5, 6}
    assert len({frame["told"] for frame in film if frame["rolls"] == 0}) == 1


def test_only_transform_and_opacity_are_animated(table):
    page = table(HITS_2_AND_12, motion=True)
    page.evaluate("""() => {
      window.animated = new Set();
      (function frame() {
        for (const { effect } of document.getAnimations()) {
          for (const key of effect.getKeyframes().flatMap(Object.keys)) animated.add(key);
        }
        requestAnimationFrame(frame);
      })();
    }""")
    pages.play_round(page)
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(page.evaluate("[...animated]")) - timing == {"transform", "opacity"}


def test_with_reduced_motion_nothing_moves(table):
    page = table(HITS_2_AND_12)
    page.evaluate("""() => {
      window.moved = 0;
      const note = () => (moved += document.getAnimations().length);
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    }""")
    pages.play_round(page)
    assert pages.totals(page) == [2, 0]
    assert page.evaluate("moved") == 0


def test_each_roll_is_announced_once_and_focus_stays_on_the_button(table):
    page = table(save=pages.record(WIN, 16))
    page.evaluate("""() => {
      window.said = [];
      new MutationObserver(changes => {
        for (const { addedNodes } of changes) said.push(...[...addedNodes].map(n => n.textContent));
      }).observe(document.querySelector("[role=log]"), { childList: true, subtree: true });
    }""")
    page.focus("#roll")
    player.play(page)
    *rolls, ending = page.evaluate("said")
    heard = [re.match(r"(\w+) rolled (\d) \+ (\d)", line).groups() for line in rolls]
    names = ["You", "Bot"] * 3
    assert heard == [
        (who, *map(str, dice)) for who, dice in zip(names, WIN["rolls"][16:], strict=True)
    ]
    assert ending.startswith("You win by 13.")
    expect(page.locator("#roll")).to_be_focused()
    assert page.locator("[role=log], [role=status], [aria-live]").count() == 1


def test_a_mute_reaches_the_other_tabs(table):
    page, other = table(), table()
    pages.action(page, "sound").click()
    expect(pages.action(other, "sound")).to_have_attribute("aria-pressed", "false")


def test_sound_waits_for_a_tap_and_the_mute_is_remembered(table):
    page = table(HITS_2_AND_12, script=COUNT_SOUNDS)
    assert not any(page.evaluate("heard").values())
    pages.play_round(page)
    assert all(page.evaluate("heard").values())

    pages.action(page, "sound").click()
    page.reload()
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")
    pages.play_round(page)
    pages.wait_for_rolls(page, 4)
    assert not any(page.evaluate("heard").values())
