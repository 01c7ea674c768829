"""Every throw with every outcome, as the page really draws it."""

import pytest

from chicago import Game, Roll
from chicago.commentary import throw_of
from chicago.odds import OUTCOMES
from chicago_app.table.dice.flight import Flight
from chicago_app.table.dice.recorded import ROUNDS
from chicago_app.table.dice.throws import recorded_round
from chicago_app.table.view.tray import thrown
from tests.browser import pages
from tests.browser.looks import resize
from tests.games import WIN
from tools.browser import player

SIZES = [*player.SIZES, (375, 553), (844, 340), (1920, 1080)]

LAY = """html => {
  floor.innerHTML = html;
  for (const e of floor.querySelectorAll("[data-style]")) e.style.cssText = e.dataset.style;
}"""

# The faces at the very end of each flight, and once the flights are over.
FLY = f"""([layouts, flights]) => layouts.map(html => {{
  ({LAY})(html);
  const faces = () => [0, 1].map({pages.FACES_SHOWN});
  const moves = [...floor.querySelectorAll(".way")].flatMap((way, die) =>
    [way, way.querySelector(".turn")].map((part, n) => part.animate(flights[die][n], 1000)));
  for (const move of moves) move.currentTime = 999.9;
  const landing = faces();
  for (const move of moves) move.finish();
  return [landing, faces()];
}})"""

# By the corners of each cube as they fall on the screen. Two dice are apart if a line fits between.
MISPLACED = f"""layouts => layouts.flatMap((html, round) => {{
  ({LAY})(html);
  const tray = floor.getBoundingClientRect();
  const outlines = [...floor.querySelectorAll(".die")].map(die =>
    [...die.querySelectorAll("i")].flatMap(face => [0, 1, 2, 3].map(corner => {{
      const pin = face.appendChild(document.createElement("u"));
      pin.style.cssText = `inset: ${{corner & 1 ? 96 : 4}}% auto auto ${{corner & 2 ? 96 : 4}}%`;
      return pin.getBoundingClientRect();
    }})));
  const isOut = ({{ x, y }}) => x < tray.left || x > tray.right || y < tray.top || y > tray.bottom;
  const along = (points, angle) =>
    points.map(({{ x, y }}) => x * Math.cos(angle) + y * Math.sin(angle));
  const apart = (one, other) => Array.from({{ length: 72 }}, (_, n) => (n * Math.PI) / 36)
    .some(angle => Math.max(...along(one, angle)) < Math.min(...along(other, angle)));
  return outlines.flatMap((outline, die) => [
    ...(outline.some(isOut) ? [`round ${{round}}: die ${{die}} is out of view`] : []),
    ...(outlines.slice(0, die).every(other => apart(outline, other))
      ? [] : [`round ${{round}}: die ${{die}} touches another`]),
  ]);
}})"""


def at_rest(recordings, first, second):
    game = Game().play(first).play(second)
    return "".join(thrown(recordings[seat], throw_of(game, seat), 2) for seat in (0, 1))


def test_every_throw_shows_the_face_that_was_scored_for_all_six_on_each_die(table):
    page, seen = table(WIN, motion=True), set()
    for number in range(len(ROUNDS)):
        firsts = [(face + 1, (face + number) % 6 + 1) for face in range(6)]
        outcomes = [(first, (7 - first[1], 7 - first[0])) for first in firsts]
        recordings = recorded_round(number)
        flights = [Flight(each, 780, 600).key_frames(die) for each in recordings for die in (0, 1)]
        layouts = [at_rest(recordings, *(Roll(*dice) for dice in pair)) for pair in outcomes]
        scored = [[[list(first), list(second)]] * 2 for first, second in outcomes]
        assert page.evaluate(FLY, [layouts, flights]) == scored, number
        seen.update(firsts)
    assert len(seen) == 36


def test_every_round_of_dice_rests_apart_and_in_view(table):
    page = table(WIN)
    rounds = [recorded_round(number) for number in range(len(ROUNDS))]
    layouts = [at_rest(recordings, *OUTCOMES[:2]) for recordings in rounds]
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(MISPLACED, layouts) == [], size
    # The check can fail: here both seats' dice take one throw, and then one leaves the tray.
    piled = at_rest(rounds[0][:1] * 2, *OUTCOMES[:2])
    assert "round 0: die 3 touches another" in page.evaluate(MISPLACED, [piled])
    away = layouts[0].replace("translate(", "translate(-90%)translate(", 1)
    assert page.evaluate(MISPLACED, [away]) == ["round 0: die 0 is out of view"]


def test_a_tap_on_the_dice_throws_them_and_they_move_at_once(table):
    page = table(WIN, motion=True)
    page.evaluate("""() => addEventListener("click", () => {
      window.moving = floor.getAnimations({ subtree: true }).length;
    })""")
    die = page.locator("#dice-0 .die").first.bounding_box()
    page.mouse.click(die["x"] + die["width"] / 2, die["y"] + die["height"] / 2)
    pages.wait_for_rolls(page, 2)
    assert page.evaluate("moving") > 0
    assert player.card(page) == WIN["rolls"][:2]


@pytest.mark.slow_proof
def test_a_cube_is_turned_to_its_face_only_out_of_sight(table):
    page = table(WIN, motion=True)
    page.evaluate("""() => {
      window.turned = [];
      new MutationObserver(changes => {
        const tray = floor.getBoundingClientRect();
        for (const { target } of changes.filter(each => each.target.matches('[class*="up-"]'))) {
          const edges = [...target.children].map(face => face.getBoundingClientRect());
          turned.push(edges.some(({ left, right }) => right > tray.left && left < tray.right));
        }
      }).observe(floor, { subtree: true, attributeFilter: ["class"] });
    }""")
    for _ in range(3):
        pages.play_round(page)
    # The bot's cubes are made ready turned, so only the player's are turned in the page.
    assert page.evaluate("turned") == [False] * 6
