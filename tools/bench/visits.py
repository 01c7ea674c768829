"""Visits to a site, each in a newly started browser, timed by the page's own clock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserType, Page

from tools.browser import player
from tools.browser.host import Host
from tools.setup import chromium

OURS, THEIRS = "Chicago", "The other site"

_NOTE_FIRST_ANSWER = """new MutationObserver((_, watch) => {
  if (document.documentElement?.dataset.engine !== "ready") return;
  watch.disconnect();
  window.answeredAt = performance.now();
  console.debug("answered");
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""

# A tap waits for the call that Python is busy with, or for the page's own longest task.
WATCH_WAITS = """() => {
  window.longestWait = 0;
  const note = ms => (longestWait = Math.max(longestWait, ms));
  new PerformanceObserver(tasks => tasks.getEntries().forEach(task => note(task.duration)))
    .observe({ type: "longtask" });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call, ...others) {
    const began = performance.now();
    const answered = () => note(performance.now() - began);
    if (typeof call === "string") this.addEventListener("message", answered, { once: true });
    post.call(this, call, ...others);
  };
}"""


@dataclass(frozen=True)
class Bench:
    """What a run of the benchmark measures, and with what."""

    engine: BrowserType
    runs: int
    # By name: ours, and any that it is compared with.
    sites: dict[str, Path]
    language: str

    @contextmanager
    def start_browser(self, profile: str, language: str = "en") -> Iterator[Page]:
        """A blank page in a browser newly started on this profile, once the start has died down."""
        with self.engine.launch_persistent_context(
            profile,
            **chromium.launch_options(),
            locale=language,
            viewport={"width": 390, "height": 844},
        ) as context:
            context.set_default_timeout(600_000)
            context.add_init_script(_NOTE_FIRST_ANSWER)
            _wait_for_idle_machine()
            yield context.pages[0]

    @contextmanager
    def open_game(
        self, site: str = OURS, *, script: str = "", seeds: Iterable[str] = ()
    ) -> Iterator[Page]:
        """The game in a new profile, once it has stored its offline copy."""
        with (
            Host(self.sites[site]) as host,
            TemporaryDirectory() as profile,
            self.start_browser(profile) as page,
        ):
            if script:
                page.add_init_script(script)
            player.supply_seeds(page, *seeds)
            first_answer(page, host.url)
            player.wait_for_whole_runtime(page)
            yield page


def first_answer(page: Page, url: str) -> float:
    """Milliseconds from navigation to Python's first answer."""
    # To wait for a selector or a function, Playwright would run a large script in the page.
    with page.expect_console_message(lambda message: message.text == "answered"):
        page.goto(url, wait_until="commit")
    return float(page.evaluate("answeredAt"))


def by_turns(names: Iterable[str], turn: int) -> list[str]:
    """Reversed at every other turn, so that a change in the machine's load favours none."""
    return list(names)[:: -1 if turn % 2 else 1]


def _wait_for_idle_machine() -> None:
    for _ in range(15):
        if psutil.cpu_percent(interval=0.2) < 15:
            return
