"""Every chart has labelled axes, and its marks stand where the labels say."""

from dataclasses import replace

import pytest
from htpy import fragment
from selectolax.lexbor import LexborHTMLParser

from chicago.odds import ways
from chicago.rules import TARGETS
from chicago.statistics.figures import figures_of
from chicago.statistics.luck import Bar
from chicago_app.history.view.luck import luck
from tests.app.support import tab_at
from tests.games import GOALLESS, LONG_TIEBREAK, SAMPLES, WIN
from tests.rules.support import people


def charts_of(*sevens):
    """The luck charts of seats that threw so many sevens, and nothing else."""
    figures = figures_of((SAMPLES / "summary-v1.txt").read_text().splitlines()[:1])
    seats = []
    for seat, rolls in zip(figures.luck, sevens, strict=True):
        bars = tuple(Bar(n, rolls * (n == 7), rolls * ways(n) / 36) for n in TARGETS)
        seats.append(replace(seat, sums=replace(seat.sums, rolls=rolls, bars=bars)))
    return LexborHTMLParser(str(fragment[luck(replace(figures, luck=tuple(seats)))])).css(".bars")


def texts(chart, selector):
    return [node.text() for node in chart.css(selector)]


@pytest.mark.parametrize(
    ("sevens", "scale"),
    [
        ((1, 0), "0 1"),
        ((6, 6), "0 1 2 3 4 5 6"),
        ((3, 7), "0 2 4 6 8"),
        ((130, 129), "0 50 100 150"),
        ((1_000_000, 5), "0 200,000 400,000 600,000 800,000 1,000,000"),
    ],
)
def test_the_luck_charts_share_a_scale_of_round_numbers(sevens, scale):
    for chart, thrown in zip(charts_of(*sevens), sevens, strict=True):
        assert texts(chart, ".up span") == scale.split()
        assert texts(chart, ".along span") == list(map(str, TARGETS))
        assert texts(chart, ".title") == ["Times rolled", "Sum of the two dice"]
        floor, *_, top = (float(rule.attributes["y1"][:-1]) for rule in chart.css(".rule"))
        most = int(scale.split()[-1].replace(",", ""))
        bar = float(chart.css("rect")[5].attributes["y"][:-1])
        assert (floor - bar) / (floor - top) == pytest.approx(thrown / most, abs=0.001)


@pytest.mark.parametrize(
    ("game", "rounds"),
    [
        (WIN, "2 3 4 5 6 7 8 9 10 11 12"),
        (GOALLESS, "3 5 7 9 11"),
        (LONG_TIEBREAK, "6 11 +5 +10 +15"),
    ],
)
def test_each_round_is_labelled_with_its_target_under_its_two_rolls(game, rounds):
    screen = tab_at(game).screen
    assert screen.texts("#line .up span") == ["100%", "50%", "0%"]
    assert screen.texts("#line .along span") == ["Target", *rounds.split()]
    for label in screen.all("#line .along [data-style]"):
        number = int(label.text()) + (11 if label.text().startswith("+") else -1)
        left = float(
            label.attributes["data-style"].removeprefix("inset-inline-start: ").removesuffix("%")
        )
        assert left == pytest.approx(100 * (2 * number - 1) / len(game["rolls"]), abs=0.06)


@pytest.mark.parametrize(
    ("names", "captions"),
    [
        (None, ["Your chance"]),
        (("<b>Ann", "You"), ["<b>Ann’s chance"]),
        (("Ann", "ann"), ["Ann (1)’s chance"]),
    ],
)
def test_the_win_chance_line_says_whose_chance_it_is(names, captions):
    screen = (tab_at(WIN, seats=people(*names)) if names else tab_at(WIN)).screen
    assert screen.texts("#line p") == captions
    assert len(screen.all('#line [translate="no"]')) == bool(names)
