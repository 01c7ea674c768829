"""How long a class's board takes to show, from its address."""

from statistics import median

from tools.bench import report
from tools.bench.visits import WATCH_WAITS, Bench

# Gives the milliseconds until the frame that shows the totals, and the longest that a tap would
# have waited.
_TIME_BOARD = """fragment => new Promise(done => {
  const began = performance.now();
  longestWait = 0;
  new MutationObserver((_, watch) => {
    if (!document.querySelector("[data-totals]")) return;
    watch.disconnect();
    requestAnimationFrame(() => done([performance.now() - began, longestWait]));
  }).observe(document.body, { subtree: true, childList: true });
  location.hash = fragment;
})"""


def run(bench: Bench) -> None:
    usual, usual_wait = _time(bench, pupils=35, games=5)
    largest, largest_wait = _time(bench, pupils=99, games=20)
    rows = [
        [*report.target("35 pupils, 5 games", usual / 1e3, 1, "{:.2f} s"), report.ms(usual_wait)],
        ["99 pupils, 20 games", f"{largest / 1e3:.2f} s", "", "", report.ms(largest_wait)],
    ]
    head = [*report.TARGET_HEAD, "Longest that a tap waits"]
    report.table(f"A class's board, medians of {bench.runs}", head, rows)


def _time(bench: Bench, *, pupils: int, games: int) -> list[float]:
    """Each in a new profile, so that it finds nothing warmed up."""
    samples = []
    for _ in range(bench.runs):
        with bench.open_game() as page:
            page.evaluate(WATCH_WAITS)
            fragment = f"#board=123455&pupils={pupils}&games={games}"
            samples.append(page.evaluate(_TIME_BOARD, fragment))
    return [median(column) for column in zip(*samples, strict=True)]
