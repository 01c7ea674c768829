"""A broken build that is stored in the browser, and the good one that replaces it."""

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.versions import UPDATE, new_version_stored, running_build, wait_for_build
from tests.games import WIN
from tools.browser import player
from tools.browser.closing import close_tab
from tools.build.builder import BUILT
from tools.build.variant import edited_site

BREAKS = {
    "script": ("static/main.js", "", "JSON.parse('');"),
    "guard": ("static/guard.js", "", "JSON.parse('');"),
    "Python": ("py/chicago_app/bridge.py", "def call(", "def call(text):\n    1 / 0\ndef unused("),
}
# What the broken script throws is meant, and must not fail the test.
EXPECT_ERRORS = "addEventListener('error', event => event.preventDefault())"


@pytest.fixture
def broken(first_visit, host):
    """A tab in mid-game on a good build, and a second tab on a stored build with these breaks."""

    def broken(*breaks):
        playing = first_visit(save=pages.record(WIN, 2), script=EXPECT_ERRORS)
        player.wait_for_offline(playing)
        host.folder = edited_site(*(BREAKS[name] for name in breaks))
        with new_version_stored(playing):
            playing.evaluate(UPDATE)
        page = playing.context.new_page()
        return playing, page

    return broken


def open_to_failure(page, host):
    page.goto(host.url)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    assert running_build(page) == pages.build_of(host.folder)
    # Looks for an update take turns, so this outlasts the page's first.
    page.evaluate(UPDATE)


def assert_the_game_goes_on(page):
    wait_for_build(page, BUILT)
    expect(pages.alert(page)).to_have_count(0)
    player.play(page, 4)
    assert player.card(page) == WIN["rolls"][:4]


@pytest.mark.slow_proof
@pytest.mark.parametrize("part", ["script", "Python"])
def test_trying_again_brings_the_good_build_and_spares_a_tab_in_mid_game(broken, host, part):
    playing, page = broken(part)
    loads = []
    playing.on("load", loads.append)
    open_to_failure(page, host)
    host.folder = BUILT
    page.evaluate("document.querySelector('#fault button')?.click()")
    assert_the_game_goes_on(page)
    playing.bring_to_front()
    pages.assert_plays_the_last_round(playing, WIN)
    assert loads == []


@pytest.mark.slow_proof
def test_a_failed_tab_that_is_left_open_finds_the_good_build(broken, host):
    playing, page = broken("script")
    page.clock.install()
    close_tab(playing)
    open_to_failure(page, host)
    host.folder = BUILT
    page.clock.fast_forward("01:00")
    assert_the_game_goes_on(page)


@pytest.mark.slow_proof
def test_a_visit_and_a_reload_replace_a_build_in_which_nothing_runs(broken, host):
    playing, page = broken("script", "guard")
    close_tab(playing)
    page.goto(host.url)
    assert running_build(page) == pages.build_of(host.folder)
    # The browser looks for a new version by itself, soon after a visit.
    with new_version_stored(page):
        host.folder = BUILT
        page.context.new_page().goto(host.url)
    page.reload()
    assert_the_game_goes_on(page)
