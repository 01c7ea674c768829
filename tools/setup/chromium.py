"""Finds, or installs, a Chrome or Chromium for the tests and the benchmark."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from tools.setup import debian
from tools.setup.environment import PYTHON
from tools.steps import StepError, say, succeeds

# Names the browser to use, ahead of any search.
SETTING = "CHICAGO_CHROMIUM"

# Keep the browser's own traffic off the network.
_QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

# Each new window would draw its address bar's pop-ups, and start a spare renderer, at half the
# cost of a short test.
# This flag replaces Playwright's own list, so the features that use the network are named again.
LEAN_FLAG = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,PaintHolding,DestroyProfileOnBrowserClose,"
    "SpareRendererForSitePerProcess"
)

_NAMES = [
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        os.path.expandvars(rf"%{folder}%\Google\Chrome\Application\chrome.exe")
        for folder in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
    ),
]


def set_up() -> None:
    if _search():
        return
    say("No Chrome or Chromium found: downloading Playwright's")
    succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    if not _search():
        debian.install("chromium")
    find()


def find() -> str:
    """The path of a browser that is already here."""
    if found := _search():
        return found
    raise StepError(
        "The tests need Chrome or Chromium. Install either, or run:\n"
        f"    {PYTHON} -m playwright install --with-deps chromium"
    )


def launch_options(*flags: str) -> dict[str, Any]:
    """What Playwright needs to start that browser."""
    return {"executable_path": find(), "args": [*_QUIET_FLAGS, *flags]}


def _search() -> str | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise StepError(f"{SETTING} names {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, _NAMES)), None) or _playwrights()


def _playwrights() -> str | None:
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    asked = subprocess.run([PYTHON, "-X", "utf8", "-c", script], capture_output=True, check=False)
    path = asked.stdout.decode().strip()
    if not Path(path).is_file():
        return None
    # On a bare Linux it downloads, but lacks the system libraries that it needs to start.
    return path if os.name == "nt" or succeeds(path, "--version") else None
