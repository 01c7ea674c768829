"""Plays the page through Playwright, by its `data-` contract, as tests and tools both do."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tools.setup import chromium

SIZES = [(320, 568), (390, 844), (568, 320), (820, 1180), (1440, 900)]
# Phones with the page zoomed to 200%.
ZOOMED_SIZES = [(180, 277), (334, 166)]

# Hands out the given seeds in turn, across reloads, and real ones after them.
_SUPPLY_SEEDS = """(seeds => {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = bytes => {
    const drawn = Number(window.name || 0);
    window.name = drawn + 1;
    if (!seeds[drawn]) return real(bytes);
    bytes.set(seeds[drawn].match(/../g).map(pair => parseInt(pair, 16)));
    return bytes;
  };
})"""

# Taps until the card holds this many rolls, or the game is over, and then sets `window.played`.
# Extra taps hurry the dice.
PLAY = """(rolls => {
  window.played = false;
  const tapping = setInterval(() => {
    const { phase } = document.querySelector("[data-phase]").dataset;
    const shown = document.querySelectorAll("[data-roll]").length;
    window.played = phase === "over" || (phase === "waiting" && shown >= rolls);
    if (window.played) clearInterval(tapping);
    else document.querySelector('[data-action="roll"]')?.click();
  }, 25);
})"""

# Changes a save as another tab would, and tells the page so.
_CHANGE_SAVE = """([name, changes]) => {
  const key = `chicago-dice:${name}`;
  const save = { ...JSON.parse(localStorage.getItem(key)), ...changes };
  localStorage.setItem(key, JSON.stringify(save));
  dispatchEvent(new StorageEvent("storage", { key }));
}"""

_WHOLE_WASM_STORED = """async () => {
  const cache = await caches.open(`chicago-dice:${new URL(".", location).pathname}`);
  const deadline = performance.now() + 120_000;
  while (!(await cache.keys()).some(({ url }) => url.endsWith(".wasm"))) {
    if (performance.now() > deadline) throw new Error("The whole wasm was never stored.");
    await new Promise(requestAnimationFrame);
  }
}"""

# The opener is clicked by script, as a real click soon after the last could pass for a second tap.
_BRING_INTO_SIGHT = """controls => {
  const hiding = controls[0].closest("dialog:not([open]), details:not([open])");
  if (!hiding || controls.some(control => control.checkVisibility())) return;
  const opener = document.querySelector(`[data-opens="${hiding.id}"]`) ?? hiding.firstChild;
  opener.focus();
  opener.click();
}"""

CARD = """[...document.querySelectorAll("[data-roll]")]
  .sort((a, b) => a.dataset.roll - b.dataset.roll)
  .map(cell => cell.dataset.dice.split(",").map(Number))"""


@contextmanager
def launch(*flags: str, env: Mapping[str, str] | None = None) -> Iterator[Browser]:
    options = chromium.launch_options(chromium.LEAN_FLAG, *flags)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**options, env={**env} if env else None)
        yield browser
        browser.close()


def supply_seeds(page: Page, *seeds: str) -> None:
    page.add_init_script(f"{_SUPPLY_SEEDS}({json.dumps(seeds)})")


def wait_for_python(page: Page) -> None:
    page.wait_for_selector('html[data-engine="ready"]', state="attached")


def wait_for_offline(page: Page) -> None:
    page.wait_for_selector('html[data-offline="ready"]', state="attached")


def wait_for_whole_runtime(page: Page) -> None:
    """Until the rest of the wasm is stored, which comes after offline play is ready."""
    wait_for_offline(page)
    page.evaluate(_WHOLE_WASM_STORED)


def wait_for_phase(page: Page, phase: str) -> None:
    page.wait_for_selector(f'[data-phase="{phase}"]', state="attached")


def wait_for_rest(page: Page) -> None:
    page.wait_for_selector('[data-phase]:not([data-phase="rolling"])', state="attached")


def tap(page: Page) -> None:
    page.click('[data-action="roll"]')


def reach(page: Page, action: str) -> Locator:
    """The control for this action, once any menu or fold that it lies in has been opened."""
    controls = page.locator(f'[data-action="{action}"]')
    controls.first.wait_for(state="attached")
    controls.evaluate_all(_BRING_INTO_SIGHT)
    return controls.locator("visible=true").first


def unfold(page: Page) -> None:
    """Every folded part of the open dialogs."""
    page.evaluate("document.querySelectorAll('.fold').forEach(fold => { fold.open = true })")


def play(page: Page, rolls: int = 10_000) -> None:
    """Plays quickly, to the end or until the card holds this many rolls."""
    wait_for_python(page)
    page.evaluate(PLAY, rolls)
    page.wait_for_function("() => window.played === true", timeout=120_000)


def skip_to(page: Page, rolls: int, save: str = "game", **changes: object) -> None:
    """Moves the game that is saved under this key on to so many rolls, without playing them."""
    wait_for_rest(page)
    page.evaluate(_CHANGE_SAVE, [save, {**changes, "rolled": rolls}])
    has_them = "rolls => document.querySelectorAll('[data-roll]').length === rolls"
    page.wait_for_function(has_them, arg=rolls)


def card(page: Page) -> list[list[int]]:
    """The dice on the score card, in the order that they were rolled."""
    return list(page.evaluate(CARD))
