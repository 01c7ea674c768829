"""How long the Odds page takes over its throws and its games."""

from statistics import median
from typing import NamedTuple

from tools.bench import report
from tools.bench.visits import WATCH_WAITS, Bench
from tools.browser import scenes

# Presses a button, and gives the milliseconds until the frame that shows the count, and the
# longest that a tap would have waited.
_TIME_PRESS = """(button, count) => new Promise(done => {
  const began = performance.now();
  longestWait = 0;
  new MutationObserver((_, watch) => {
    if (![...document.querySelectorAll("dialog b")].some(b => b.textContent === count)) return;
    watch.disconnect();
    requestAnimationFrame(() => done([performance.now() - began, longestWait]));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  button.click();
})"""


class Work(NamedTuple):
    name: str
    button: str
    most_seconds: float


_WORKS = (
    Work("10,000 rolls", '[data-action="throw"][value="10000"]', 1),
    Work("1,000 games", '[data-action="simulate"][value="1000"]', 3),
)


def run(bench: Bench) -> None:
    rows = []
    for work in _WORKS:
        times, waits = zip(*(_time(bench, work) for _ in range(bench.runs)), strict=True)
        target = report.target(work.name, median(times) / 1e3, work.most_seconds, "{:.2f} s")
        rows.append([*target, report.ms(median(waits))])
    head = [*report.TARGET_HEAD, "Longest that a tap waits"]
    report.table(f"The Odds page, medians of {bench.runs}", head, rows)


def _time(bench: Bench, work: Work) -> list[float]:
    """In a new profile, so that the press finds nothing warmed up."""
    with bench.open_game() as page:
        page.evaluate(WATCH_WAITS)
        scenes.open_odds_page(page)
        button = page.locator(work.button)
        button.evaluate("button => button.scrollIntoView({ block: 'start' })")
        return list(button.evaluate(_TIME_PRESS, f"{work.name}."))
