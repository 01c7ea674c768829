"""The bytes and the time until Python's first answer, beside stock Pyodide's."""

from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.bench import example, report
from tools.bench.visits import OURS, THEIRS, Bench, by_turns, first_answer
from tools.browser import player
from tools.browser.host import Host

_STOCK, _EXAMPLE = "Stock Pyodide", "`python.js` alone"
_FIRST, _RETURN, _SLOW = "First visit", "Return visit", "First visit at 1.6 Mbit/s"
# The most that our first answer may take, as a share of stock Pyodide's.
_TARGETS = {_FIRST: 0.3, _RETURN: 0.2, _SLOW: 0.21}
_CACHING = {"Cache-Control": "max-age=600"}

_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("'hello'.upper()"));"""


class Visit(NamedTuple):
    answer_ms: float
    bytes_before_answer: float
    bytes_in_all: float


def run(bench: Bench) -> None:
    visits = {
        key: Visit._make(map(median, zip(*samples, strict=True)))
        for key, samples in _sample(bench).items()
    }

    def ratio(kind: str, other: str) -> float:
        return visits[kind, OURS].answer_ms / visits[kind, other].answer_ms

    sites = [*bench.sites, _STOCK]
    report.table(
        f"The first answer: medians of {bench.runs} on loopback, and one slow visit",
        ["Visit", *sites],
        ([kind, *(report.ms(visits[kind, site].answer_ms) for site in sites)] for kind in _TARGETS),
    )
    _, early, in_all = visits[_FIRST, OURS]
    alone = visits[_FIRST, _EXAMPLE].answer_ms / visits[_FIRST, _STOCK].answer_ms
    report.targets(
        "Start-up targets",
        [
            *(
                report.target(f"{kind}, against stock", ratio(kind, _STOCK), limit)
                for kind, limit in _TARGETS.items()
            ),
            report.target(f"{_EXAMPLE}, against stock", alone, 0.5),
            report.target("Sent before the first answer", early / 1e6, 1.4, "{:.2f} MB"),
            report.target("Sent in all", in_all / 1e6, 4.1, "{:.2f} MB"),
        ],
    )
    if THEIRS in sites:
        _, their_early, their_all = visits[_FIRST, THEIRS]
        sent = {
            "Sent before the first answer": early / their_early,
            "Sent in all": in_all / their_all,
        }
        report.ratios("The start", {kind: ratio(kind, THEIRS) for kind in _TARGETS} | sent)


def _sample(bench: Bench) -> dict[tuple[str, str], list[Visit]]:
    """By the kind of visit, and the site's name."""
    samples = defaultdict(list)
    with TemporaryDirectory() as scratch:
        sites = {
            **bench.sites,
            _STOCK: example.write_site(Path(scratch, "stock"), _STOCK_WORKER),
            _EXAMPLE: example.write_example(Path(scratch, "example")),
        }
        for turn in range(bench.runs):
            for name in by_turns(sites, turn):
                with Host(sites[name], headers=_CACHING) as host, TemporaryDirectory() as profile:
                    for kind in (_FIRST,) if name == _EXAMPLE else (_FIRST, _RETURN):
                        visit = _visit(bench, host, profile, waits_for_offline=name in bench.sites)
                        samples[kind, name].append(visit)
        # The line sets this time, so one sample is enough. Our large files are already packed.
        del sites[_EXAMPLE]
        for name, site in sites.items():
            slow = Host(
                site, headers=_CACHING, bits_per_second=1_600_000, compresses=name == _STOCK
            )
            with slow, TemporaryDirectory() as profile:
                slow.warm_up()
                samples[_SLOW, name].append(_visit(bench, slow, profile, waits_for_offline=False))
    return samples


def _visit(bench: Bench, host: Host, profile: str, *, waits_for_offline: bool) -> Visit:
    host.sent.clear()
    with bench.start_browser(profile, bench.language) as page:
        answer_ms = first_answer(page, host.url)
        early = sum(size for _, size in host.sent)
        if waits_for_offline:
            player.wait_for_whole_runtime(page)
    return Visit(answer_ms, early, sum(size for _, size in host.sent))
