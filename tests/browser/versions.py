"""What the tests of updates ask of a page and its service worker."""

import re
import time
from contextlib import contextmanager

from tests.browser.pages import build_of
from tools.build.builder import BUILT

UPDATE = "async () => (await (await navigator.serviceWorker.getRegistration()).update(), null)"


def running_build(page):
    return page.get_attribute("html", "data-build")


def wait_for_build(page, site):
    ready = f'html[data-build="{build_of(site)}"][data-engine="ready"][data-offline="ready"]'
    page.wait_for_selector(ready, timeout=120_000)


def stored_names(page):
    names = """async () => {
      const cache = await caches.open(`chicago-dice:${new URL(".", location).pathname}`);
      const stored = await cache.keys();
      return stored.map(({ url }) => new URL(url).pathname.split("/").pop());
    }"""
    return sorted(page.evaluate(names))


def names_in(site):
    """What a device stores of it. The rest is in the whole wasm, and the script in the page."""
    parts = set(site.glob("assets/*.rest.xz.bin"))
    whole = re.search(r"pyodide-\w+\.wasm(?=\")", (site / "sw.js").read_text(encoding="utf-8"))
    others = set((site / "assets").iterdir()) - parts - set(site.glob("assets/main-*.js"))
    return sorted(["NOTICES.txt", "manifest.json", whole[0], *(file.name for file in others)])


def wait_for_every_file(page, site=BUILT):
    """The rest of the wasm comes last, well after the game can be played offline."""
    deadline = time.monotonic() + 120
    while (stored := stored_names(page)) != names_in(site):
        assert time.monotonic() < deadline, stored
        page.evaluate("new Promise(requestAnimationFrame)")


@contextmanager
def new_version_stored(page):
    """Ends once another service worker has taken this page over, with no reload."""
    page.wait_for_function("() => window.earlier = navigator.serviceWorker.controller")
    yield
    page.wait_for_function(
        """() => {
          const { controller } = navigator.serviceWorker;
          return window.earlier && controller !== earlier && controller.state === "activated";
        }""",
        timeout=120_000,
    )
