"""The teacher's board, against an independent calculation; and what there is to print."""

import csv
import io

import pytest

from tests.app.support import BAD_LINK, tab_at
from tests.classes import CODE, rolls_dealt, series_of, sums_of, total_of
from tests.games import WIN
from tests.matches import MATCH, winner_of
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

DRAWS_THE_CODE = {"seed": f"{12345:032x}"}


def address(pupils, games):
    return f"#board={CODE}&pupils={pupils}&games={games}"


def started(pupils="4", games="2"):
    tab = Browser(WIN, DRAWS_THE_CODE).open().click("teach")
    return tab.submit(pupils=pupils, games=games)


def revealed(tab):
    """Up to the whole class, without the odds."""
    while tab.screen.all('[data-action="show-results"]:not([aria-disabled])'):
        tab.click("show-results")
    return tab


def absent(tab, *numbers):
    tab.click("change-class")
    for number in numbers:
        tab.click("absent", number)
    return tab.escape()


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
        "Scan the QR code, or go to example.org/chicago",
        "No QR code? You need the class code 123 455"
        "To type it in, tap “Play a friend” or “Players”, and then “Enter a code or link”.",
        "Type your number, from 1 to 4. Play 2 games.",
    ]
    assert tab.screen.texts("#class-link, #board-link") == [
        *(f"{ADDRESS}#class={CODE}&games=2", f"{ADDRESS}{address(4, 2)}&hidden=1")
    ]
    assert shown(tab) == ({}, {})
    tab = tab.reload()
    assert shown(tab) == ({}, {})
    assert shown(revealed(tab)) == expected(range(1, 5), 2)
    assert tab.fragment == address(4, 2)
    assert "those that they have not played yet" in tab.screen.text(".dealt")
    assert shown(tab.click("hide-results")) == ({}, {})


def test_a_closed_board_is_listed_even_after_another_class_and_comes_back_as_it_was_left():
    tab = absent(revealed(started()), 3).escape().submit(pupils="1", games="1").escape().reload()
    assert tab.screen.texts(".recent button")[1] == "Class 123 455 4 pupils, 2 games each"
    assert shown(tab.click("recent-board", CODE)) == expected([1, 2, 4], 2)
    assert shown(tab.escape().submit(board="123 455")) == expected([1, 2, 4], 2)


def test_a_code_opens_its_board_on_another_device_with_the_results_hidden():
    tab = Browser().open("#teach").submit(board="123456")
    assert tab.screen.alerts == ["There is no class code 123456. Check each digit and try again."]
    assert tab.submit(board=CODE).fragment == address(30, 3) + "&hidden=1"


def test_the_board_grows_for_a_latecomer_and_keeps_who_is_absent():
    tab = absent(Browser().open(address(28, 2)), 3).click("change-class")
    assert tab.submit(pupils="100", games="2").screen.alerts[0].startswith("The number of pupils")
    assert shown(tab.submit(pupils="29", games="2")) == expected([1, 2, *range(4, 30)], 2)
    assert shown(tab.click("change-class").submit(pupils="2", games="3").reload()) == expected(
        [1, 2], 3
    )


def test_each_game_has_a_headed_column_and_no_tap_on_the_totals_marks_anyone_absent():
    screen = Browser().open(address(4, 2)).screen
    assert screen.texts('.pupils [scope="col"]') == ["Pupil", "Game 1", "Game 2"]
    assert screen.all('.pupils button, [data-action="absent"]') == []


def test_the_top_scores_are_listed_and_every_pupil_with_the_best_is_ranked_first():
    best = {n: max(total_of(rolls_dealt(n, game)) for game in range(3)) for n in range(1, 36)}
    tab = Browser().open(address(35, 3))
    while best:
        top = max(best.values())
        winners = [n for n, total in best.items() if total == top]
        ranked = tab.screen.all('[data-rank="1"]')
        assert [int(row.attributes["data-pupil"]) for row in ranked] == winners
        assert tab.screen.texts(".top li")[0].startswith(f"{top} Pupil")
        if len(winners) > 1:
            break
        absent(tab, winners[0])
        del best[winners[0]]
    assert len(winners) > 1


def test_the_vote_is_recorded_and_stands_beside_the_result():
    tab = started().click("vote").submit(**{"votes-6": "x"})
    assert tab.screen.alerts == ["In the box for 6, type a number from 0 to 99."]
    tab.submit(**{"votes-2": "0", "votes-6": " ٣", "votes-12": "1"})
    screen = revealed(tab.escape().reload()).screen
    assert (
        screen.texts(".votes span")
        == screen.texts("[data-sum] td:nth-child(2)")
        == list("00003000001")
    )


def test_the_address_brings_the_class_back_with_its_figures():
    tab = Browser().open(address(35, 5) + "&odds=1")
    assert shown(tab) == expected(range(1, 36), 5)
    games = [rolls_dealt(n, game) for n in range(1, 36) for game in range(5)]
    tied, none = sum(len(it) > 22 for it in games), sum(not total_of(it) for it in games)
    assert tab.screen.texts("#tied, #scoreless") == [
        f"The totals were tied in {tied} games ({tied / 175:.1%} "
        "of the games). The exact chance is 14.5%.",
        f"Pupils scored 0 in {none} games ({none / 175:.1%} "
        "of the games). The exact chance is 34.6%.",
    ]
    hits = [sum(sum(dice) == n + 2 for it in games for dice in it[2 * n :][:2]) for n in range(11)]
    assert tab.screen.texts("[data-sum] td:nth-child(4)") == list(map(str, hits))
    assert tab.screen.texts('[data-sum="7"] td')[3] == f"{350 / 6:.1f}"
    assert not tab.browser.archive


def test_the_reveal_grows_from_one_pupil_to_the_class_and_only_then_shows_the_odds():
    tab = started(pupils="12")
    for pupils, games in [(1, 1), (3, 2), (10, 2), (12, 2)]:
        assert tab.screen.all("[data-exact], #tied") == []
        tab = tab.click("show-results").reload()
        assert shown(tab)[1] == expected(range(1, pupils + 1), games)[1]
    assert tab.screen.all("[data-exact], #tied") == []
    tab = tab.click("exact-odds").reload()
    assert (tab.fragment, len(tab.screen.all("[data-exact]"))) == (address(12, 2) + "&odds=1", 24)
    assert tab.click("hide-results").click("show-results").screen.all("[data-exact]") == []


def test_an_older_link_to_a_board_after_three_rounds_shows_those_rounds():
    tab = Browser().open(address(4, 2) + "&round=3")
    assert shown(tab) == expected(range(1, 5), 2, rolls=6)
    assert shown(tab.click("show-results")) == expected(range(1, 5), 2)


def test_absent_pupils_are_left_out_of_everything_and_the_address_remembers_them():
    tab = absent(Browser().open(address(30, 2)), 2, 11).reload()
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
    assert shown(absent(tab, 2))[0].keys() == {*present, 2}


def test_with_everyone_absent_the_board_is_empty():
    totals, sums = shown(absent(Browser().open(address(1, 1)), 1))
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
    assert 0 < len(tab.effects("Sleep")) < 4


@pytest.mark.parametrize(
    ("pupils", "games", "cause"),
    [
        ("100", "1", "The number of pupils must be from 1 to 99."),
        ("30", "21", "The number of games must be from 1 to 20."),
        ("", "3", "The number of pupils must be from 1 to 99."),
    ],
)
def test_past_the_limits_comes_a_refusal(pupils, games, cause):
    assert started(pupils, games).screen.alerts == [cause]
    screen = Browser().open(address(pupils, games)).screen
    assert (screen.alerts, screen.details, screen.dialogs) == ([BAD_LINK], [cause], [])


def test_the_address_follows_the_board_the_teachers_page_and_a_match_beneath():
    tab = started()
    assert [tab.fragment, tab.escape().fragment, tab.escape().fragment] == [
        *(address(4, 2) + "&hidden=1", "#teach", "")
    ]
    tab.go_to(f"#match={MATCH}").answer(1).click("teach")
    assert tab.fragment == f"#match={MATCH}"
    assert tab.submit(pupils="2", games="1").fragment.startswith("#board=")
    assert tab.escape().fragment == f"#match={MATCH}"


@pytest.mark.parametrize("link", [f"#replay={WIN['seed']}", f"#class={CODE}&pupil=7"])
def test_a_replay_gets_its_address_back_from_a_board(link):
    tab = tab_at(WIN).go_to(link)
    if "class" in link:
        tab.click("history").click("replay")
    tab.click("teach").submit(pupils="2", games="1")
    assert (tab.escape().escape().fragment, len(tab.screen.all("[data-replay]"))) == (link, 1)


def test_a_new_address_is_not_undone_by_the_dialogs_that_it_closes():
    tab = started()
    tab.fragment = address(2, 1)
    tab.send("DialogClosed", name="Teaching").send("DialogClosed", name="Board").send("Navigated")
    assert shown(tab.settle()) == expected([1, 2], 1)


def test_the_lesson_takes_40_minutes_and_its_page_gives_no_answer():
    tab = Browser().open("#teach").click("handout")
    assert sum(int(each.split()[0]) for each in tab.screen.texts(".plan span")) == 40
    assert tab.click("print").effects("Print")
    for handout in ("plan", "worksheet"):
        screen = tab.click("handout", handout).screen
        assert "If your two dice add up to the target" in screen.text(".handout")
        assert screen.all("[data-exact]") == []
    assert tab.click("handout", "answers").screen.all("[data-exact]")


def test_the_worksheet_is_blank_and_its_answers_are_right():
    tab = Browser().open("#teach").click("handout").click("handout", "worksheet")
    questions = tab.screen.texts(".questions li > p:first-child")
    assert set(tab.screen.texts(".questions :is(td, .written)")) == {""}
    screen = tab.click("handout", "answers").screen
    sums = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert screen.texts(".questions li > p:first-child") == questions
    assert screen.texts(".to-fill td") == list(map(str, [*sums, *map(sums.count, range(2, 13))]))
    assert "About 60 sevens and about 10 twelves" in screen.text(".questions")


def test_an_older_link_to_a_board_leaves_its_absences_remembered():
    tab = absent(Browser().open(address(4, 1)), 3).go_to(address(4, 1)).escape()
    assert "absent=3" in tab.click("teach").submit(board=CODE).fragment
