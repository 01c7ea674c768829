"""The wait for Python, and every way that its start can fail."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.games import WIN
from tools.browser import player
from tools.build.builder import BUILT

WASM = "*.wasm.xz.bin"

# For each file, its faults in turn, and what the page says of each.
CAUSES = {
    WASM: {
        "cut-short": r"damaged.*pyodide-\w+\.wasm",
        "missing": r"pyodide-\w+\.wasm\.xz\.bin is missing: error 404",
        "dropped": r"damaged.*pyodide-\w+\.wasm",
        "sign-in": r"On public Wi-Fi, you may need to sign in.*sent another page",
        "unavailable": r"would not send pyodide-\w+\.wasm\.xz\.bin: error 503",
    },
    "*.js.xz.bin": {"corrupt": r"damaged.*pyodide-\w+\.js"},
    "*.zip.xz.bin": {"missing": r"library\S+ is missing"},
}

CACHED_NAMES = """async () => {
  const stores = await Promise.all((await caches.keys()).map(name => caches.open(name)));
  return (await Promise.all(stores.map(store => store.keys()))).flat().map(({ url }) => url);
}"""


NOTE_THE_START = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, ms) {
    window.firstFlight ??= ms;
    return animate.call(this, frames, ms);
  };
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine !== "loading") return;
    window.lastStatus = document.querySelector("#status").textContent;
  }).observe(document.body, { childList: true, subtree: true });
}"""


def expect_failure(page, cause):
    expect(pages.alert(page)).to_contain_text(re.compile(cause, re.S))
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")


def expect_progress_without_half_the_wasm(page):
    whole = pages.first_download() / 1e6
    come = whole - next(BUILT.glob(f"assets/{WASM}")).stat().st_size / 2e6
    # The decoder may hold back a little of what has been sent.
    loaded = "|".join({f"{come + error:.1f}" for error in (-0.01, 0.01)})
    progress = rf"Loading ({loaded}) of {whole:.1f} MB, about \d+\ss left"
    expect(page.locator("#status")).to_have_text(re.compile(progress))


def test_the_wait_shows_its_progress_and_a_lesson_and_keeps_one_tap(new_page, host):
    host.faults.update({WASM: "stalls", "*.rest.xz.bin": "hangs"})
    page = new_page(WIN, script=pages.NO_STALL, motion=True)
    page.goto(host.url)
    expect_progress_without_half_the_wasm(page)
    expect(page.locator("#wait .lesson")).to_be_visible()
    expect(page.locator("#kept")).to_be_hidden()
    player.tap(page)
    tapped = page.evaluate("performance.now()")
    expect(page.locator("#kept")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Your dice will roll as soon")
    expect(page.locator("#dice-0")).to_have_css("opacity", "0")
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert (player.card(page), pages.axe_violations(page)) == ([], [])

    # Nothing for offline play has been asked for, and all that the first answer needs is little.
    assert host.held == [path for path, _ in host.sent if path.endswith(".wasm.xz.bin")]
    assert not {"/sw.js", "/NOTICES.txt"} & {path for path, _ in host.sent}
    assert 1_200_000 < sum(size for _, size in host.sent) <= 1_400_000

    # A second tap does not hurry a throw that has not begun.
    double_click, hurried = (
        int(page.get_attribute("#roll", name)) for name in ("data-double-click", "data-hurried")
    )
    page.wait_for_function("at => performance.now() > at", arg=tapped + 2 * double_click)
    player.tap(page)
    page.evaluate(NOTE_THE_START)
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == WIN["rolls"][:2]
    assert page.evaluate("firstFlight") > hurried
    assert page.evaluate("lastStatus") == "Loading the dice…"
    expect(page.locator("#wait")).to_be_hidden()


@pytest.mark.slow_proof
def test_progress_counts_packed_bytes_where_a_host_compresses_them_again(new_page, host):
    host.compresses = host.compresses_packed_files = True
    host.faults[WASM] = "stalls"
    page = new_page(script=pages.NO_STALL)
    page.goto(host.url)
    expect_progress_without_half_the_wasm(page)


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


def test_a_tap_before_the_script_has_arrived_is_kept(new_page, host):
    host.faults["*/main-*.js"] = "hangs"
    page = new_page(WIN, script=pages.NO_STALL)
    for tapped in ("floor", "roll"):
        page.goto(f"{host.url}?{tapped}", wait_until="commit")
        page.wait_for_selector("#rules", state="attached")
        expect(page.locator("#status")).to_have_text("Loading the dice…")
        expect(page.locator("#kept")).to_be_hidden()
        page.click(f"#{tapped}")
        expect(page.locator("#kept")).to_be_visible()
    host.heal()
    pages.wait_for_rolls(page, 2)


def asked_for(host):
    """The runtime's first files, by their endings, once for each request that was answered."""
    paths = (re.search(r"\.(wasm|js|zip)\.xz\.bin$", path) for path, _ in host.sent)
    return sorted(found[1] for found in paths if found)


def test_a_stall_is_told_over_any_dialog_and_a_tap_lets_the_download_go_on(new_page, host):
    host.faults[WASM] = "stalls"
    page = new_page(WIN, script=pages.KEEP_WORKERS)
    page.goto(host.url)
    pages.choose(page, "history")
    expect(pages.dialogs(page)).to_be_visible()
    expect_failure(page, "stalled")
    expect(pages.dialogs(page)).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('online'))")
    player.tap(page)
    expect(page.locator("#kept")).to_be_visible()
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == WIN["rolls"][:2]
    expect(page.locator("dialog[open], [role=alert]")).to_have_count(0)
    assert (asked_for(host), page.evaluate("workers.length")) == (["js", "wasm", "zip"], 1)


@pytest.mark.parametrize("file", CAUSES)
def test_a_bad_runtime_file_is_named_and_a_retry_works(new_page, host, file):
    # No bad copy may be served again from the browser's own cache.
    host.headers["Cache-Control"] = "max-age=600"
    page = new_page(WIN, motion=True)
    # By key, as a click on one spot so soon after the last would be taken for a double tap.
    retry = page.get_by_role("button", name="Try again")
    for number, (fault, cause) in enumerate(CAUSES[file].items()):
        host.faults[file] = fault
        if number == 0:
            page.goto(host.url)
            player.tap(page)
        else:
            retry.press("Enter")
        expect_failure(page, cause)
        expect(page.locator("[data-tapped], [data-value], [data-roll]")).to_have_count(0)
        assert page.evaluate(CACHED_NAMES) == []
    host.faults.clear()
    retry.press("Enter")
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == WIN["rolls"][:2]
    expect(pages.alert(page)).to_have_count(0)


def test_a_runtime_file_that_is_out_of_reach_is_named(new_page, host):
    page = new_page()
    page.route("**/*.wasm.xz.bin", lambda route: route.abort())
    page.goto(host.url)
    expect_failure(page, r"could not be downloaded.*sign in first.*pyodide-\w+\.wasm")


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


@pytest.mark.slow_proof
@pytest.mark.parametrize(("file", "fault"), [(WASM, "stalls"), ("*/main-*.js", "hangs")])
def test_a_retry_drops_a_request_that_has_stalled_and_keeps_the_whole_files(
    new_page, host, file, fault
):
    host.faults[file], host.headers["Cache-Control"] = fault, "no-store"
    page = new_page(script=KEEP_STATES)
    page.goto(host.url, wait_until="commit")
    retry_with_no_second_stall(page, host)
    assert host.held == []
    assert [kind for kind in asked_for(host) if kind != "wasm"] == ["js", "zip"]


@pytest.mark.slow_proof
@pytest.mark.slow_proof
def test_a_retry_after_a_stalled_catalogue_keeps_the_whole_runtime(new_page, host):
    host.faults["*/de-*.mo.*"] = "stalls"
    page = new_page(locale="de")
    page.goto(host.url)
    pages.alert(page).wait_for()
    host.faults.clear()
    pages.alert(page).get_by_role("button").click()
    player.wait_for_python(page)
    assert asked_for(host) == ["js", "wasm", "zip"]


@pytest.mark.slow_proof
@pytest.mark.slow_proof
def test_a_retry_does_not_wait_behind_another_tabs_request(new_page, host):
    host.faults[WASM] = "hangs"
    first = new_page(script=KEEP_STATES)
    first.goto(host.url)
    expect(first.locator("#status")).to_contain_text("Loading")
    page = first.context.new_page()
    page.goto(host.url)
    retry_with_no_second_stall(page, host)
    assert len(host.held) == 1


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
    expect_failure(page, "needs WebAssembly.*Lockdown Mode")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    assert pages.axe_violations(page) == []


@pytest.mark.parametrize(
    "lack",
    [
        "window.FormData = class extends FormData { constructor(form) { super(form); } };",
        "CSS.supports = (property, value) => !value.includes('infinity');",
    ],
    ids=["Chrome 111 or Safari 16.3", "Firefox 113"],
)
def test_a_browser_that_is_too_old_is_told_only_that(new_page, host, lack):
    page = new_page(script=lack)
    page.goto(host.url)
    expect_failure(page, "too old")
    assert "Loading" not in page.inner_text("#table")


def test_without_javascript_the_page_says_so_and_the_rules_are_there(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    expect(page.locator("noscript > p")).to_be_visible()
    assert "needs JavaScript" in page.inner_text("noscript > p")
    assert "Loading" not in page.inner_text("#table")
    expect(page.locator("#rules tr")).to_have_count(12)
    expect(page.locator('#rules a[href*="wikipedia.org"]')).to_be_visible()


def test_opened_as_a_file_the_page_says_to_serve_it(new_page):
    page = new_page()
    page.goto((BUILT / "index.html").as_uri())
    expect_failure(page, "python build.py serve")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
