"""Playing with no network, and new versions arriving."""

from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.conftest import FLAGS
from tests.browser.pages import build_of
from tests.browser.versions import (
    UPDATE,
    names_in,
    new_version_stored,
    running_build,
    stored_names,
    wait_for_build,
    wait_for_every_file,
)
from tests.games import LOSS, WIN
from tools.browser import player
from tools.browser.host import Host
from tools.build.builder import BUILT
from tools.build.variant import changed_site
from tools.setup import chromium

INSTALLED_OR_KEPT_WAITING = """async () => {
  const { installing } = await navigator.serviceWorker.getRegistration();
  return !installing || (await navigator.locks.query()).pending.length > 0;
}"""
# Resolves once an attempt to install a new version has ended, with how it ended.
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (worker?.state === "installing") {
    await new Promise((done, fail) => {
      worker.onstatechange = done;
      setTimeout(() => fail(new Error("The new version is still installing.")), 60_000);
    });
  }
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def newer():
    """The fault run publishes a version of this name too, so one build serves both."""
    return changed_site("second")


def test_after_one_visit_and_a_restart_the_game_plays_and_its_links_open(browser, host, tmp_path):
    @contextmanager
    def restarted():
        options = chromium.launch_options(chromium.LEAN_FLAG, *FLAGS)
        with browser.browser_type.launch_persistent_context(tmp_path, **options) as profile:
            page = profile.new_page()
            page.emulate_media(reduced_motion="reduce")
            player.supply_seeds(page, WIN["seed"])
            page.goto(host.url)
            player.wait_for_offline(page)
            yield page

    with restarted() as page:
        wait_for_every_file(page)
        page.click("#to-rules")
        expect(page.get_by_text("Ready to play offline")).to_be_visible()
        pages.close_dialog(page)
    host.faults["*"] = "hangs"
    with restarted() as page:
        pages.assert_plays_a_round(page, WIN)
    host.stop()
    with restarted() as page:
        pages.wait_for_rolls(page, 2)
        pages.assert_plays_the_last_round(page, WIN)
        assert pages.open_history(page) == 1
        links = page.evaluate("[...document.links].map(link => link.href)")
        files = [link.removeprefix(host.url) for link in links if link.startswith(host.url)]
        assert "NOTICES.txt" in files
        for name in [name for name in files if not name.startswith("#")]:
            page.goto(host.url + name)
            shown = page.text_content("body").splitlines()
            assert shown == (BUILT / name).read_text(encoding="utf-8-sig").splitlines()


def test_a_stored_page_starts_though_its_requests_miss_the_service_worker(first_visit, host, newer):
    """Chromium sends a request to the host if it falls just as the old worker is being stopped."""
    page = first_visit(WIN)
    player.wait_for_offline(page)
    page.context.service_workers[-1].evaluate("""() => {
      const { respondWith } = FetchEvent.prototype;
      FetchEvent.prototype.respondWith = function (response) {
        if (this.request.mode === "navigate") respondWith.call(this, response);
      };
    }""")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.faults["*/assets/*"] = "missing"
    host.folder, host.faults["*/sw.js"] = newer, "missing"
    loads = []
    page.on("load", loads.append)
    page.reload()
    page.wait_for_selector('html:not([data-engine="loading"])', state="attached")
    expect(pages.alert(page)).to_have_count(0)
    pages.assert_plays_a_round(page, WIN)
    assert (running_build(page), len(loads)) == (build_of(BUILT), 1)


def test_the_page_can_be_installed(table):
    page = table()
    asked = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert asked["errors"] == []
    assert asked["manifest"]["startUrl"] == page.url
    assert asked["url"] == urljoin(page.url, "manifest.json")
    assert asked["manifest"]["id"] == urljoin(page.url, "/chicago-dice")
    sizes = [
        page.evaluate(
            "async url => (await createImageBitmap(await (await fetch(url)).blob())).width",
            icon["url"],
        )
        for icon in asked["manifest"]["icons"]
    ]
    assert sizes == [192, 512]


def test_a_new_version_waits_for_the_game_to_end_and_keeps_the_runtime(first_visit, host, newer):
    # As on GitHub Pages.
    host.base, host.headers = "/chicago/", {"Cache-Control": "max-age=600"}
    page = first_visit(LOSS, save=pages.record(WIN, 20))
    wait_for_every_file(page)
    loads = []
    page.on("load", loads.append)
    host.folder, host.sent = newer, []

    # The end of a game is when the page looks for a new version.
    with new_version_stored(page):
        player.play(page)
    assert running_build(page) == build_of(BUILT)
    assert pages.open_history(page) == 1
    pages.close_dialog(page)

    pages.choose(page, "new-game")
    wait_for_build(page, newer)
    pages.assert_plays_a_round(page, LOSS)
    assert len(loads) == 1
    assert [path for path, _ in host.sent if path.endswith(".xz.bin")] == []
    assert stored_names(page) == names_in(newer)


def test_the_service_worker_answers_a_page_of_the_first_release_in_its_own_terms(table):
    """That page moves to a new version only on such an answer."""
    page = table()
    player.wait_for_offline(page)
    answer = page.evaluate("""async () => {
      const workers = navigator.serviceWorker;
      (await workers.ready).active.postMessage({ type: "check", build: "an earlier one" });
      return new Promise((answer, fail) => {
        workers.onmessage = ({ data }) => answer(data);
        setTimeout(fail, 60_000);
      });
    }""")
    assert answer == {"build": build_of(BUILT), "complete": True, "hasEveryFile": True}


@pytest.mark.slow_proof
def test_a_tab_in_use_keeps_its_own_build_whole_while_others_update(first_visit, host, newer):
    playing = first_visit(link=f"#replay={WIN['seed']}", script=pages.PAUSE_REPLAYS)
    wait_for_every_file(playing)
    idle = playing.context.new_page()
    idle.goto(host.url)
    player.wait_for_offline(idle)
    host.folder = newer
    playing.evaluate(UPDATE)
    wait_for_build(idle, newer)
    # A forced reload leaves a tab outside the service worker's control.
    with idle.expect_event("load"):
        idle.context.new_cdp_session(idle).send("Page.reload", {"ignoreCache": True})
    wait_for_build(idle, newer)
    assert idle.evaluate("navigator.serviceWorker.controller") is None
    host.stop()
    assert running_build(playing) == build_of(BUILT)
    assert set(names_in(BUILT)) - {"NOTICES.txt"} <= set(stored_names(playing))
    assert pages.open_history(playing) == 0


@pytest.mark.slow_proof
def test_a_version_that_comes_back_while_its_files_are_being_dropped_is_whole(
    first_visit, host, newer
):
    page = first_visit(save=pages.record(WIN, 2))
    wait_for_every_file(page)
    host.folder = newer
    with new_version_stored(page):
        page.evaluate(UPDATE)
    tidier = page.context.service_workers[-1]
    tidier.evaluate("""() => {
      const drop = Cache.prototype.delete;
      const allowed = new Promise(allow => (self.allow = allow));
      self.dropping = new Promise((began, fail) => {
        setTimeout(fail, 60_000);
        Cache.prototype.delete = function (request) {
          began();
          return allowed.then(() => drop.call(this, request));
        };
      });
    }""")
    page.reload()
    tidier.evaluate("dropping")
    # With this page gone, nothing asks the next worker to make up what it lacks.
    host.neighbours["/elsewhere.html"] = "<!doctype html><title>Another page</title>"
    page.goto(host.url + "elsewhere.html")
    host.folder = BUILT
    with new_version_stored(page):
        page.evaluate(UPDATE)
        pages.wait_until(page, INSTALLED_OR_KEPT_WAITING)
        tidier.evaluate("allow()")
    assert set(names_in(BUILT)) - {"NOTICES.txt"} <= set(stored_names(page))


def test_looking_for_an_update_again_adds_no_listener(table):
    page = table(save=pages.record(WIN, 20), script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    page.evaluate("""async () => {
      window.targets = [navigator.serviceWorker, await navigator.serviceWorker.ready];
      window.looks = 0;
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = function (...given) {
        return register.apply(this, given).finally(() => setTimeout(() => looks++));
      };
    }""")
    devtools = page.context.new_cdp_session(page)

    counting = "targets.flatMap(target => Object.values(getEventListeners(target)).flat()).length"

    def listeners():
        asked = {"expression": counting, "includeCommandLineAPI": True}
        return devtools.send("Runtime.evaluate", asked)["result"]["value"]

    before = listeners()
    page.evaluate("workers[0].terminate()")
    player.play(page)
    page.wait_for_function("() => looks > 0")
    assert listeners() == before > 0


def test_a_half_published_version_leaves_the_old_one_working(first_visit, host, newer):
    page = first_visit(WIN)
    player.wait_for_offline(page)
    host.folder = newer
    for fault in ("missing", "corrupt"):
        host.faults["*/assets/*"] = fault
        assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    page.reload()
    assert running_build(page) == build_of(BUILT)
    pages.assert_plays_a_round(page, WIN)
    host.heal()
    with new_version_stored(page):
        # An attempt that began before the host was whole may still be under way, and fail.
        page.evaluate(TRY_TO_UPDATE)
        page.evaluate(UPDATE)


@pytest.mark.slow_proof
def test_other_sites_on_the_origin_are_left_alone(new_page, newer):
    page = new_page()
    with Host(BUILT, neighbours={"/blog/index.html": "<h1>A blog</h1>"}) as host:
        blog = f"http://127.0.0.1:{host.port}/blog/index.html"
        page.goto(blog)
        page.evaluate("""async () => {
          localStorage.setItem("game", "theirs");
          await (await caches.open("blog")).put("/post", new Response("theirs"));
        }""")
        page.goto(host.url)
        player.wait_for_offline(page)
        host.folder = newer
        page.evaluate(UPDATE)
        wait_for_build(page, newer)
        pages.open_history(page)
        pages.choose(page, "clear")
        pages.action(page, "confirm").click()
        expect(page.locator(".outcome")).to_contain_text("deleted")
        page.goto(blog)
    assert page.inner_text("h1") == "A blog"
    assert page.evaluate("localStorage.getItem('game')") == "theirs"
    assert page.evaluate("async () => (await caches.match('/post')).text()") == "theirs"
