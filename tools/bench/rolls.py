"""What a roll costs across the bridge, and how long a round takes."""

import json
from contextlib import ExitStack
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page

from chicago.formats.record import Match
from chicago.match import SENDER, match_game, seats_apart
from tools.bench import report
from tools.bench.visits import OURS, THEIRS, Bench, by_turns
from tools.browser import player

# This game has the slowest rounds that there are. In round 3 both seats wait for a second die,
# and miss. In round 11 the game turns twice on a 12.
_SLOWEST_GAME = f"{0x722:032x}"
_ROUNDS_WITH_A_HIT = (7, 11)
_MATCHES = 1000
_CROWDED = f"With {_MATCHES:,} matches stored"
_STILL, _MOVING = "still and muted", "moving, with sound"
_SEEDS = {
    _STILL: [_SLOWEST_GAME, *(f"{0xF000 + game:032x}" for game in range(3))],
    _MOVING: [_SLOWEST_GAME],
}

# Notes what each roll costs: the time from posting its call until the answer is back, and all the
# page's own work on it, both then and after each pause.
_TIME_ROLLS = """window.rollTimes = [];
{
  let asked = {};
  const countSince = async (began, roll) => {
    // The effects run in promise jobs, until one of them pauses.
    for (let job = 0; job < 100; job++) await null;
    if (roll !== undefined) rollTimes[roll] += performance.now() - began;
  };
  const later = setTimeout;
  window.setTimeout = (run, ms) =>
    later(() => (countSince(performance.now(), asked.roll), run()), ms);
  window.Worker = class extends Worker {
    set onmessage(handle) {
      super.onmessage = handle && (message => {
        if (message.data.type === "answer") countSince(asked.at, asked.roll);
        handle(message);
      });
    }
    postMessage(text) {
      const isRoll = /^{"event":{"type":"(Thrown|BotRolls)"/.test(text);
      asked = { at: performance.now(), roll: isRoll ? rollTimes.push(0) - 1 : undefined };
      super.postMessage(text);
    }
  };
}"""

# Plays one round, and gives the milliseconds from the tap until the next can be made.
_PLAY_ROUND = """() => new Promise(done => {
  const [table, began] = [document.querySelector("[data-phase]"), performance.now()];
  new MutationObserver((_, watch) => {
    if (table.dataset.phase === "rolling") return;
    watch.disconnect();
    done(performance.now() - began);
  }).observe(table, { attributeFilter: ["data-phase"] });
  document.querySelector('[data-action="roll"]').click();
})"""


class Times(NamedTuple):
    """In milliseconds."""

    rolls: list[float]
    rounds: list[float]


def run(bench: Bench) -> None:
    times = {mode: _play(bench, mode) for mode in _SEEDS}
    report.table(
        "A roll across the bridge, drawing included",
        ["Site", "Dice", "Rolls", "Median", "95th percentile"],
        (
            [site, mode, str(len(rolls)), *map(report.ms, (median(rolls), _slow_end(rolls)))]
            for mode, sites in times.items()
            for site, (rolls, _) in sites.items()
        ),
    )
    still, moving = times[_STILL][OURS], times[_MOVING][OURS]
    plain = [ms for number, ms in enumerate(moving.rounds, 1) if number not in _ROUNDS_WITH_A_HIT]
    seconds = "{:.2f} s"
    report.targets(
        "Targets of a roll and a round",
        [
            report.target(f"A roll, {_STILL}", median(still.rolls), 16, "{:.1f} ms"),
            report.target(
                f"{_CROWDED}, against none",
                median(times[_STILL][_CROWDED].rolls) / median(still.rolls),
                1.1,
            ),
            report.target("The slowest plain round", max(plain) / 1e3, 2.5, seconds),
            report.target("The slowest round: both hit 12", max(moving.rounds) / 1e3, 5, seconds),
            report.target("The slowest round, still", max(still.rounds) / 1e3, 1.2, seconds),
        ],
    )
    if THEIRS in bench.sites:
        report.ratios(
            "A roll",
            {
                mode.capitalize(): median(sites[OURS].rolls) / median(sites[THEIRS].rolls)
                for mode, sites in times.items()
            },
        )


def _slow_end(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


def _play(bench: Bench, mode: str) -> dict[str, Times]:
    """Every site plays the same games at their own pace, a round each by turns."""
    with ExitStack() as browsers:
        pages = {
            site: browsers.enter_context(
                bench.open_game(site, script=_TIME_ROLLS, seeds=_SEEDS[mode])
            )
            for site in bench.sites
        }
        if mode == _STILL:
            pages[_CROWDED] = browsers.enter_context(
                bench.open_game(script=_TIME_ROLLS + _storing_matches(), seeds=_SEEDS[mode])
            )
            for page in pages.values():
                page.emulate_media(reduced_motion="reduce")
                page.click('[data-action="sound"]')
        times = {site: Times([], []) for site in pages}
        for _ in _SEEDS[mode]:
            while pages[OURS].get_attribute("[data-phase]", "data-phase") != "over":
                for site in by_turns(pages, len(times[OURS].rounds)):
                    times[site].rounds.append(pages[site].evaluate(_PLAY_ROUND))
            for site, page in pages.items():
                times[site].rolls.extend(_end_game(page))
        return times


def _storing_matches() -> str:
    """A script that stores invitations as the page does."""
    seats, saves = seats_apart(["Ana", "Ben"]), {}
    for seed in (f"{number:032x}" for number in range(_MATCHES)):
        save = match_game(Match(seed, 0), SENDER, seats, "2026-12-25T20:15:00Z")
        saves[f"chicago-dice:match:{seed}"] = json.dumps(save.to_json()).ljust(512)
    return f"Object.assign(localStorage, {json.dumps(saves)});"


def _end_game(page: Page) -> list[float]:
    """Begins the next game, and returns what each roll of this one cost."""
    shown = len(player.card(page))
    player.reach(page, "new-game").click()
    player.wait_for_phase(page, "waiting")
    rolls: list[float] = page.evaluate("rollTimes.splice(0)")
    if len(rolls) != shown:
        raise RuntimeError(f"Timed {len(rolls)} of {shown} rolls. Has the worker's call changed?")
    return rolls
