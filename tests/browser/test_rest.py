"""All ordinary use needs only the wasm's core. The rest is a safety net."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.versions import wait_for_every_file
from tests.games import LOSS, WIN
from tools.browser import player
from tools.build.variant import edited_site

REST = "*.rest.xz.bin"
BACKUP = {
    "name": "backup.json",
    "mimeType": "application/json",
    "buffer": pages.backup_of([pages.record(LOSS)]).decode().encode("utf-16"),
}
# The grid's title then needs code and tables that the core lacks.
UNREHEARSED = (
    "py/chicago_app/odds/view/grid.py",
    'return _("Ways to roll {target}").format(target=target)',
    'return __import__("unicodedata").name(chr(0x267F + target))',
)
# In the worker, compiling the whole wasm takes longer than a stall may last.
SLOW_COMPILER = """const slowly = `{
  const { compile } = WebAssembly, ms = JSON.parse(self.name).needsWhole ? 10000 : 0;
  WebAssembly.compile = bytes => new Promise(go => setTimeout(go, ms)).then(() => compile(bytes));
}`;
window.Blob = class extends Blob {
  constructor(parts, options) {
    super(options?.type === "text/javascript" ? [slowly, ...parts] : parts, options);
  }
};"""
# As after an update that has another core for the same wasm.
DROP_THE_CORE = """async () => {
  const cache = await caches.open("chicago-dice:/");
  await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm.xz.bin")));
}"""


@pytest.fixture
def unrehearsed(host):
    host.folder = edited_site(UNREHEARSED)


def expect_the_grid(page, title):
    pages.action(page, "grid").click()
    expect(page.locator("#dialogs h2")).to_have_text(title)
    pages.close_dialog(page)


def test_with_every_later_large_file_hung_all_works_and_opens_again_offline(first_visit, host):
    host.faults |= {REST: "hangs", "*/ru-*.mo.*": "hangs", "*NOTICES.txt": "hangs"}
    page = first_visit(WIN, script=pages.KEEP_WORKERS)
    pages.assert_plays_the_last_round(page, WIN)
    pages.next_game(page)
    pages.invite(page, "Zoë", "李明")
    pages.close_dialog(page)
    player.play(page, 2)
    assert pages.open_history(page) == 1
    pages.action(page, "import").set_input_files(BACKUP)
    expect(page.locator("[data-games]")).to_have_attribute("data-games", "2")
    backup = json.loads(pages.download(page, "export"))
    assert (len(backup["games"]), len(backup["saves"])) == (2, 1)
    assert pages.download(page, "export-csv").count(b"\n") == 45
    assert page.evaluate("workers.length") == 1
    pages.close_dialog(page)

    player.wait_for_offline(page)
    host.stop()
    page.reload()
    player.play(page, 4)
    expect(page.locator("[data-match] .seat .name")).to_have_text(["Zoë", "李明"])
    player.wait_for_offline(page)


def test_the_game_opens_again_if_nothing_comes_after_the_service_worker(first_visit, host):
    later = ("*.txt", "*.json", "*.png", "*.mo.*", "*/[a-z][a-z]-*.js", REST)
    host.faults |= dict.fromkeys(later, "unavailable")
    page = first_visit(WIN)
    pages.assert_plays_a_round(page, WIN)
    player.wait_for_offline(page)
    host.stop()
    page.reload()
    player.play(page, 4)
    assert player.card(page) == WIN["rolls"][:4]


@pytest.mark.slow_proof
def test_a_rest_that_stalls_half_way_holds_up_no_language(first_visit, host):
    host.faults |= {REST: "stalls", "*.mo.*": "unavailable"}
    page = first_visit(WIN)
    pages.poll(page, lambda: host.held, "the rest to stall")
    del host.faults["*.mo.*"]
    pages.pick_language(page, "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    pages.assert_plays_a_round(page, WIN)


@pytest.mark.slow_proof
def test_languages_that_failed_to_come_are_told_of_and_asked_for_again_after_a_game(
    first_visit, host
):
    host.faults["*.mo.*"] = "unavailable"
    page = first_visit(save=pages.record(WIN, 20))
    player.wait_for_offline(page)
    page.click("#to-rules")
    said = page.locator("#offline")
    expect(said).to_contain_text("Some languages may still need", use_inner_text=True)
    pages.close_dialog(page)
    host.heal()
    player.play(page)
    wait_for_every_file(page)
    page.click("#to-rules")
    expect(said).to_have_text("Ready to play offline", use_inner_text=True)


def test_a_silent_worker_is_replaced_without_the_rest(first_visit, host):
    host.faults[REST] = "hangs"
    page = first_visit(WIN, script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    page.evaluate("workers[0].terminate()")
    pages.assert_plays_a_round(page, WIN)
    assert page.evaluate("workers.length") > 1
    expect(pages.alert(page)).to_have_count(0)


@pytest.mark.slow_proof
@pytest.mark.usefixtures("unrehearsed")
def test_a_call_that_needs_a_rest_which_cannot_come_is_dropped_and_play_goes_on(first_visit, host):
    host.faults[REST] = "hangs"
    page = first_visit(save=pages.record(WIN, 2))
    player.wait_for_offline(page)

    def assert_is_named(cause, rolls):
        pages.action(page, "grid").click()
        named = pages.alert(page).filter(has_text=cause).filter(has_text=".rest.xz.bin")
        expect(named).to_contain_text("play on")
        player.play(page, rolls)
        assert player.card(page) == WIN["rolls"][:rolls]

    assert_is_named("could not be downloaded", 4)
    host.faults[REST] = "missing"
    assert_is_named("missing from this website", 6)
    host.faults[REST] = "corrupt"
    assert_is_named("damaged", 8)
    host.heal()
    expect_the_grid(page, "DIE FACE-6")


@pytest.mark.slow_proof
@pytest.mark.usefixtures("unrehearsed")
@pytest.mark.slow_proof
def test_a_device_that_is_slow_to_compile_the_rest_is_not_taken_for_a_stall(first_visit, host):
    host.faults[REST] = "unavailable"
    page = first_visit(save=pages.record(WIN, 2), script=SLOW_COMPILER)
    player.wait_for_offline(page)
    host.faults[REST] = "sign-in"
    pages.action(page, "grid").click()
    expect(pages.alert(page)).to_contain_text("you may need to sign in first")
    host.heal()
    expect_the_grid(page, "DIE FACE-3")


@pytest.mark.usefixtures("unrehearsed")
def test_a_stored_rest_serves_offline(first_visit, host):
    page = first_visit(save=pages.record(WIN, 2), script=pages.KEEP_WORKERS)
    wait_for_every_file(page, host.folder)
    host.stop()
    expect_the_grid(page, "DIE FACE-3")
    assert page.evaluate("workers.length") == 2


@pytest.mark.usefixtures("unrehearsed")
def test_a_snapshot_of_the_core_does_not_blank_the_tables_of_the_whole(first_visit, host):
    page = first_visit(save=pages.record(WIN, 2), script=pages.KEEP_WORKERS)
    wait_for_every_file(page, host.folder)
    assert page.evaluate("caches.has('chicago-dice-snapshot:/')")
    host.stop()
    page.evaluate(DROP_THE_CORE)
    page.reload()
    player.wait_for_python(page)
    expect_the_grid(page, "DIE FACE-3")
    assert page.evaluate("workers.length") == 1


@pytest.mark.usefixtures("unrehearsed")
@pytest.mark.slow_proof
def test_on_plain_http_the_rest_comes_only_when_needed_and_play_outlasts_the_signal(new_page, host):
    host.headers["Cache-Control"] = "max-age=600"
    page = new_page(WIN)
    page.goto(f"http://{pages.INSECURE_NAME}:{host.port}/")
    pages.assert_plays_a_round(page, WIN)
    assert not [path for path, _ in host.sent if ".rest." in path]
    host.faults["*"] = "hangs"
    pages.action(page, "grid").click()
    expect(pages.alert(page)).to_contain_text("play on")
    player.play(page, 4)
    host.heal()
    expect_the_grid(page, "DIE FACE-4")
