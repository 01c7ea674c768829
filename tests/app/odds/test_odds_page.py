"""The Odds page: targets, throws, games and their CSV files."""

import csv
import io
import re
from collections import Counter

import pytest

from tests.app.support import tab_at
from tests.games import DECIDED_EARLY, LOSS, WIN
from tests.matches import MATCH, dice_of, totals_of
from tests.rules.test_odds import points_from
from tools.pretend.screen import from_template

SERIES = {"seed": MATCH}


def odds_page(*seeds):
    """Opened from the round that aims at 10."""
    return tab_at(DECIDED_EARLY, 16, *seeds).click("grid").click("odds")


def counts(tab, chart):
    cells = tab.screen.texts(f'[data-chart="{chart}"] td:nth-child(2)')
    return [int(cell.replace(",", "")) for cell in cells]


def sums_of(seed, throws):
    sums = Counter(sum(dice_of(seed, n)) for n in range(throws))
    return [sums[total] for total in range(2, 13)]


def exported(tab, chart):
    name, text = tab.click("export-chart", chart).downloads[-1]
    assert (name, text[0]) == (f"chicago-2026-12-25.{chart}.csv", "\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def under_way(tab, action, value):
    tab.press(action, value).run_until(lambda: tab.effects("Sleep"))
    return tab


def test_the_grid_lights_the_ways_to_the_target():
    screen = tab_at(DECIDED_EARLY, 16).click("grid").screen
    assert screen.text("#dialogs dialog h2") == "Ways to roll 10"
    assert screen.attribute("#dialogs dialog table", "aria-label").startswith(
        "Sums of two dice. Each row"
    )
    sums = [text.removesuffix(", a hit") for text in screen.texts("#dialogs dialog td")]
    assert sums == [str(a + b) for a in range(1, 7) for b in range(1, 7)]
    assert screen.texts("#dialogs dialog .lit") == ["10, a hit"] * 3
    assert screen.text("#dialogs dialog p") == (
        "Two dice can land in 36 ways, all equally likely. 3 ways in 36 is about 8%."
    )


def test_it_takes_the_place_of_the_grid_and_keeps_its_target():
    screen = odds_page().screen
    assert screen.texts("#dialogs dialog h2") == ["Odds"]
    assert screen.texts('[aria-pressed="true"][data-action="target"]') == ["10"]


def test_the_rules_open_it_after_a_game_and_before_python_is_up():
    tab = tab_at(LOSS).send("Clicked", action="odds").settle()
    assert tab.screen.text("#ways-to h3") == "Ways to roll 7"
    assert from_template("early-odds").css_first("dialog").id == tab.screen.dialogs[0].id


@pytest.mark.parametrize("target", range(2, 13))
def test_any_target_lights_its_ways_and_its_bars(target):
    tab, ways = odds_page().click("target", target), 6 - abs(target - 7)
    assert tab.screen.texts(".outcomes .lit") == [f"{target}, a hit"] * ways
    assert tab.screen.texts("#throws .along .lit") == [str(target)]
    assert tab.screen.text("#ways-to [role=status]").endswith(f"is about {ways / 36:.1%}.")
    hits = [row for row in exported(tab, "ways") if row["hit"] == "1"]
    assert [int(row["die_1"]) + int(row["die_2"]) for row in hits] == [target] * ways


def test_throws_add_up_and_are_the_rolls_of_one_seed():
    tab, thrown = odds_page(WIN), 0
    assert tab.browser.drawn == []
    for more in (1, 10, 100, 10_000):
        thrown += more
        assert counts(tab.click("throw", more), "throws") == sums_of(WIN["seed"], thrown)
    first, second = dice_of(WIN["seed"], thrown - 1)
    tens = sums_of(WIN["seed"], thrown)[8]
    assert tab.screen.text("#throws [role=status]") == (
        f"10,111 rolls. The last roll was {first} + {second}. "
        f"The 10 came up {tens} times, which is {tens / thrown:.1%} "
        "of the rolls. The exact chance is 8.3%."
    )
    assert tab.browser.drawn == [WIN["seed"]]
    assert tab.screen.text("#throws code") == f"Seed {WIN['seed']}"


@pytest.mark.parametrize("throws", [0, 1, 100])
def test_the_bars_and_the_triangle_stand_where_the_axis_says(throws):
    tab = odds_page(WIN).click("throw", throws) if throws else odds_page()
    top = float(tab.screen.texts("#throws .up span")[-1][:-1]) / 100

    def heights(selector, name):
        marks = tab.screen.all(f"#throws .bars > svg {selector}")
        return [top * (1 - float(mark.attributes[name][:-1]) / 100) for mark in marks]

    shares = [count / (throws or 1) for count in sums_of(WIN["seed"], throws)]
    assert heights("rect", "y") == pytest.approx(shares, abs=1e-4)
    triangle = [ways / 36 for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]
    assert heights("circle", "cy") == pytest.approx(triangle, abs=1e-4)


def test_a_thousand_games_are_set_against_their_exact_odds():
    tab = odds_page(SERIES).click("simulate")
    played = [totals_of(game) for game in range(1000)]
    totals = [total for pair in played for total in pair]
    ties = sum(first == second for first, second in played)
    assert counts(tab, "totals") == [*map(totals.count, range(30)), sum(t >= 30 for t in totals)]
    assert tab.screen.texts("#many-games [role=status]") == [
        f"1,000 games. The average total was {sum(totals) / 2000:.2f}. "
        "Over very many games, it gets close to 7. "
        "A total of 0 means no hits.",
        f"The totals were tied in {ties} games ({ties / 1000:.1%} "
        "of the games). The exact chance is 14.5%.",
    ]
    assert tab.screen.texts("[data-chart=totals] tr:last-child :is(th, td:last-child)") == [
        *("30+", f"{float(points_from(0).probability('>=', 30)):.1%}")
    ]
    for total, row in zip(range(78), exported(tab, "totals"), strict=True):
        chance, count = float(points_from(0).probability(total)), totals.count(total)
        assert list(row) == ["total", "count", "expected_count", "share", "exact_chance"]
        figures = [total, count, 2000 * chance, count / 2000, chance]
        assert list(map(float, row.values())) == pytest.approx(figures, rel=1e-9, abs=0)
    ahead = sum(first > second for first, second in played)
    assert [(row["result"], int(row["count"])) for row in exported(tab, "ties")] == [
        *(("First seat wins", ahead), ("Tied", ties), ("Second seat wins", 1000 - ahead - ties))
    ]


@pytest.mark.parametrize(
    ("action", "asked", "part", "chart"),
    [("throw", 10_000, "throws", "throws"), ("simulate", 1000, "games", "ties")],
)
class TestLongWork:
    def test_shows_progress_and_stops_with_what_it_has(self, action, asked, part, chart):
        tab = under_way(odds_page(), action, asked)
        assert tab.screen.attribute("progress", "max") == str(asked)
        assert tab.screen.attribute("progress", "value") == "100"
        assert "aria-disabled" not in tab.screen.control("stop", part)
        assert sum(counts(tab.click("stop", part), chart)) == 200
        assert tab.screen.all("progress, [aria-busy]") == []
        assert sum(counts(tab.click(action, asked), chart)) == 200 + asked

    def test_takes_more_while_it_runs(self, action, asked, part, chart):
        tab = under_way(odds_page(), action, asked).click(action, asked)
        assert sum(counts(tab, chart)) == 2 * asked
        assert len(tab.browser.drawn) == 1

    def test_starts_again_with_other_dice(self, action, asked, part, chart):
        tab = under_way(odds_page(), action, asked).click("reset", part)
        assert sum(counts(tab, chart)) == 0
        assert len(set(tab.click(action, asked).browser.drawn)) == 2

    def test_ends_with_the_page_and_leaves_its_results(self, action, asked, part, chart):
        tab = under_way(odds_page(), action, asked).escape().click("roll")
        assert sum(counts(tab.click("grid").click("odds"), chart)) == 200
        assert tab.screen.all("progress") == []

    def test_keeps_its_results_through_a_lost_call(self, action, asked, part, chart):
        tab = under_way(odds_page(), action, asked)
        tab.crashes_on = "Sleep"
        assert sum(counts(tab.settle().click("grid").click("odds"), chart)) == 100
        assert tab.screen.all("progress") == []


def test_throws_and_games_can_run_together():
    tab = under_way(odds_page(WIN, SERIES), "throw", 10_000).click("simulate")
    assert counts(tab, "throws") == sums_of(WIN["seed"], 10_000)
    assert sum(counts(tab, "ties")) == 1000


def test_nothing_is_stored_and_the_game_goes_on():
    tab = tab_at(DECIDED_EARLY, 16)
    stored = dict(tab.browser.stored)
    tab.click("grid").click("odds").click("throw", 100).click("simulate").escape()
    assert (tab.browser.stored, tab.browser.archive) == (stored, {})
    assert tab.play().screen.card == DECIDED_EARLY["rolls"]


@pytest.mark.parametrize("has_results", [False, True])
def test_a_new_version_does_not_reload_results_away(has_results):
    tab = tab_at(WIN, 0).click("odds").send("UpdateTookOver")
    (tab.click("throw", 1) if has_results else tab).escape()
    assert bool(tab.effects("Reload")) != has_results


def test_the_address_and_the_menu_open_the_page_and_closing_it_leaves_the_address():
    tab = tab_at(WIN, 4).go_to("#odds").reload()
    assert (tab.screen.text("#dialogs dialog h2"), tab.screen.card) == ("Odds", WIN["rolls"][:4])
    assert tab.escape().fragment == ""
    assert tab.screen.all('#menu [data-action="odds"]')
    assert tab.click("odds").fragment == "#odds"


def test_a_class_predicts_with_the_odds_hidden_and_the_throws_kept():
    tab = odds_page(SERIES, SERIES).click("throw", "100").click("predict")
    assert tab.screen.text("#ways-to h3") == "Which target is easiest to hit?"
    assert (sum(counts(tab, "throws")), tab.screen.all("#dialogs dialog .lit")) == (100, [])
    assert tab.screen.all("#dialogs [data-exact]") == []
    screen = tab.click("target", "9").screen
    assert f"The 9 came up {sums_of(MATCH, 100)[7]} times" in screen.text("#throws [role=status]")
    assert not screen.all("#dialogs dialog :is(.outcomes, circle, line:not(.rule), #many-games)")
    assert not re.search(r"exact chance|in 36|Exact|16\.7|11\.1", screen.text("#dialogs dialog"))
    assert tab.escape().click("odds").fragment == "#odds&hidden=1"
    assert tab.browser.open(tab.fragment).screen.text("#ways-to h3").startswith("Which target")
    assert "The exact chance is 11.1%" in tab.click("predict").screen.text("#throws [role=status]")
    assert counts(tab, "throws") == sums_of(MATCH, 100)
