"""`python build.py faults`: a long fault run, split into parts with their own seed and browser."""

import argparse
import multiprocessing
import os
import secrets
import sys
import time
import traceback
from collections import Counter
from multiprocessing.pool import ThreadPool

from tools.build import builder
from tools.faults.referee import Report
from tools.faults.run import RunError, run
from tools.steps import say

# Faults in one part. Parts run side by side, and one that fails can be repeated alone.
_PART = 250
# A fault takes about a second on two cores. The run needs a deadline of its own, as some of
# Playwright's calls can hang for ever.
_MOST_SECONDS_TO_START, _MOST_SECONDS_A_FAULT = 300, 3


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py faults")
    parser.add_argument("--count", type=int, default=1000, help="how many faults (default: 1000)")
    parser.add_argument("--seed", type=int, help="repeat a run's faults, delays and dice")
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be 1 or more")
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    deadline = _MOST_SECONDS_TO_START + _MOST_SECONDS_A_FAULT * options.count
    say(f"{options.count} faults, seed {seed}, in at most {deadline} s")
    counts = [min(_PART, left) for left in range(options.count, 0, -_PART)]
    began = time.monotonic()
    # This pool's threads are daemons, so one that hangs does not keep the command from ending.
    with ThreadPool(min(4, 2 * (os.cpu_count() or 1))) as pool:
        try:
            outcomes = pool.starmap_async(_run_part, enumerate(counts, seed), 1).get(deadline)
        except multiprocessing.TimeoutError:
            print(f"Seed {seed} did not end within {deadline} s.", file=sys.stderr)
            return 1
    reports = [report for report in outcomes if report]
    if len(reports) < len(outcomes):
        return 1
    for kind, times in sum((report.faults for report in reports), Counter[str]()).most_common():
        print(f"{times:6}  {kind}")
    say(
        f"Nothing was lost in {time.monotonic() - began:.0f} s: "
        f"{sum(report.rolls for report in reports)} rolls shown in "
        f"{sum(report.games for report in reports)} games, "
        f"{sum(report.finished for report in reports)} of them finished, "
        f"{sum(report.in_matches[0] for report in reports)} as a match's sender and "
        f"{sum(report.in_matches[1] for report in reports)} as its friend, and "
        f"{sum(report.updates for report in reports)} updates taken"
    )
    return 0


def _run_part(seed: int, count: int) -> Report | None:
    try:
        return run(builder.BUILT, seed, count, lambda done: say(f"Seed {seed}: {done} of {count}"))
    except RunError as error:
        # The cause's traceback shows which wait it was that ran out.
        traceback.print_exception(error)
        return None


if __name__ == "__main__":
    sys.exit(main())
