"""Tests that use the built site, or the recorded throws, get fresh ones.

The tests of the rules need neither, so the build is imported only where it is run.
"""

import os
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tools.steps import StepError

TESTS = Path(__file__).parent
USE_THE_SITE = [TESTS / name for name in ("browser", "build", "engines", "faults")]
USE_THE_THROWS = [TESTS / "app", *USE_THE_SITE]
OTHER_ENGINES = TESTS / "engines"


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow proofs too")


def pytest_configure(config):
    """Hypothesis draws the same examples on every run. `EXAMPLES=20000 pytest …` draws more."""
    settings.register_profile(
        "seeded",
        parent=settings.default,
        max_examples=int(os.environ.get("EXAMPLES", 100 if config.getoption("--all") else 40)),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_collectstart(collector):
    """The game imports the throws, so they must be there before a test's module imports it."""
    if is_in(USE_THE_THROWS, collector):
        record_once()


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow_proof(item)])
        items[:] = [item for item in items if not is_slow_proof(item)]


def is_slow_proof(item):
    return item.path.is_relative_to(OTHER_ENGINES) or item.get_closest_marker("slow_proof")


def is_in(folders, node):
    return any(node.path.is_relative_to(folder) for folder in folders)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if is_in(USE_THE_SITE, item) and (failure := build_once()):
        pytest.fail(failure, pytrace=False)
    if is_in(USE_THE_THROWS, item) and (failure := record_once()):
        pytest.fail(failure, pytrace=False)


@cache
def build_once():
    """Why the build failed, if it did."""
    from tools.build import builder
    from tools.setup import toolchain

    try:
        builder.build(toolchain.set_up(sys.executable))
    except StepError as error:
        return f"The site cannot be built, and `python build.py` shows why. {error}"
    return None


@cache
def record_once():
    """Why the throws could not be recorded, if they could not."""
    from tools.build import recording
    from tools.setup import toolchain

    try:
        if not recording.is_fresh():
            recording.record(toolchain.set_up(sys.executable))
    except StepError as error:
        return f"The throws are out of date, and `python build.py` shows why. {error}"
    return None
