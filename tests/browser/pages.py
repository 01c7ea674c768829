"""What the browser tests ask of a page, and the ways they get in its way."""

import json
import time
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from tools import ROOT
from tools.browser import player
from tools.build.builder import BUILT

expect.set_options(timeout=30_000)

# Plain HTTP under this name is not a secure context, though it never leaves loopback.
INSECURE_NAME = "pub.test"


SAVE_KEY = "chicago-dice:game"
BOT_SEATS = [{"kind": "person", "name": "You"}, {"kind": "bot", "name": "Bot"}]

BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}"""

KEEP_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  constructor(...args) { super(...args); workers.push(this); }
};"""

SHARE_SHEET = "navigator.share = async data => { window.shared = data.text; };"

# So that a slow test does not see a download that it holds back given up as stalled.
NO_STALL = """const later = setTimeout;
window.setTimeout = (run, ms, ...rest) => (ms >= 8000 ? 0 : later(run, ms, ...rest));"""

# Keeps the worker's messages from the page, as if Python were slow to start.
HOLD_PYTHON = f"""{NO_STALL}
let kept = [];
window.Worker = class extends Worker {{
  constructor(...args) {{
    super(...args);
    this.addEventListener("message", event => {{
      if (!kept) return;
      event.stopImmediatePropagation();
      kept.push(() => this.dispatchEvent(new MessageEvent("message", {{ data: event.data }})));
    }});
  }}
}};
window.releasePython = () => {{
  const deliveries = kept;
  kept = null;
  for (const deliver of deliveries) deliver();
}};"""

# Presses Pause as soon as it shows, so that a test which steps through a replay never races it.
PAUSE_REPLAYS = """(() => {
  const pause = () => document.querySelector('[data-action="pause"][value="1"]')?.click();
  new MutationObserver(pause).observe(document, { childList: true, subtree: true });
  pause();
})()"""

# The face nearest the viewer, and how many pips are painted on it, for each die of a seat.
FACES_SHOWN = """seat => [...document.querySelectorAll(`#dice-${seat} .die`)].map(die => {
  const depth = face => {
    let place = new DOMPoint(0, 0, 0);
    for (let part = face; part !== die; part = part.parentElement) {
      place = new DOMMatrix(getComputedStyle(part).transform).transformPoint(place);
    }
    return place.z;
  };
  const [nearest] = [...die.querySelectorAll("[data-face]")].sort((a, b) => depth(b) - depth(a));
  // Dice that wait have no faces.
  if (!nearest) return 0;
  return getComputedStyle(nearest).backgroundImage.split("radial-gradient").length - 1;
})"""


def record(game, rolled=None, started="2026-12-25T20:15:00Z", seats=BOT_SEATS):
    rolled = len(game["rolls"]) if rolled is None else rolled
    return {
        "version": 1,
        "seed": game["seed"],
        "rolled": rolled,
        "started": started,
        "seats": seats,
    }


def with_save(save):
    """A script that gives a fresh profile this save."""
    text = json.dumps(save if isinstance(save, str) else json.dumps(save))
    return f"""if (!localStorage.getItem("planted")) {{
      localStorage.setItem("planted", "yes");
      localStorage.setItem("{SAVE_KEY}", {text});
    }}"""


def in_language(tag):
    """A script that has this language picked."""
    return f'localStorage.setItem("chicago-dice:language", "{tag}");'


def show_game(page, game, rolled, seats=BOT_SEATS):
    """Puts another game on the table, with no reload."""
    player.skip_to(page, rolled, **record(game, rolled, seats=seats))
    wait_for_game(page, game["id"])


def release_python(page):
    assert page.get_attribute("html", "data-engine") == "loading"
    page.evaluate("releasePython()")


def reload_and_hold_python(page):
    page.add_init_script(f"{{ {HOLD_PYTHON} }}")
    page.reload()


def saved(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", SAVE_KEY))


def totals(page):
    return [int(page.inner_text(f'[data-total="{seat}"]')) for seat in (0, 1)]


def winner(page):
    player.wait_for_phase(page, "over")
    return int(page.get_attribute("[data-phase]", "data-winner"))


def alert(page):
    return page.get_by_role("alert")


def action(page, name):
    return page.locator(f'[data-action="{name}"]')


def choose(page, name):
    """Clicks a control, wherever it lies."""
    player.reach(page, name).click()


def dialogs(page):
    """Those that are open, and any that Python has yet to take away."""
    return page.locator("#dialogs dialog, dialog[open]")


def pick_language(page, tag):
    player.reach(page, "language").select_option(tag)
    page.keyboard.press("Escape")


def build_of(site):
    return (site / "index.html").read_text(encoding="utf-8").split('data-build="')[1][:16]


def first_download():
    """How many bytes of runtime Python needs to start."""
    runtime = (
        file for kind in ("wasm", "js", "zip") for file in BUILT.glob(f"assets/*.{kind}.xz.bin")
    )
    return sum(file.stat().st_size for file in runtime)


def wait_until(page, script):
    """For a script that gives a promise, which `wait_for_function` would take as true at once."""
    poll(page, lambda: page.evaluate(script), script)


def poll(page, condition, name):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"Waited in vain for {name}"
        page.evaluate("new Promise(requestAnimationFrame)")


def wait_for_game(page, its_id):
    expect(page.locator("#table")).to_have_attribute("data-game", its_id)


def recalled(page):
    """The last round's dice, as the tray recalls them."""
    faces = page.eval_on_selector_all(".call i", "dice => dice.map(die => +die.dataset.face)")
    return [faces[:2], faces[2:]]


def wait_for_rolls(page, count):
    expect(page.locator("[data-roll]")).to_have_count(count)
    player.wait_for_rest(page)


def play_round(page):
    player.tap(page)
    player.wait_for_rest(page)


def assert_plays_to_the_end(page, game):
    player.play(page)
    assert (player.card(page), totals(page)) == (game["rolls"], game["totals"])
    assert winner(page) == game["winner"]


def assert_plays_the_last_round(page, game):
    player.skip_to(page, len(game["rolls"]) - 2)
    assert_plays_to_the_end(page, game)


def assert_plays_a_round(page, game):
    player.play(page, 2)
    assert player.card(page) == game["rolls"][:2]


def next_game(page):
    choose(page, "new-game")
    page.wait_for_selector('[data-fresh][data-phase="waiting"]:not([data-replay])')


def open_history(page):
    """Opens the history, and returns its count of finished games."""
    choose(page, "history")
    return int(page.get_attribute("[data-games]", "data-games"))


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(dialogs(page)).to_have_count(0)


def invite(page, own="", other=""):
    """Starts a match. Returns its link, once that carries both names."""
    choose(page, "invite")
    return name_the_match(page, own, other)


def answer(page, side):
    """Says who is here."""
    page.click(f'[data-action="side"][value="{side}"]')


def name_the_match(page, own, other):
    page.get_by_label("Your name").fill(own)
    page.get_by_label("Your friend’s name").fill(other)
    named = f'[data-link*="&a={quote(own)}&b={quote(other)}"]' if own else ""
    return page.wait_for_selector(f"#invitation{named}").get_attribute("data-link")


def download(page, name):
    with page.expect_download() as started:
        choose(page, name)
    return Path(started.value.path()).read_bytes()


def exported_games(page):
    return json.loads(download(page, "export"))["games"]


def backup_of(records):
    return json.dumps({"format": "chicago-dice", "version": 1, "games": records}).encode()


def import_file(page, content):
    """Imports a file into the open history, and returns what the page says of it."""
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.evaluate("""() => {
      window.worked = false;
      new MutationObserver((_, watch) => {
        if (!document.querySelector("progress")) return;
        window.worked = true;
        watch.disconnect();
      }).observe(document.body, { childList: true, subtree: true });
    }""")
    action(page, "import").set_input_files(file)
    page.wait_for_function("() => window.worked && !document.querySelector('progress')")
    return page.inner_text(".outcome")


def drop(page, files):
    """On a heading. Says whether the page kept each event from the browser."""
    spare = page.evaluate_handle("Object.assign(document.createElement('input'), {type: 'file'})")
    spare.evaluate("input => { input.multiple = true }")
    spare.as_element().set_input_files(files)
    return spare.evaluate("""input => ["dragover", "drop"].map(type => {
      const dataTransfer = new DataTransfer();
      for (const file of input.files) dataTransfer.items.add(file);
      const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
      return !document.querySelector("h2").dispatchEvent(event);
    })""")


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        # It draws random bytes as it loads, which would use up a supplied seed.
        page.evaluate("window.supplied = crypto.getRandomValues; delete crypto.getRandomValues")
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        page.evaluate("void (crypto.getRandomValues = supplied)")
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    running = "options => axe.run(options).then(result => result.violations)"
    found = page.evaluate(running, options)
    return [(v["id"], node["target"], node["failureSummary"]) for v in found for node in v["nodes"]]
