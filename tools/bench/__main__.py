"""Prints the benchmark as Markdown. Run it on a machine that is otherwise idle."""

import argparse
import os
import platform
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.bench import board, history, match, odds, rolls, simulate, startup
from tools.bench.visits import OURS, THEIRS, Bench
from tools.build.builder import BUILT
from tools.setup import chromium

PARTS = {
    "startup": startup.run,
    "rolls": rolls.run,
    "history": history.run,
    "odds": odds.run,
    "board": board.run,
    "match": match.run,
    "simulate": simulate.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; can be repeated")
    parser.add_argument("--runs", type=int, default=5, help="samples for each median (default 5)")
    parser.add_argument(
        "--against",
        type=Path,
        metavar="DIR",
        help="another built site, whose start, roll and import are measured by turns with ours",
    )
    parser.add_argument(
        "--language", default="en", metavar="TAG", help="the browser's, for the start (default en)"
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    sites = {OURS: BUILT}
    if options.against:
        if not (options.against / "index.html").is_file():
            parser.error(f"{options.against.resolve()} is not a built site: it has no index.html")
        sites[THEIRS] = options.against
    with sync_playwright() as playwright:
        with playwright.chromium.launch(**chromium.launch_options()) as browser:
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            print(f"Headless Chromium {browser.version}; {machine}.", flush=True)
        for part in options.only or PARTS:
            PARTS[part](Bench(playwright.chromium, options.runs, sites, options.language))


if __name__ == "__main__":
    main()
