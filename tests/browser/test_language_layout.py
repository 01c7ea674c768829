"""Every scene in other languages, swept over the smallest screens."""

import os

import pytest

from tests.browser import pages
from tests.browser.looks import resize
from tests.browser.sweep import Sweep
from tests.games import WIN
from tools.browser import player, scenes

pytestmark = pytest.mark.slow_proof

# Long words, wide letters, and right to left. `LANGUAGES=fr,hi pytest --all …` tries others.
LANGUAGES = os.environ.get("LANGUAGES", "de,ru,ar").split(",")
SMALLEST = {"100%": [(320, 568), (375, 553), (568, 320), (844, 340)], "200%": [(320, 568)]}


@pytest.fixture
def sweep():
    return Sweep(is_dense=False, only=SMALLEST)


@pytest.mark.parametrize("tour", [scenes.own_scenes, scenes.match_scenes, scenes.class_scenes])
@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_scene_fits_and_passes_axe(table, sweep, tag, tour):
    seeds = ({"seed": seed} for seed in scenes.SEEDS)
    page = table(*seeds, script=pages.in_language(tag), motion=True)
    page.wait_for_selector(f'html[lang="{tag}"]')
    for scene in tour(page):
        sweep.check(page, scene)
        assert pages.axe_violations(page) == [], scene
    sweep.assert_clean()


@pytest.mark.parametrize("tag", LANGUAGES)
def test_the_wait_and_the_rules_fit(new_page, host, sweep, tag):
    host.faults["*.wasm.xz.bin"] = "stalls"
    page = new_page(WIN, script=pages.NO_STALL, locale=tag)
    page.goto(host.url)
    page.wait_for_selector(f'html[lang="{tag}"] [data-downloading]')
    sweep.check(page, "loading")
    player.tap(page)
    sweep.check(page, "loading, tapped")
    page.click('a[href="#rules"]')
    sweep.check(page, "rules")
    page.evaluate("document.querySelector('#rules table').scrollIntoView()")
    sweep.check(page, "odds")
    resize(page, player.SIZES[0])
    assert pages.axe_violations(page) == []
    sweep.assert_clean()
