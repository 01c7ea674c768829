"""The teacher's board, against an independent calculation; and what there is to print."""

import csv
import io
import re

import pytest

from tests.app.support import tab_at
from tests.classes import CODE, rolls_dealt, series_of, sums_of, total_of
from tests.games import WIN
from tests.matches import MATCH, winner_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

DRAWS_THE_CODE = {"seed": f"{12345:032x}"}


def address(pupils, games):
    return f"#board={CODE}&pupils={pupils}&games={games}"


def started(pupils="4", games="2"):
    tab = Browser(WIN, DRAWS_THE_CODE).open().click("odds").click("teach")
    return tab.submit(pupils=pupils, games=games)


def shown(tab):
    def pairs(key, value):
        found = (node.attributes for node in tab.screen.all(f"[{key}][{value}]"))
        return {int(each[key]): each[value] for each in found}

    sums = {total: int(count) for total, count in pairs("data-sum", "data-count").items()}
    return pairs("data-pupil", "data-totals"), sums


def expected(pupils, games, rolls=None):
    dealt = {n: [rolls_dealt(n, game)[:rolls] for game in range(games)] for n in pupils}
    totals = {n: ",".join(str(total_of(game)) for game in each) for n, each in dealt.items()}
    return totals, sums_of([game for each in dealt.values() for game in each])


def test_a_class_starts_with_its_code_and_its_results_hidden_even_after_a_reload():
    tab = started()
    assert tab.screen.texts(".steps li") == [
        "Scan the square, or go to example.org/chicago",
        "If you did not scan, enter the code 123 455"
        "Tap the button beside Roll, and then “Enter a code or link”.",
        "Type your number, from 1 to 4. Play 2 games.",
    ]
    assert tab.screen.texts("#class-link, #board-link") == [
        *(f"{ADDRESS}#class={CODE}", ADDRESS + address(4, 2))
    ]
    assert shown(tab) == ({}, {})
    tab = tab.reload()
    assert shown(tab) == ({}, {})
    assert shown(tab.click("rounds", "0")) == expected(range(1, 5), 2)
    assert tab.fragment == address(4, 2)
    assert "whether or not they are thrown yet" in tab.screen.text(".dealt")
    assert shown(tab.click("hide-results")) == ({}, {})


def test_a_board_that_was_closed_can_be_had_back_as_it_was_left():
    tab = started().click("rounds", "0").click("absent", "3").escape().escape().reload()
    assert (
        tab.click("odds").click("teach").screen.texts("form button")[1] == "Back to class 123 455"
    )
    assert shown(tab.click("resume-board")) == expected([1, 2, 4], 2)


def test_the_address_brings_the_class_back_with_its_figures():
    tab = Browser().open(address(35, 5))
    assert shown(tab) == expected(range(1, 36), 5)
    games = [rolls_dealt(n, game) for n in range(1, 36) for game in range(5)]
    tied, none = sum(len(it) > 22 for it in games), sum(not total_of(it) for it in games)
    assert tab.screen.texts("#tied, #scoreless") == [
        f"{tied} games were tied: {tied / 175:.1%}, where the odds say 14.5%.",
        f"In {none} games the pupil scored nothing: {none / 175:.1%}, where the odds say 34.6%.",
    ]
    hits = [sum(sum(dice) == n + 2 for it in games for dice in it[2 * n :][:2]) for n in range(11)]
    assert tab.screen.texts("[data-sum] td:nth-child(4)") == list(map(str, hits))
    assert tab.screen.texts('[data-sum="7"] td')[3] == f"{350 / 6:.1f}"
    assert not tab.browser.archive


def test_round_by_round_the_figures_grow_to_the_whole():
    tab = started().click("rounds", "1")
    for rounds in range(1, 12):
        assert shown(tab) == expected(range(1, 5), 2, rolls=2 * rounds)
        assert not tab.screen.all("#tied")
        tab = tab.click("rounds", tab.screen.attribute("#next-round", "value")).reload()
    assert shown(tab) == expected(range(1, 5), 2)


def test_absent_pupils_are_left_out_of_everything_and_the_address_remembers_them():
    tab = Browser().open(address(30, 2)).click("absent", "2").click("absent", "11").reload()
    present = [n for n in range(1, 31) if n not in (2, 11)]
    assert shown(tab) == expected(present, 2)
    [(name, text)] = tab.click("export-board").downloads
    rows = list(csv.DictReader(io.StringIO(text[1:])))
    assert name == f"chicago-2026-12-25.class-{CODE}.csv"
    assert [[int(cell) for cell in row.values()] for row in rows] == [
        [n, game + 1, total_of(rolls), total_of(rolls, 1), len(rolls) > 22, won, *sums.values()]
        for n in present
        for game in range(2)
        for rolls in [rolls_dealt(n, game)]
        for won, sums in [(winner_of(game, 0, series_of(n)) == 0, sums_of([rolls]))]
    ]
    assert {row["won"] for row in rows if row["tiebreaker"] == "1"} == {"0", "1"}
    assert shown(tab.click("absent", "2"))[0].keys() == {*present, 2}


def test_with_everyone_absent_the_board_is_empty():
    totals, sums = shown(Browser().open(address(1, 1)).click("absent", "1"))
    assert (totals, set(sums.values())) == ({}, {0})


def test_the_largest_class_comes_in_batches_with_progress_and_can_be_closed_between():
    tab, seen = Browser().open(address(99, 20), settled=False), set()
    tab.run_until(
        lambda: (
            seen.update(bar.attributes["value"] for bar in tab.screen.all("progress"))
            or tab.screen.all("[data-pupil]")
        )
    )
    assert seen == {str(done) for done in range(5, 99, 5)}
    assert shown(tab) == expected(range(1, 100), 20)
    tab = Browser().open(address(99, 20), settled=False)
    tab.run_until(lambda: tab.screen.all("progress")).escape()
    assert len(tab.effects("SendLater")) < 4


@pytest.mark.parametrize(
    ("pupils", "games", "cause"),
    [
        ("100", "1", "A class has from 1 to 99 pupils, not '100'."),
        ("30", "21", "Each pupil plays from 1 to 20 games, not '21'."),
        ("", "3", "A class has from 1 to 99 pupils, not ''."),
    ],
)
def test_past_the_limits_comes_a_refusal(pupils, games, cause):
    assert started(pupils, games).screen.alerts == [cause]
    screen = Browser().open(address(pupils, games)).screen
    assert (screen.alerts, screen.dialogs) == ([f"That board cannot be opened. {cause}"], [])


def test_the_address_follows_the_board_the_odds_page_and_a_match_beneath():
    tab = started()
    assert [tab.fragment, tab.escape().fragment, tab.escape().fragment] == [
        *(address(4, 2) + "&hidden=1", "#odds", "")
    ]
    tab.go_to(f"#match={MATCH}").answer(1).click("odds")
    assert tab.fragment == f"#match={MATCH}"
    assert tab.click("teach").submit(pupils="2", games="1").fragment.startswith("#board=")
    assert tab.escape().fragment == f"#match={MATCH}"


@pytest.mark.parametrize("link", [f"#replay={WIN['seed']}", f"#class={CODE}&pupil=7"])
def test_a_replay_gets_its_address_back_from_a_board(link):
    tab = tab_at(WIN).go_to(link)
    if "class" in link:
        tab.click("history").click("replay")
    tab.click("odds").click("teach").submit(pupils="2", games="1")
    assert (tab.escape().escape().fragment, len(tab.screen.all("[data-replay]"))) == (link, 1)


def test_a_new_address_is_not_undone_by_the_dialogs_that_it_closes():
    tab = started()
    tab.fragment = address(2, 1)
    tab.send("DialogClosed", name="OddsPage").send("DialogClosed", name="Board").send("Navigated")
    assert shown(tab.settle()) == expected([1, 2], 1)


def test_the_lesson_takes_40_minutes_and_names_buttons_that_exist():
    tab = tab_at(WIN, 0).click("odds").click("handout")
    assert sum(int(each.split()[0]) for each in tab.screen.texts(".plan span")) == 40
    named = set(re.findall("“(.*?)”", tab.screen.text(".plan")))
    assert len(named) == 3
    assert named <= set(started().screen.texts("button"))
    assert tab.click("print").effects("Print")


def test_the_worksheet_is_blank_and_its_answers_are_right():
    tab = tab_at(WIN, 0).click("odds").click("handout").click("handout", "worksheet")
    questions = tab.screen.texts(".questions li > p:first-child")
    assert set(tab.screen.texts(".questions :is(td, .written)")) == {""}
    screen = tab.click("handout", "answers").screen
    sums = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert screen.texts(".questions li > p:first-child") == questions
    assert screen.texts(".to-fill td") == list(map(str, [*sums, *map(sums.count, range(2, 13))]))
    assert "About 60 sevens, and about 10 twelves." in screen.text(".questions")
