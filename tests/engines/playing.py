"""Playing the game in any of the engines."""

import json

from tools.browser.player import PLAY

SUPPLY_SEED = """(seed => {
  crypto.getRandomValues = () => Uint8Array.from(seed.match(/../g), pair => parseInt(pair, 16));
})"""


def supply_seed(engine, seed):
    engine.wait_for('[data-engine="ready"] [data-game]')
    engine.evaluate(f"{SUPPLY_SEED}({json.dumps(seed)})")


def choose(engine, menu, action):
    """The menu is opened by script, as its item may lie where a second tap is ignored."""
    engine.evaluate(f"document.querySelector('[data-action={menu}]').click()")
    engine.click(f'#{menu} [data-action="{action}"]')


def wait_for_game(engine, game):
    engine.wait_for('[data-engine="ready"] [data-phase]:not([data-phase="rolling"])')
    engine.wait_for(f'[data-game="{game["id"]}"]')


def begin(engine, game):
    supply_seed(engine, game["seed"])
    choose(engine, "menu", "new-game")
    wait_for_game(engine, game)


def play(engine, rolls=1000):
    engine.evaluate(f"{PLAY}({rolls})")
    engine.wait_until("window.played")
