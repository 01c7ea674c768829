"""One tab of the game: what the run does to it, and what it reads from it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import ConsoleMessage, Download, Page
from playwright.sync_api import Error as PlaywrightError

from tools.faults.ledger import Dice, History

_MARK = "table:"

# Runs in every page. It logs each change of the table at once, since the tab may be gone a moment
# later. It also answers the question of which player this is, and exposes Python's worker as
# `window.python`, so that a fault can kill it.
_WITNESS = """mark => {
  const all = selector => [...document.querySelectorAll(selector)];
  window.readTable = () => {
    const { build, edition, scriptEdition, engine } = document.documentElement.dataset;
    const cells = all("[data-roll]").sort((a, b) => a.dataset.roll - b.dataset.roll);
    const problems = all('#problems [role="alert"] > *');
    const warnings = problems.filter(each => each.querySelector('button[value="storage"]'));
    return {
      game: all("#table")[0]?.dataset.game ?? "",
      card: cells.map(cell => cell.dataset.dice.split(",").map(Number)),
      phase: engine === "ready" ? all("[data-phase]")[0].dataset.phase : engine ?? "",
      alert: document.documentElement.dataset.build
        ? problems.filter(each => !warnings.includes(each)).map(each => each.textContent).join(" ")
        : `The tab has left the game for ${location.href}.`,
      warns: warnings.length > 0,
      build: build ?? "",
      mixed: engine === "ready" && edition !== scriptEdition,
    };
  };
  let last;
  new MutationObserver(() => {
    const table = JSON.stringify(readTable());
    if (table !== last) console.debug(mark + (last = table));
  }).observe(document, { attributes: true, childList: true, subtree: true });

  // The page asks which player this is only for a friend's invitation, so the answer is side 1.
  let answered = new WeakSet();
  const answer = () => {
    if (document.querySelector("#dialogs dialog")) return;
    const friend = all('#who [data-action="side"][value="1"]').filter(each => !answered.has(each));
    for (const button of friend) answered.add(button) && button.click();
  };
  new MutationObserver(() => {
    // The game drops a tap that a dialog has covered, so answer again once that dialog closes.
    if (document.querySelector("#dialogs dialog")) answered = new WeakSet();
    // An observer runs between two listeners of one event, where no player's tap can come. There,
    // the change of address that brought the question would go on to cancel its answer.
    setTimeout(answer);
  }).observe(document, { childList: true, subtree: true });

  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      window.python = undefined;
      this.addEventListener("message", ({ data }) => {
        if (data.type === "ready") window.python = this;
      });
    }
  };
}"""

# Polled until it returns true, as a dialog that was asked for earlier may open only now. It also
# waits for the step back in the browser's history that closing a dialog takes, which would undo any
# change of address made meanwhile.
_CLOSE_DIALOGS = """() => {
  const dialogs = document.querySelectorAll("#dialogs dialog");
  for (const dialog of dialogs) dialog.close();
  return dialogs.length === 0 && !history.state;
}"""

# Polled until the history shows its count of games. The click is made again if an earlier one has
# opened a dialog over it, or if the tab has reloaded for an update, even with the history open.
_COUNT_HISTORY = """() => {
  const open = document.querySelector(".history[open]");
  if (open) return open.querySelector("[data-games]")?.dataset.games;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.querySelector('[data-action="history"]')?.click();
}"""

_CLICK = "selector => document.querySelector(selector)?.click()"

_DESCRIBE = """() => JSON.stringify({
  address: location.href,
  steps: [history.state, history.length],
  dialogs: [...document.querySelectorAll("#dialogs dialog, dialog[open]")]
    .map(({ id, open, innerText }) => [id, open, innerText.slice(0, 200)]),
  table: readTable(),
})"""


@dataclass
class Table:
    game: str
    card: Dice
    # The table's phase once Python is up, and the engine's state until then.
    phase: str
    # Any problem that it shows, but for the warning that it cannot save.
    alert: str
    warns: bool
    build: str
    # Whether the page and its script come from two builds.
    mixed: bool


class Tab:
    def __init__(self, page: Page, on_change: Callable[[Table], None]) -> None:
        self.page = page

        def hear(message: ConsoleMessage) -> None:
            if message.text.startswith(_MARK):
                on_change(Table(**json.loads(message.text.removeprefix(_MARK))))

        page.on("console", hear)
        page.add_init_script(f"({_WITNESS})({json.dumps(_MARK)})")

    def table(self) -> Table:
        return Table(**self.page.evaluate("readTable()"))

    def describe(self) -> str:
        """For the report of a failure, which may not come again."""
        try:
            return str(self.page.evaluate(_DESCRIBE))
        except PlaywrightError as error:
            return error.message

    def click(self, action: str) -> None:
        """Clicks at once if the control is there, without Playwright's wait for it to be stable."""
        self.page.evaluate(_CLICK, f'[data-action="{action}"]')

    def tap(self) -> None:
        self.page.evaluate(_CLICK, "#roll")

    def go_to(self, fragment: str) -> None:
        self.close_dialogs()
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def close_dialogs(self) -> None:
        self.page.wait_for_function(_CLOSE_DIALOGS)

    def history(self) -> History:
        """The history as a player can get at it: the dialog's count, and an exported backup."""
        self.close_dialogs()
        finished = int(self.page.wait_for_function(_COUNT_HISTORY, polling=200).json_value())
        games = self._exported_games()
        self.close_dialogs()
        return History(finished, [(game["seed"], game["rolled"]) for game in games])

    def _exported_games(self) -> list[dict[str, Any]]:
        downloads: list[Download] = []
        self.page.once("download", lambda download: downloads.append(download))
        self.click("export")
        said = self.page.wait_for_selector(".outcome [role=status]:not(:empty)")
        if said and "no past games" in said.inner_text():
            return []
        download = downloads[0] if downloads else self.page.wait_for_event("download")
        return list(json.loads(download.path().read_bytes())["games"])
