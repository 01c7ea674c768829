"""The history's figures and its list of games."""

from dataclasses import replace

import pytest
from htpy import fragment

from chicago.statistics.figures import figures_of
from chicago.statistics.luck import Verdict
from chicago_app.history.view.luck import luck
from tests.app.support import backup_of, history_with, imported, many_games, tab_at
from tests.games import BOTH_HIT_EXTRA, GAMES, LOSS, SAMPLES, WIN
from tests.matches import match_record
from tests.rules.support import record_of
from tools.pretend.browser import Browser

RECORDS = [
    record_of(game, started=f"2026-12-{day:02}T20:15:00Z") for day, game in enumerate(GAMES, 1)
]


def test_an_empty_history_invites_a_game():
    screen = Browser().open().click("history").screen
    assert screen.text(".played") == "0 games finished. Finish a game and it will appear here."
    assert screen.texts(".figures dd") == []
    assert screen.texts(".fold:not([hidden]) > summary, .choices > *") == [
        "Backups and deleting",
        *(
            "Export a backup",
            "Import a backup",
            "Export rolls as a spreadsheet",
            "Delete the history",
        ),
    ]
    assert "holds up to 100,000 games or 50 MB" in screen.text("#data")


def test_it_opens_on_wins_matches_and_stamps_and_the_rest_is_folded():
    screen = history_with(*RECORDS, match_record()).screen
    assert screen.texts(".history .body > section :is(h3, dt)") == [
        *("Your games against the bot", "Wins", "Losses", "Current streak", "Matches", "Stamps")
    ]
    assert screen.texts(".fold:not([hidden], [open]) > summary") == [
        *(
            "Your best games and your luck",
            "Other players",
            "Past games",
            "Backups and deleting",
        ),
    ]
    for action in ("export", "export-csv", "import", "clear"):
        assert screen.all(f'#data:not([open]) [data-action="{action}"]')


def test_a_date_keeps_its_own_direction():
    screen = history_with(record_of(WIN), match_record()).screen
    assert [time.attributes["dir"] for time in screen.all("time")] == ["auto"] * 3


def test_a_finished_game_counts_once_and_the_ending_has_the_running_score():
    tab = tab_at(WIN, 20, LOSS).play()
    assert tab.screen.text("#running") == "Games won: You 1, Bot 0"
    assert len(tab.effects("Persist")) == 1
    tab = tab.reload()
    assert tab.screen.text("#running") == "Games won: You 1, Bot 0"
    assert tab.click("next").play().screen.text("#running") == "Games won: You 1, Bot 1"
    assert tab.click("history").screen.games == 2
    assert not tab.effects("Persist")
    assert not [key for key in tab.browser.stored if key.startswith("unfiled:")]


def test_an_import_brings_the_running_score_up_to_date():
    tab = tab_at(WIN).click("history")
    imported(tab, backup_of([record_of(LOSS)]))
    assert tab.escape().screen.text("#running") == "Games won: You 1, Bot 1"


def test_the_figures_are_those_of_the_games():
    screen = history_with(*RECORDS).screen
    assert screen.text(".played") == "10 games finished."
    assert dict(zip(screen.texts(".figures dt"), screen.texts(".figures dd"), strict=True)) == {
        "Wins": "5",
        "Losses": "5",
        "Current streak": "1 won",
        "Longest streaks": "1 won 2 lost",
        "Best total": "46",
        "Rarest hit": "12 1 way in 36",
    }
    lost = history_with(record_of(LOSS)).screen
    assert lost.text(".played") == "1 game finished."
    assert lost.texts(".figures dd")[2] == "1 lost"


@pytest.mark.parametrize(("seat", "title"), [(0, "Your dice"), (1, "The bot’s dice")])
def test_the_luck_chart_and_its_table_show_the_sums_thrown(seat, title):
    screen, part = history_with(*RECORDS).screen, f'[data-luck="{seat}"]'
    thrown = [sum(roll) for game in GAMES for roll in game["rolls"][seat::2]]
    counts = [thrown.count(total) for total in range(2, 13)]
    assert screen.texts(f"{part} :is(h4, summary, th[scope=col])") == [
        *(title, "Show as a table", "Sum", "Rolled", "Expected")
    ]
    assert screen.texts(f"{part} td:nth-child(2)") == list(map(str, counts))
    heights = [float(bar.attributes["height"][:-1]) for bar in screen.all(f"{part} rect")]
    scale = max(heights) / max(counts)
    assert heights == pytest.approx([count * scale for count in counts], abs=0.1)
    assert screen.texts(f"{part} > p")[1] == (
        "134 rolls. After 180 rolls, you can see whether these dice look normal."
    )
    assert screen.attribute(f"{part} [role=img]", "aria-label") == (
        "A bar chart. Its numbers are in the table below."
    )


@pytest.mark.parametrize(
    ("part", "verdict", "sentence"),
    [
        (
            "hits",
            Verdict.TOO_FEW,
            "<b>4 hits</b>. The average for this many rolls is 1. "
            "It is too early to tell how lucky these dice are.",
        ),
        ("hits", Verdict.ORDINARY, "A difference of this size is normal."),
        ("hits", Verdict.LUCKY, "These dice have been unusually lucky."),
        ("hits", Verdict.UNLUCKY, "These dice have been unusually unlucky."),
        ("sums", Verdict.ORDINARY, "They look like normal, fair dice."),
        (
            "sums",
            Verdict.UNUSUAL,
            "The bars are unusually far from the line. That sometimes happens with fair dice too.",
        ),
    ],
)
def test_each_verdict_on_luck_has_its_sentence(part, verdict, sentence):
    figures = figures_of((SAMPLES / "summary-v1.txt").read_text().splitlines()[:1])
    mine, theirs = figures.luck
    judged = replace(mine, **{part: replace(getattr(mine, part), verdict=verdict)})
    html = str(fragment[luck(replace(figures, luck=(judged, theirs)))])
    assert sentence in html.partition('data-luck="1"')[0]
    assert "Unfinished games count too." in html


def test_games_are_listed_newest_first_with_their_results():
    screen = history_with(
        record_of(BOTH_HIT_EXTRA, started="2026-12-02T10:00:00Z"),
        record_of(WIN, started="2026-12-03T10:00:00+09:00"),
        record_of(LOSS, started="2026-12-01T10:00:00Z", rolled=4),
    ).screen
    assert screen.texts(".games li") == [
        f"29–16 You won You against Bot, {WIN['id']} Replay Check",
        f"15–15 Bot won the tiebreaker You against Bot, {BOTH_HIT_EXTRA['id']} Replay Check",
        f"3–2 Unfinished You against Bot, {LOSS['id']} Replay Check",
    ]
    assert screen.all("time")[0].attributes["datetime"] == "2026-12-03T01:00:00Z"


def test_the_list_comes_in_pages_to_its_very_end():
    games = many_games(520)
    tab = history_with(*games)
    assert tab.screen.text('[data-action="older"]') == "Show older games"
    assert tab.screen.text(".on-paper").startswith("There are older games too.")
    tab.done.clear()
    for listed in range(12, 520, 12):
        assert len(tab.screen.all(".games li")) == listed
        focus = tab.click("older").effects("Focus")[-1]["selector"]
        assert (
            tab.screen.all(f"{focus} button")[0].attributes["value"] == games[-listed - 1]["seed"]
        )
    assert len(tab.screen.all(".games li")) == 520
    assert len(tab.effects("ReadArchive")) == 1
    assert not tab.screen.all('[data-action="older"]')


def test_a_damaged_game_is_left_alone_and_the_rest_opens():
    tab = history_with(record_of(WIN)).escape()
    tab.browser.put_in_archive(
        {"record": record_of(LOSS), "summary": "a summary that has rotted"},
        {"record": {"seed": "later", "version": 3}, "summary": "2 later"},
    )
    before = dict(tab.browser.archive)
    screen = tab.click("history").screen
    assert (screen.games, len(screen.all(".games li"))) == (2, 2)
    assert screen.alerts == ["1 saved game could not be read. It has not been deleted."]
    assert tab.browser.archive == before


def test_clearing_asks_first_and_lasts():
    tab = tab_at(WIN).click("history").click("clear")
    assert tab.screen.texts(".confirm :is(h2, p:not(.choices), .choices button)") == [
        "Delete the history?",
        "Every past game on this device will be deleted. Only a backup can bring them back.",
        *("Keep them", "Yes, delete the games"),
    ]
    assert tab.escape().screen.games == 1
    screen = tab.click("clear").click("confirm").screen
    assert (screen.games, screen.text(".outcome")) == (0, "The history was deleted.")
    assert WIN["seed"] not in str([tab.browser.stored, tab.browser.preview])
    assert tab.reload().click("history").screen.games == 0


def test_clearing_leaves_a_game_under_way_and_a_replay_on_the_table():
    tab = tab_at(WIN, 6).click("history").click("clear").click("confirm")
    assert tab.screen.card == WIN["rolls"][:6]
    tab = (
        tab_at(WIN)
        .go_to(f"#replay={LOSS['seed']}")
        .click("history")
        .click("clear")
        .click("confirm")
    )
    assert tab.screen.game_id == LOSS["id"]
    assert tab.escape().click("new-game").click("history").screen.games == 0


def test_a_clearing_that_the_browser_refuses_says_so():
    tab = history_with(record_of(WIN))
    tab.browser.archive_works = False
    alerts = tab.click("clear").click("confirm").screen.alerts
    assert alerts[-1] == "This browser would not delete the history."


def test_a_refusal_to_clear_is_told_even_if_the_history_has_been_closed():
    tab = history_with(record_of(WIN)).click("clear")
    tab.browser.archive_works = False
    assert tab.press("confirm").send("DialogClosed", name="History").settle().screen.alerts == [
        "This browser would not delete the history."
    ]


def test_clearing_takes_a_save_that_was_set_aside_too():
    tab = tab_at(WIN, 99).click("history").click("clear").click("confirm")
    assert WIN["seed"] not in str(tab.browser.stored)
    assert not tab.screen.all('[data-action="export-set-aside"]')


def test_two_taps_on_one_drawing_of_show_older_list_one_page():
    tab = history_with(*many_games(40)).press("older").press("older").settle()
    assert len(tab.screen.all(".games li")) == 24


@pytest.mark.parametrize("is_installed", [False, True])
def test_an_installed_game_with_no_history_says_how_to_carry_one_over(is_installed):
    browser = Browser()
    browser.is_installed = is_installed
    tab, advice = browser.open().click("history"), "export a backup in Safari. Then open"
    assert (advice in tab.screen.text("#carry-over")) == is_installed
    assert advice in tab.screen.text("#data")
    imported(tab, backup_of(RECORDS))
    assert tab.screen.text("#carry-over") == ""
