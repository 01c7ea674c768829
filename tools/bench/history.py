"""A long history: importing it, opening it, and the refusal of a file past the limits."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil
from playwright.sync_api import Page

import chicago
from chicago.formats.backup import MAX_BYTES, MAX_GAMES
from tools.bench import report
from tools.bench.visits import OURS, THEIRS, WATCH_WAITS, Bench, by_turns
from tools.browser import player

# By the count of games imported, the most megabytes that the tab may take.
_PEAK_TARGETS = {10_000: 400, MAX_GAMES: 900}
_SEATS = [{"kind": "person", "name": "You"}, {"kind": "bot", "name": "Bot"}]
_PROBLEM = 'dialog [role="alert"]'


class Cost(NamedTuple):
    seconds: float
    longest_wait_ms: float
    peak_mb: float


def run(bench: Bench) -> None:
    records = [_record(number) for number in range(MAX_GAMES + 1)]
    costs: dict[str, Cost] = {}
    targets, refusals = [], []
    for games, most_mb in _PEAK_TARGETS.items():
        importing, opening = _import_and_open(bench, records[:games])
        costs[f"Importing {games:,} games"] = importing
        costs[f"Opening a history of {games:,}"] = opening
        targets.append(report.target(f"{games:,} games", importing.peak_mb, most_mb, "{:.0f} MB"))
    past_limits = {
        "one game too many": _backup(records),
        "one byte too many": _backup(records[:1]).ljust(MAX_BYTES + 1),
    }
    for name, backup in past_limits.items():
        costs[f"Refusing {name}"], reason = _refusal(bench, backup)
        refusals.append([name, reason])
    report.table(
        "A long history, one sample of each",
        ["Work", "Takes", "Longest that a tap waits", "The tab's peak"],
        (
            [name, f"{seconds:.2f} s", report.ms(wait), f"{peak:.0f} MB"]
            for name, (seconds, wait, peak) in costs.items()
        ),
    )
    report.table("Past the limits", ["A backup with", "The page says"], refusals)
    report.targets("The tab's peak in an import", targets)
    if THEIRS in bench.sites:
        _compare(bench, records)


def _compare(bench: Bench, records: list[str]) -> None:
    """The two sites take turns. The largest import is too slow to sample more than once."""
    ratios = {}
    for games, runs in zip(_PEAK_TARGETS, (bench.runs, 1), strict=True):
        samples: dict[str, list[Cost]] = {site: [] for site in bench.sites}
        for turn in range(runs):
            for site in by_turns(bench.sites, turn):
                samples[site].append(_import_and_open(bench, records[:games], site)[0])
        for place, figure in enumerate(("time", "longest wait", "peak")):
            ours, theirs = (
                median(cost[place] for cost in samples[each]) for each in (OURS, THEIRS)
            )
            ratios[f"{games:,} games: {figure}"] = ours / theirs
    report.ratios("An import", ratios)


def _record(number: int) -> str:
    seed = f"{number + 2**64:032x}"
    started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
    return json.dumps(
        {
            "version": 1,
            "seed": seed,
            "rolled": len(chicago.play(seed).rolls),
            "started": started.isoformat(),
            "seats": _SEATS,
        }
    )


def _backup(records: list[str]) -> bytes:
    games = ",\n".join(records)
    return f'{{"format": "chicago-dice", "version": 1, "games": [\n{games}\n]}}\n'.encode()


def _import_and_open(bench: Bench, records: list[str], site: str = OURS) -> tuple[Cost, Cost]:
    with bench.open_game(site) as page:
        importing = _import(page, _backup(records), f'[data-games="{len(records)}"], {_PROBLEM}')
        if page.is_visible(_PROBLEM):
            raise RuntimeError(f"The import failed: {page.inner_text(_PROBLEM)}")
        page.keyboard.press("Escape")
        page.wait_for_selector("#dialogs dialog", state="detached")
        return importing, _measure(page, player.reach(page, "history").click, "[data-games]")


def _refusal(bench: Bench, backup: bytes) -> tuple[Cost, str]:
    with bench.open_game() as page:
        return _import(page, backup, _PROBLEM), " ".join(page.inner_text(_PROBLEM).split())


def _import(page: Page, backup: bytes, outcome: str) -> Cost:
    page.evaluate(WATCH_WAITS)
    player.reach(page, "history").click()
    page.wait_for_selector("[data-games]")
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "backup.json")
        file.write_bytes(backup)
        return _measure(page, lambda: page.set_input_files('[data-action="import"]', file), outcome)


def _measure(page: Page, act: Callable[[], None], outcome: str) -> Cost:
    """From the act until the selector matches. A renderer's memory includes its worker's."""
    family = psutil.Process().children(recursive=True)
    renderers = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
    sizes, done = [], threading.Event()

    def watch() -> None:
        while not done.is_set():
            for renderer in renderers:
                with suppress(psutil.NoSuchProcess):
                    sizes.append(renderer.memory_info().rss)
            done.wait(0.05)

    threading.Thread(target=watch, daemon=True).start()
    page.evaluate("longestWait = 0")
    began = perf_counter()
    act()
    page.wait_for_function("selector => document.querySelector(selector)", arg=outcome)
    seconds = perf_counter() - began
    done.set()
    return Cost(seconds, page.evaluate("longestWait"), max(sizes) / 1e6)
