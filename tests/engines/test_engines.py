"""The same play in Firefox and WebKit. Browsers start slowly, so each test is long."""

import io
import json
import time

import pytest
from PIL import Image, ImageColor

from tests.browser.pages import PAUSE_REPLAYS, backup_of, record
from tests.engines.browser import PATIENCE_S, Firefox, WebKit
from tests.engines.pips import read_dice
from tests.engines.playing import begin, choose, play, supply_seed, wait_for_game
from tests.games import GOALLESS, LOSS
from tests.matches import MATCH, dice_of, rolls_of
from tests.qr import qr_texts_in
from tools import CACHE
from tools.browser.player import CARD

pytestmark = pytest.mark.parametrize("engine", [Firefox, WebKit], indirect=True)

PICTURES = CACHE / "engines"

DICE = """[...document.querySelectorAll("#dice-0 .die")].map(die => {
  const { left, top, right, bottom, width } = die.getBoundingClientRect();
  // Room for the corners of a die that lies askew.
  const box = [left - width / 4, top - width / 4, right + width / 4, bottom + width / 4];
  return [box, getComputedStyle(die).getPropertyValue("--ivory").trim()];
})"""

EDGES = """[".bar", ".stage", ".board", ".card", ".roll"].flatMap(part => {
  const { top, bottom } = document.querySelector(part).getBoundingClientRect();
  return [Math.round(top), Math.round(bottom)];
})"""

TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"

# A start that does not use the snapshot writes another, which drops all else in its cache.
SNAPSHOTS = 'caches.open("chicago-dice-snapshot:/")'
MARK_SNAPSHOT = f'{SNAPSHOTS}.then(kept => kept.put("/mark", new Response("mark")))'
COUNT_SNAPSHOTS = f"{SNAPSHOTS}.then(kept => kept.keys()).then(keys => keys.length)"
HAS_WHOLE_WASM = """caches.open("chicago-dice:/").then(kept => kept.keys())
  .then(keys => keys.some(({ url }) => url.endsWith(".wasm")))"""

CHOOSE_FILE = """(text => {
  const [chosen, input] = [new DataTransfer(), document.querySelector("[data-action=import]")];
  chosen.items.add(new File([text], "backup.json"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
})"""


def choose_backup(engine, game):
    engine.evaluate(f"{CHOOSE_FILE}({json.dumps(backup_of([record(game)]).decode())})")


def text(engine, selector):
    return engine.evaluate(f"document.querySelector({selector!r}).textContent")


def photograph(engine, name):
    engine.wait_until("document.getAnimations().length === 0")
    engine.evaluate(TWO_FRAMES)
    png = engine.screenshot()
    PICTURES.mkdir(exist_ok=True)
    (PICTURES / f"{type(engine).__name__}-{name}.png").write_bytes(png)
    edges = engine.evaluate(EDGES)
    assert edges == sorted(edges), "The parts of the table are not one under another."
    return png


def look_at_dice(engine, name):
    png = photograph(engine, name)
    dice = [(box, ImageColor.getrgb(colour)) for box, colour in engine.evaluate(DICE)]
    return read_dice(png, engine.evaluate("innerWidth"), dice)


def test_a_game_outlasts_a_reload_a_restart_and_the_server(engine, host):
    game = GOALLESS
    engine.go(host.url)
    begin(engine, game)
    engine.click('[data-action="roll"]')
    engine.wait_for('[data-roll="0"]')
    engine.wait_for('[data-offline="ready"]')
    packed = [path for path, _ in host.sent if path.endswith(".xz.bin")]
    assert len(packed) == len(set(packed)) >= 3

    engine.reload()
    wait_for_game(engine, game)
    assert engine.evaluate(CARD) == game["rolls"][:2]

    play(engine, 4)
    engine.wait_until(HAS_WHOLE_WASM)
    engine.evaluate(MARK_SNAPSHOT)
    host.sent.clear()
    engine.restart()
    engine.go(host.url)
    wait_for_game(engine, game)
    engine.wait_for('[data-offline="ready"]')
    assert engine.evaluate(CARD) == game["rolls"][:4]
    assert engine.evaluate(COUNT_SNAPSHOTS) == 2
    # WebKit asks for the page by itself while the service worker wakes.
    assert {path for path, _ in host.sent} <= {"/", "/sw.js"}

    host.stop()
    engine.restart()
    engine.go(host.url)
    wait_for_game(engine, game)
    play(engine)
    assert engine.evaluate(CARD) == game["rolls"]
    assert [int(text(engine, f'[data-total="{seat}"]')) for seat in (0, 1)] == game["totals"]
    engine.wait_for(f'[data-tiebreak][data-winner="{game["winner"]}"]')
    engine.wait_for("#running:not(:empty)")
    assert text(engine, "#running") == "Games won: You 1, Bot 0"
    photograph(engine, "ending")

    choose(engine, "menu", "history")
    engine.wait_for('dialog[open] [data-games="1"]')
    photograph(engine, "history")
    engine.click("#games summary")
    assert "won the tiebreaker" in text(engine, '[data-action="replay"]')
    assert engine.evaluate("document.querySelector('[role=alert]')?.textContent ?? ''") == ""


def test_a_game_an_import_and_offline_play_need_only_the_core(engine, host):
    host.faults["*.rest.xz.bin"] = "hangs"
    engine.go(host.url)
    begin(engine, GOALLESS)
    play(engine, 4)
    engine.wait_until(COUNT_SNAPSHOTS)
    engine.reload()
    wait_for_game(engine, GOALLESS)
    play(engine)
    assert engine.evaluate(CARD) == GOALLESS["rolls"]

    choose(engine, "menu", "history")
    engine.wait_for('dialog[open] [data-games="1"]')
    choose_backup(engine, LOSS)
    engine.wait_for('[data-offline="ready"] dialog[open] [data-games="2"]')


def test_the_odds_page_throws_on_the_core(engine, host):
    def wait_for_count(part, count):
        engine.wait_until(f"document.querySelector('{part} b')?.textContent === '{count}.'")

    host.faults["*.rest.xz.bin"] = "hangs"
    engine.go(host.url)
    supply_seed(engine, MATCH)
    for control in ('odds"]', 'simulate"]', 'throw"][value="10000"]'):
        engine.wait_for(f'[data-action="{control}')
        engine.evaluate(f"document.querySelector('[data-action=\"{control}').click()")
    wait_for_count("#throws", "10,000 rolls")
    wait_for_count("#many-games", "1,000 games")
    sevens = sum(sum(dice_of(MATCH, n)) == 7 for n in range(10_000))
    assert f"The 7 came up {sevens:,} times" in text(engine, "#throws")
    photograph(engine, "odds")


def test_a_match_is_begun_and_outlasts_a_reload(engine, host):
    engine.go(host.url)
    supply_seed(engine, MATCH)
    choose(engine, "opponent", "invite")
    engine.wait_for(f'#invitation[data-link^="{host.url}#match={MATCH}&"]')
    picture = Image.open(io.BytesIO(photograph(engine, "invite")))
    assert qr_texts_in(picture) == [f"{host.url}#match={MATCH}&seen=0&played=0&from=0"]
    engine.click("#dialogs [data-closes]")
    engine.wait_until("!history.state")
    play(engine, 2)
    engine.reload()
    engine.wait_for('[data-engine="ready"] [data-match] [data-roll="1"]')
    play(engine, 4)
    assert engine.evaluate(CARD) == rolls_of(0, side=0)[:4]
    photograph(engine, "match")


def test_a_replay_link_shows_each_face_of_the_dice(engine, host):
    game = LOSS
    engine.go(f"{host.url}#replay={game['seed']}&a=Ann&b=Raj")
    engine.evaluate(PAUSE_REPLAYS)
    wait_for_game(engine, game)
    assert text(engine, "#bar h1") == "Replay Ann against Raj"
    faces = set()
    # Between friends, the first seat's dice lie there until the second's are thrown.
    for rolls in range(1, 22, 2):
        play(engine, rolls)
        assert engine.evaluate(CARD) == game["rolls"][:rolls]
        thrown = game["rolls"][rolls - 1]
        # On a busy machine, what WebKit has drawn can lag behind the page.
        deadline = time.monotonic() + PATIENCE_S
        while (seen := look_at_dice(engine, f"dice-{rolls}")) != thrown:
            assert time.monotonic() < deadline, f"The dice show {seen}, not {thrown}."
        faces.update(seen)
    assert faces == {1, 2, 3, 4, 5, 6}
