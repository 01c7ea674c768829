"""Every scene, at every size: swept, all in view, nothing too small to touch, nothing for axe."""

import pytest

from chicago import play
from tests.browser import pages
from tests.browser.looks import MUST_SEE, OUT_OF_VIEW, resize
from tests.browser.sweep import wait_for_stillness
from tests.games import GOALLESS, WIN
from tests.rules.support import people
from tools.browser import player, scenes

TOO_SMALL = """() => [...document.querySelectorAll("button, input, summary, .tools a")]
  .filter(control => control.checkVisibility())
  .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map(control => control.outerHTML.slice(0, 60))"""


LOOK = f"""selector => {{
  const {{ x, y, width, height }} = document.querySelector("#roll").getBoundingClientRect();
  return [({OUT_OF_VIEW})(selector), ({TOO_SMALL})(), [x, y, width, height]];
}}"""


def scenes_after_the_table(page):
    """Ends the games of `table_scenes` by their last rounds alone, for the history to list."""
    player.wait_for_offline(page)
    for number, seed in enumerate(scenes.SEEDS):
        if number > 0:
            pages.next_game(page)
        player.skip_to(page, len(play(seed).rolls) - 2)
        player.play(page)
        page.wait_for_selector("#roll:not([aria-disabled])")
    wait_for_stillness(page)
    yield from scenes.other_scenes(page)


TOURS = {
    scenes.table_scenes: 11,
    scenes_after_the_table: 11,
    scenes.match_scenes: 11,
    scenes.class_scenes: 12,
}


@pytest.mark.parametrize(("tour", "count"), TOURS.items())
def test_every_scene_fits_every_size_and_passes_axe(table, sweep, tour, count):
    page = table(*({"seed": seed} for seed in scenes.SEEDS), motion=True)
    if tour is not scenes.table_scenes:
        sweep.note_the_button(page, "own game")
    faults, buttons, seen = [], {}, []
    for scene in tour(page):
        seen.append(scene)
        sweep.check(page, scene)
        ends = [player.SIZES[0], player.SIZES[-1]]
        # The sweep has been over the other sizes, so a plain run takes these two by turns.
        for size in player.SIZES if sweep.is_dense else [ends[len(seen) % 2]]:
            resize(page, size)
            out_of_view, too_small, box = page.evaluate(LOOK, MUST_SEE)
            found = {
                "out of view": out_of_view,
                "too small": too_small,
                "button moved": scene not in ("who", "who-again")
                and box != pytest.approx(buttons.setdefault(size, box), abs=1),
                "axe": size in ends and pages.axe_violations(page),
            }
            faults += [(scene, size, kind, what) for kind, what in found.items() if what]
        resize(page, player.SIZES[1])
    assert (len(seen), faults) == (count, [])
    sweep.assert_clean()


def test_axe_and_the_layout_checks_notice_a_broken_page(table):
    page = table(WIN)
    page.evaluate("""() => {
      document.querySelector("#roll span").textContent = "";
      document.querySelector("#roll").style = "min-height: 0; height: 9px; translate: 0 900px";
    }""")
    assert "button-name" in [rule for rule, *_ in pages.axe_violations(page)]
    assert page.evaluate(OUT_OF_VIEW, MUST_SEE)
    assert page.evaluate(TOO_SMALL)


def test_long_names_leave_the_table_in_view(table):
    seats = people("Bartholomew " * 4, "Wilhelmina " * 4)
    page = table(save=pages.record(GOALLESS, 23, seats=seats))
    for _ in ("in sudden death", "at the ending"):
        for size in player.SIZES:
            resize(page, size)
            assert page.evaluate(OUT_OF_VIEW, MUST_SEE) == [], size
        player.play(page)
        page.wait_for_selector("#running:not(:empty)")
