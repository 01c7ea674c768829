"""How long a link to a long match takes to open, in a browser that is new to it."""

from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import report
from tools.bench.visits import OURS, WATCH_WAITS, Bench
from tools.browser.host import Host

# Answers as soon as Python asks which player is here. Notes when Python first answered, and when
# the score was first on the table.
_ANSWER_AND_TIME = """new MutationObserver(() => {
  if (document.documentElement?.dataset.engine !== "ready") return;
  if (!window.began) [window.began, window.longestWait] = [performance.now(), 0];
  const answer = document.querySelector('#who [data-action="side"][value="0"]');
  if (answer && !window.hasAnswered) (window.hasAnswered = true), answer.click();
  const hasScore = /\\d–\\d/.test(document.querySelector("#tagline")?.textContent);
  if (hasScore) window.took ??= performance.now() - began;
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def run(bench: Bench) -> None:
    (short, short_wait), (long, long_wait) = _time(bench, games=20), _time(bench, games=5000)
    rows = [
        ["20 games", f"{short / 1e3:.2f} s", "", "", report.ms(short_wait)],
        [*report.target("5,000 games", long / 1e3, 3, "{:.2f} s"), report.ms(long_wait)],
    ]
    title = f"A match's link, from Python's first answer to its score, medians of {bench.runs}"
    report.table(title, [*report.TARGET_HEAD, "Longest that a tap waits"], rows)


def _time(bench: Bench, *, games: int) -> list[float]:
    """Each is a first visit, with a match of its own."""
    samples = []
    for _ in range(bench.runs):
        link = f"#match={token_hex(16)}&a=Ana&b=Ben&seen={games}&played={games}&from=1"
        with (
            Host(bench.sites[OURS]) as host,
            TemporaryDirectory() as profile,
            bench.start_browser(profile) as page,
        ):
            page.add_init_script(f"({WATCH_WAITS})(); {_ANSWER_AND_TIME}")
            page.goto(host.url + link)
            page.wait_for_function("() => window.took")
            samples.append(page.evaluate("[took, longestWait]"))
    return [median(column) for column in zip(*samples, strict=True)]
