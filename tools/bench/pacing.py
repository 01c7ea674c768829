"""How long rounds take, and how smoothly the dice move on a slow processor."""

import json
from dataclasses import replace
from itertools import compress, count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, Page

from chicago.commentary import throw_of
from chicago.dice import play_out, roll_at
from chicago_app.game import NO_GAME
from chicago_app.table.position import position_in
from tools.bench import report
from tools.bench.visits import ROUND, browser_start, first_answer
from tools.browser import player
from tools.browser.host import Host
from tools.build.builder import BUILT


def run(engine: BrowserType, runs: int) -> None:
    seed = next(filter(_has_the_slowest_rounds, (f"{number:032x}" for number in count())))
    plain = [_is_plain(seed, n) and _is_plain(seed, n + 1) for n in range(0, 22, 2)]
    with (
        Host(BUILT) as host,
        TemporaryDirectory() as profile,
        browser_start(engine, Path(profile)) as page,
    ):
        player.supply_seeds(page, *[seed] * (2 + runs))
        first_answer(page, host.url)
        player.wait_for_offline(page)
        moving = _rounds(page)
        page.emulate_media(reduced_motion="reduce")
        still = _rounds(page)
        page.emulate_media(reduced_motion="no-preference")
        dropped = median(_share_of_frames_dropped(page) for _ in range(runs))
    slowest_plain = max(compress(moving, plain))
    in_seconds = "{:.2f} s"
    report.targets(
        "Pace",
        [
            report.target("The quickest round", min(moving) / 1e3, 2.5, in_seconds),
            report.target("The slowest plain round", slowest_plain / 1e3, 2.5, in_seconds),
            report.target("The slowest round: both hit 12", max(moving) / 1e3, 5, in_seconds),
            report.target("The slowest round, reduced motion", max(still) / 1e3, 1.2, in_seconds),
            report.target("Frames dropped, CPU slowed 4 ×", dropped, 0.05, "{:.1%}"),
        ],
    )


def _has_the_slowest_rounds(seed: str) -> bool:
    """The game turns twice on a 12, and both dice are waited for in a round of plain misses."""
    if not roll_at(seed, 20) == roll_at(seed, 21) == (6, 6):
        return False
    game = play_out(seed)
    near = [throw_of(game, n).needs is not None and _is_plain(seed, n) for n in range(22)]
    is_close = len(game.rolls) == 22 and _holds_breath(seed, 20) and _holds_breath(seed, 21)
    return is_close and any(near[n] and near[n + 1] for n in range(0, 22, 2))


def _holds_breath(seed: str, roll: int) -> bool:
    return position_in(replace(NO_GAME, seed=seed, rolled=roll + 1)).held_breath


def _is_plain(seed: str, roll: int) -> bool:
    return not (play_out(seed, roll + 1).is_hit(roll) or _holds_breath(seed, roll))


def _rounds(page: Page) -> list[float]:
    times = [page.evaluate(ROUND) for _ in range(11)]
    page.click('[data-action="new-game"]')
    player.wait_for_phase(page, "waiting")
    return times


def _share_of_frames_dropped(page: Page) -> float:
    """By Chromium's own account of each frame, over a whole game."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    _rounds(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]

    def frames(name: str) -> set[int]:
        return {event["args"]["frameSeqId"] for event in events if event["name"] == name}

    return len(frames("DroppedFrame")) / len(frames("DroppedFrame") | frames("DrawFrame"))
