"""The run itself: a few faults, a check of everything shown so far, and round again."""

import contextlib
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import BrowserContext, sync_playwright
from playwright.sync_api import Error as PlaywrightError

from tools.browser.host import Host
from tools.build import variant
from tools.faults.ledger import LossError
from tools.faults.referee import Referee, Report
from tools.faults.world import FAULTS, World
from tools.setup import chromium

_MOST_FAULTS_IN_A_STEP = 5
# With both stores full, the page has reserved room for only a few games. So the run frees the
# storage after this many steps at most.
_MOST_STEPS_UNRECOVERED = 2
_PROGRESS_EVERY = 50
_SIGNS_OF_A_RELOAD = (
    "context was destroyed",
    "net::ERR_ABORTED",
    "Not attached to an active page",
    "interrupted by another navigation",
)


class RunError(Exception):
    """The message has the seed, what went wrong, the faults just before, and each tab's state."""


def run(
    site: Path, seed: int, count: int, on_progress: Callable[[int], None] = lambda _: None
) -> Report:
    random = Random(seed)
    versions = [site, variant.changed_site("second"), variant.changed_site("third")]
    faults, done = _deal(random), list[str]()
    with _world(versions, random) as world:
        referee = Referee(world)
        try:
            while len(done) < count:
                for _ in range(random.randint(1, _MOST_STEPS_UNRECOVERED)):
                    for _ in range(
                        min(random.randint(1, _MOST_FAULTS_IN_A_STEP), count - len(done))
                    ):
                        fault = next(faults)
                        done.append(fault.__name__.replace("_", " "))
                        _strike(world, fault, random)
                        if len(done) % _PROGRESS_EVERY == 0:
                            on_progress(len(done))
                    referee.check(world.some_tab())
                world.recover()
                referee.play_on(world.some_tab())
            referee.check(world.some_tab())
        except (LossError, PlaywrightError) as error:
            raise RunError(
                f"Seed {seed} failed at fault {len(done)}: {error}\n"
                f"The last faults: {', '.join(done[-12:])}.\n"
                f"The tabs: {'; '.join(tab.describe() for tab in world.tabs)}\n"
                f"To try again: python build.py faults --seed {seed} --count {count}"
            ) from error
    return referee.report(Counter(done))


def _deal(random: Random) -> Iterator[Callable[[World], None]]:
    """Faults without end. One of each comes first, so that even a short run has them all."""
    yield from random.sample(list(FAULTS), len(FAULTS))
    while True:
        yield from random.choices(list(FAULTS), list(FAULTS.values()))


def _strike(world: World, fault: Callable[[World], None], random: Random) -> None:
    """Starts a roll, and causes the fault at a random moment in it, most often an early one."""
    tab, delay = world.some_tab(), 600 * random.random() ** 2
    with _even_if_reloading():
        tab.tap()
    world.pause(delay)
    with _even_if_reloading():
        fault(world)


@contextlib.contextmanager
def _even_if_reloading() -> Iterator[None]:
    """A tab reloads itself to take an update, which cuts short whatever was being done to it."""
    try:
        yield
    except PlaywrightError as error:
        if not any(sign in error.message for sign in _SIGNS_OF_A_RELOAD):
            raise


@contextlib.contextmanager
def _world(versions: list[Path], random: Random) -> Iterator[World]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        Host(versions[0], base="/chicago/") as host,
        persistent_chromium(Path(profile)) as browser,
    ):
        yield World(browser, host, versions, random)


@contextlib.contextmanager
def persistent_chromium(profile: Path) -> Iterator[BrowserContext]:
    """A Chromium that keeps its storage on disk, as a player's does, and not in memory."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile,
            **chromium.launch_options(chromium.LEAN_FLAG),
            viewport={"width": 320, "height": 568},
        ) as browser,
    ):
        browser.set_default_timeout(60_000)
        yield browser
