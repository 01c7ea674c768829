"""The wait for Python, and every way that its start can fail."""

import re

import pytest
from playwright.sync_api import expect

from chicago_app.table import pace
from tests.browser import pages
from tests.games import LOSS, WIN
from tools.browser import player
from tools.build.builder import BUILT
from tools.build.variant import edited_site

WASM = "*.wasm.xz"

CACHED_NAMES = """async () => {
  const stores = await Promise.all((await caches.keys()).map(name => caches.open(name)));
  return (await Promise.all(stores.map(store => store.keys()))).flat().map(({ url }) => url);
}"""


def expect_failure(page, cause):
    expect(pages.alert(page)).to_contain_text(re.compile(cause, re.S))
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")


def test_the_wait_shows_its_progress_and_a_lesson_and_keeps_a_tap(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(WIN, motion=True)
    page.goto(host.url)
    total = pages.first_download() / 1e6
    progress = re.compile(rf"Loading [12]\.\d of {total:.1f} MB, about \d+\ss left")
    expect(page.locator("#status")).to_have_text(progress)
    expect(page.locator(".lesson")).to_be_visible()
    expect(page.locator("#kept")).to_be_hidden()
    player.tap(page)
    expect(page.locator("#kept")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Your roll is kept.")
    expect(page.locator("#dice-0")).to_have_css("opacity", "0")
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert (player.card(page), pages.axe_violations(page)) == ([], [])
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == WIN["rolls"][:2]
    expect(page.locator("#wait")).to_be_hidden()


def test_more_taps_in_the_wait_do_not_hurry_the_throw_and_the_figures_end(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(WIN, motion=True)
    page.goto(host.url)
    expect(page.locator("#status")).to_contain_text("MB")
    player.tap(page)
    tapped = page.evaluate("performance.now()")
    page.wait_for_function("at => performance.now() > at", arg=tapped + 2 * pace.DOUBLE_CLICK)
    player.tap(page)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, ms) {
        window.firstFlight ??= ms;
        return animate.call(this, frames, ms);
      };
      new MutationObserver(() => {
        if (document.documentElement.dataset.engine !== "loading") return;
        window.lastStatus = document.querySelector("#status").textContent;
      }).observe(document.body, { childList: true, subtree: true });
    }""")
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert page.evaluate("firstFlight") > pace.HURRIED
    assert page.evaluate("lastStatus") == "Loading the dice…"


def test_the_time_left_follows_from_the_speed_of_the_line(new_page, host):
    host.bits_per_second = 1_600_000
    page = new_page(WIN)
    page.goto(host.url, wait_until="commit")
    report = page.wait_for_function("""() => {
      const numbers = document.querySelector("#status")?.textContent.match(/[\\d.]+/g)?.map(Number);
      return numbers?.[0] >= 0.6 && [...numbers, performance.now() / 1000];
    }""")
    loaded, total, left, taken = report.json_value()
    # No sooner than the line allows, and no later than this page's own rate so far.
    assert 0.9 * (total - loaded) / 0.2 <= left <= 1.2 * (total - loaded) * taken / loaded + 1


@pytest.mark.parametrize("tapped", ["#roll", "#floor"])
def test_a_tap_before_the_script_has_arrived_is_kept(new_page, host, tapped):
    host.faults["*/main-*.js"] = "hangs"
    page = new_page(WIN)
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("#rules", state="attached")
    expect(page.locator("#status")).to_have_text("Loading the dice…")
    page.click(tapped)
    expect(page.locator("#kept")).to_be_visible()
    host.heal()
    pages.wait_for_rolls(page, 2)


def test_a_friend_seated_before_python_is_up_is_there_for_the_first_roll(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(WIN)
    page.goto(host.url)
    pages.action(page, "friend").click()
    player.tap(page)
    host.heal()
    expect(page.locator("#roll")).to_have_text("Roll, Player 2")
    assert player.card(page) == WIN["rolls"][:1]


def test_a_dialog_does_not_hide_a_failure_to_start(new_page, host):
    host.faults[WASM] = "hangs"
    page = new_page(WIN)
    page.goto(host.url)
    pages.action(page, "history").click()
    expect(page.locator("dialog")).to_be_visible()
    expect_failure(page, "stalled")
    expect(page.locator("dialog")).to_be_hidden()
    host.heal()
    expect(pages.alert(page)).to_have_count(0)
    player.wait_for_python(page)
    expect(page.locator("dialog")).to_have_count(0)
    pages.assert_plays_a_round(page, WIN)


def test_the_fairness_page_and_the_mute_work_before_python_is_up(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(WIN)
    page.goto(host.url)
    pages.action(page, "sound").click()
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")
    pages.action(page, "fair").click()
    expect(page.locator("dialog .proof")).to_contain_text("on its way")
    host.heal()
    expect(page.locator("dialog[open] .proof")).to_contain_text(WIN["id"])
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")


def hold_back_python(page, host):
    """On the next load, with `localStorage` as it is."""
    pages.wait_until(page, "() => caches.has('chicago-dice-snapshot:/')")
    page.evaluate("caches.delete('chicago-dice:/')")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.faults[WASM] = "hangs"


def test_play_again_and_the_next_roll_are_taken_before_python_is_up(table, host):
    page = table(LOSS, script=pages.with_save(pages.record(WIN)), service_workers="block")
    hold_back_python(page, host)
    page.goto(host.url + "?again#utm=chat")
    pages.action(page, "next").click()
    expect(page.locator("#roll")).to_have_text("Roll")
    expect(page.locator("#target")).to_have_text("2")
    expect(page.locator("#result, [data-roll], [data-winner], [data-mood]")).to_have_count(0)
    # The first tap may be taken for the second half of a double click.
    pages.wait_until(page, "() => (roll.click(), document.querySelector('[data-tapped]') !== null)")
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == LOSS["rolls"][:2]


def test_an_early_tap_is_taken_back_if_it_was_the_bots_turn(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(script=pages.with_save(pages.record(WIN, 3)))
    page.goto(host.url)
    player.tap(page)
    host.heal()
    pages.wait_for_rolls(page, 4)
    assert pages.saved(page)["rolled"] == 4
    assert pages.recalled(page) == WIN["rolls"][2:4]
    expect(page.locator("#dice-0 .die").first).to_be_visible()


def test_a_resumed_card_is_drawn_before_python_is_up(table, host):
    page = table(script=pages.with_save(pages.record(WIN, 6)), service_workers="block")
    pages.wait_for_rolls(page, 6)
    hold_back_python(page, host)
    page.reload()
    pages.wait_for_rolls(page, 6)
    assert pages.totals(page) == [4, 0]
    assert page.get_attribute("html", "data-engine") == "loading"
    player.tap(page)
    host.heal()
    pages.wait_for_rolls(page, 8)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (WASM, "missing", r"missing from this site \(pyodide-\w+\.wasm\.xz, error 404"),
        (WASM, "unavailable", r"would not send a file \(pyodide-\w+\.wasm\.xz, error 503"),
        (WASM, "cut-short", r"cut short or damaged \(pyodide-\w+\.wasm"),
        (WASM, "dropped", r"cut short or damaged \(pyodide-\w+\.wasm"),
        (WASM, "stalls", "stalled"),
        ("*.js.xz", "corrupt", r"damaged \(pyodide-\w+\.js"),
        ("*.zip.xz", "missing", r"missing from this site \(library"),
    ],
)
def test_a_bad_runtime_file_is_named_and_a_retry_works(new_page, host, file, fault, cause):
    host.faults[file] = fault
    # The bad copy must not be served again from the browser's own cache.
    host.headers["Cache-Control"] = "max-age=600" if file.endswith(".xz") else "no-store"
    page = new_page(WIN, motion=True)
    page.goto(host.url)
    player.tap(page)
    expect_failure(page, cause)
    expect(page.locator("[data-tapped], [data-value], [data-roll]")).to_have_count(0)
    assert page.evaluate(CACHED_NAMES) == []
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == WIN["rolls"][:2]
    expect(pages.alert(page)).to_have_count(0)


def test_a_runtime_file_that_is_out_of_reach_is_named(new_page, host):
    page = new_page()
    page.route("**/*.wasm.xz", lambda route: route.abort())
    page.goto(host.url)
    expect_failure(page, r"could not be downloaded \(pyodide-\w+\.wasm")


KEEP_STATES = """window.states = [];
new MutationObserver(() => states.push(document.documentElement.dataset.engine))
  .observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""


def retry_with_no_second_stall(page, host):
    """The request that hung is never answered, and only later ones are."""
    expect_failure(page, "stalled")
    host.faults.clear()
    page.evaluate("states.length = 0")
    page.get_by_role("button", name="Try again").click()
    player.wait_for_python(page)
    assert "failed" not in page.evaluate("states")


@pytest.mark.parametrize("file", [WASM, "*/main-*.js"])
def test_a_retry_drops_a_request_that_hangs(new_page, host, file):
    host.faults[file] = "hangs"
    page = new_page(script=KEEP_STATES)
    page.goto(host.url, wait_until="commit")
    retry_with_no_second_stall(page, host)
    assert host.held == []


def test_a_retry_does_not_wait_behind_another_tabs_request(new_page, host):
    host.faults[WASM] = "hangs"
    first = new_page(script=KEEP_STATES)
    first.goto(host.url)
    expect(first.locator("#status")).to_contain_text("Loading")
    page = first.context.new_page()
    page.goto(host.url)
    retry_with_no_second_stall(page, host)
    assert len(host.held) == 1


def test_a_stored_file_that_has_rotted_is_fetched_again(table):
    page = table(WIN)
    player.wait_for_offline(page)
    page.evaluate("""async () => {
      const cache = await caches.open("chicago-dice:/");
      const wasm = (await cache.keys()).find(({ url }) => url.includes(".wasm"));
      const bytes = new Uint8Array(await (await cache.match(wasm)).arrayBuffer());
      await cache.put(wasm, new Response(bytes.fill(0, 0, 4096)));
    }""")
    page.reload()
    pages.assert_plays_a_round(page, WIN)


SNAPSHOT = """async rot => {
  const cache = await caches.open("chicago-dice-snapshot:/");
  const [key] = await cache.keys();
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  if (rot) await cache.put(key, new Response(bytes.fill(255)));
  return bytes.every(byte => byte === 255) ? "rotten" : "whole";
}"""


def test_a_return_visit_starts_from_a_snapshot_and_can_import_more(table):
    page = table(WIN, script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    assert page.evaluate(SNAPSHOT, False) == "whole"
    page.reload()
    pages.assert_plays_a_round(page, WIN)
    assert pages.open_history(page) == 0
    assert page.evaluate("workers.length") == 1


def test_the_snapshot_holds_nothing_of_the_players_games(table):
    page = table(script=pages.with_save(pages.record(WIN, 6)))
    player.wait_for_offline(page)
    memory_has = """async text => {
      const cache = await caches.open("chicago-dice-snapshot:/");
      return (await (await cache.match((await cache.keys())[0])).text()).includes(text);
    }"""
    assert page.evaluate(memory_has, "chicago")
    assert not page.evaluate(memory_has, WIN["seed"])


def test_a_rotten_snapshot_gives_way_to_a_plain_start_and_is_made_again(table):
    page = table(WIN, script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    assert page.evaluate(SNAPSHOT, True) == "rotten"
    page.reload()
    pages.assert_plays_a_round(page, WIN)
    player.wait_for_offline(page)
    assert page.evaluate("workers.length") > 1
    assert page.evaluate(SNAPSHOT, False) == "whole"
    expect(pages.alert(page)).to_have_count(0)


def test_a_missing_script_is_reported_and_a_retry_works(new_page, host):
    host.faults["*/main-*.js"] = "missing"
    page = new_page(WIN)
    page.goto(host.url)
    expect_failure(page, "script did not load")
    host.heal()
    page.get_by_role("button", name="Try again").click()
    pages.assert_plays_a_round(page, WIN)


def test_without_webassembly_the_page_says_what_to_do(new_page, host):
    page = new_page(script="delete window.WebAssembly")
    page.goto(host.url)
    expect_failure(page, "need WebAssembly.*Lockdown Mode")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    assert pages.axe_violations(page) == []


def test_without_javascript_the_page_says_so_and_the_rules_are_there(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    expect(page.locator("noscript > p")).to_be_visible()
    assert "need JavaScript" in page.inner_text("noscript > p")
    odds = [row.split() for row in page.locator("#rules tr").all_inner_texts()[1:]]
    throws = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert odds == [
        [str(t - 1), str(t), str(throws.count(t)), f"{throws.count(t) / 36:.1%}"]
        for t in range(2, 13)
    ]
    expect(page.locator('#rules a[href*="wikipedia.org"]')).to_be_visible()


def test_opened_as_a_file_the_page_says_to_serve_it(new_page):
    page = new_page()
    page.goto((BUILT / "index.html").as_uri())
    expect_failure(page, "python build.py serve")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


def test_a_worker_that_dies_in_mid_game_is_replaced(table):
    page = table(WIN, script=pages.KEEP_WORKERS)
    pages.play_round(page)
    page.evaluate("workers[0].terminate()")
    pages.play_round(page)
    assert player.card(page) == WIN["rolls"][:4]
    assert page.evaluate("workers.length") > 1
    expect(pages.alert(page)).to_have_count(0)


def test_a_call_that_crashes_python_every_time_is_reported_and_dropped(table, host):
    opening = "state.grid = current.game.target"
    host.folder = edited_site(("py/chicago_app/odds/update.py", opening, "raise MemoryError"))
    page = table(WIN)
    pages.action(page, "grid").click()
    player.tap(page)
    expect(pages.alert(page)).to_contain_text(re.compile("could not be done.*MemoryError", re.S))
    pages.wait_for_rolls(page, 2)
    assert page.get_attribute("html", "data-engine") == "ready"


def test_a_python_that_can_answer_nothing_has_failed(new_page, host):
    answering = "tab = Tab(state.tab, world)"
    host.folder = edited_site(("py/chicago_app/update.py", answering, "raise MemoryError"))
    page = new_page()
    page.goto(host.url)
    page.wait_for_selector('html[data-engine="failed"]', state="attached", timeout=120_000)
    expect_failure(page, "has stopped.*MemoryError")


def test_a_slow_worker_is_not_replaced_while_that_would_download_it_again(table, host):
    host.faults["*sw.js"] = "hangs"
    page = table(WIN, script=pages.KEEP_WORKERS)
    page.evaluate("""() => {
      const [worker] = workers, post = worker.postMessage.bind(worker);
      worker.postMessage = text => setTimeout(post, text.includes('"Thrown"') ? 3000 : 0, text);
    }""")
    pages.assert_plays_a_round(page, WIN)
    assert page.evaluate("workers.length") == 1
