"""Under `build.py serve`, a saved edit reaches the open page by itself."""

import time
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from tools.browser import player
from tools.browser.live_project import live_project, wait_for_mark
from tools.build.project_copy import append

COUNT_STREAMS = """window.streams = [];
window.EventSource = class extends EventSource {
  constructor(...args) { super(...args); streams.push(this); }
};"""
HAS_GIVEN_UP = "() => streams.length === 1 && streams[0].readyState === EventSource.CLOSED"


@pytest.fixture
def project(tmp_path):
    with live_project(tmp_path) as project:
        yield project


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.slow_proof
def test_edits_reach_a_game_in_play_and_it_goes_on_even_once_the_server_stops(project, new_page):
    page = new_page(script=COUNT_STREAMS)
    page.goto(project.url)
    player.wait_for_offline(page)
    # From here on, the page comes out of the service worker.
    page.reload()
    player.play(page, 4)
    card = player.card(page)
    project.mark("first-edit")
    wait_for_mark(page, "first-edit")
    player.wait_for_offline(page)
    player.wait_for_rest(page)
    assert player.card(page) == card

    module = project.folder / "py/chicago/rules.py"
    errors = project.folder / "errors.txt"
    sound = module.read_bytes()
    append(module, "def broken(:")
    wait_until(lambda: "The last good site is still up" in errors.read_text())
    assert "SyntaxError" in errors.read_text()
    visitor = new_page()
    visitor.goto(project.url)
    player.play(visitor, 2)
    assert len(player.card(visitor)) == 2

    module.write_bytes(sound)
    project.mark("mended")
    wait_for_mark(page, "mended")
    wait_for_mark(visitor, "mended")
    player.wait_for_offline(page)

    project.stop()
    page.wait_for_function(HAS_GIVEN_UP)
    page.reload()
    wait_for_mark(page, "mended")
    player.play(page)
    assert page.get_attribute("[data-phase]", "data-phase") == "over"
    assert player.card(page)[: len(card)] == card
    assert page.evaluate(HAS_GIVEN_UP)


def test_only_what_is_served_carries_the_reload_script(project):
    with build_opener(ProxyHandler({})).open(f"{project.url}sw.js", timeout=30) as served:
        assert b"EventSource" in served.read()
    written = [file for file in (project.folder / "dist").rglob("*") if file.is_file()]
    assert len(written) > 8
    assert [file for file in written if b"EventSource" in file.read_bytes()] == []


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_stop_in_mid_build_is_quiet_and_leaves_no_process(project):
    began = project.folder / "began"
    (project.folder / "tools/build/site/build.js").write_text(
        'import fs from "node:fs"; fs.writeFileSync("began", ""); setTimeout(() => {}, 120_000);'
    )
    wait_until(began.exists)
    [build] = psutil.Process(project.server.pid).children(recursive=True)
    project.stop()
    assert project.server.returncode == 0
    wait_until(lambda: has_ended(build))
    assert (project.folder / "errors.txt").read_text() == ""
