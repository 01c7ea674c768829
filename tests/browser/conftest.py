"""A real Chromium on the built site, served from loopback.

Most tests take `table`: a return visit, which costs a third of a first one. Those about loading,
hosts or updates take `first_visit` or `new_page`, and their own `host`.
"""

import pytest

from tests.browser import fonts, pages
from tests.browser.sweep import Sweep
from tests.browser.versions import wait_for_every_file
from tools.browser import player
from tools.browser.host import Host
from tools.build.builder import BUILT

PATIENCE_MS = 30_000
PROFILE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
FLAGS = (
    f"--host-resolver-rules=MAP {pages.INSECURE_NAME} 127.0.0.1",
    # No page here lives long enough to gain from optimised wasm, which costs as much as its start.
    "--js-flags=--liftoff-only",
    "--disable-gpu",
    # Starting a process for each tab takes a seventh of the time.
    "--process-per-site",
)


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    """Playwright cannot be started twice, so a test that starts its own belongs elsewhere."""
    environment = fonts.environment(tmp_path_factory.mktemp("fonts"))
    with player.launch(*FLAGS, env=environment) as browser:
        yield browser


def prepare(page_or_profile, script, save):
    if save is not None:
        script = pages.with_save(save) + script
    page_or_profile.add_init_script(f"if (location.href !== 'about:blank') {{ {script} }}")


def open_page(profile, games, motion):
    page = profile.new_page()
    page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
    player.supply_seeds(page, *(game["seed"] for game in games))
    return page


@pytest.fixture
def host():
    with Host(BUILT) as host:
        yield host


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. An uncaught error in it fails the test."""
    contexts, errors = [], []

    def new_page(*games, script="", save=None, motion=False, **options):
        context = browser.new_context(**{**PROFILE, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        prepare(context, script, save)
        return open_page(context, games, motion)

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def first_visit(new_page, host):
    """Opens `host` in a new profile, with these games' dice to come, and waits for Python."""

    def first_visit(*games, link="", **options):
        page = new_page(*games, **options)
        page.goto(host.url + link)
        player.wait_for_python(page)
        return page

    return first_visit


@pytest.fixture(scope="package")
def site():
    """The host of `table`. Tests share it, so they must leave it sound."""
    with Host(BUILT, neighbours={"/elsewhere.html": "<h1>Elsewhere</h1>"}) as site:
        yield site


@pytest.fixture(scope="package")
def return_profile(browser, site):
    """It has stored the game, and Python's snapshot."""
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(**PROFILE, permissions=permissions) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(site.url)
        wait_for_every_file(page)
        page.goto(site.url + "elsewhere.html")
        yield context


@pytest.fixture
def new_tab(return_profile, site):
    """Opens a tab in that profile, with nothing of a player's stored. Errors fail the test."""
    spare = return_profile.pages[0]
    wiping = {"origin": site.url.rstrip("/"), "storageTypes": "local_storage,indexeddb"}
    devtools = return_profile.new_cdp_session(spare)
    devtools.send("Storage.clearDataForOrigin", wiping)
    devtools.detach()
    errors = []

    def keep(error):
        errors.append(error.error)

    def new_tab(*games, script="", save=None, motion=False):
        page = open_page(return_profile, games, motion)
        prepare(page, script, save)
        return page

    return_profile.on("weberror", keep)
    yield new_tab
    for page in return_profile.pages[1:]:
        page.close()
    return_profile.remove_listener("weberror", keep)
    assert errors == []


@pytest.fixture
def table(new_tab, site):
    """Opens `site` in a new tab, with these games' dice to come, and waits for Python."""

    def table(*games, link="", **options):
        page = new_tab(*games, **options)
        page.goto(site.url + link)
        player.wait_for_python(page)
        return page

    return table


@pytest.fixture
def waiting_table(new_tab, site):
    """As `table`, but Python is not up until `pages.release_python`."""

    def waiting_table(*games, link="", script="", **options):
        page = new_tab(*games, script=pages.HOLD_PYTHON + script, **options)
        page.goto(site.url + link)
        return page

    return waiting_table


@pytest.fixture
def sweep(request):
    return Sweep(request.node.name, is_dense=request.config.getoption("--all"))
