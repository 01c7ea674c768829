"""Each pair of players has figures and a running score of its own."""

import pytest
from htpy import fragment

from chicago.formats.record import read_record
from chicago.formats.summary import summary_of
from chicago.statistics.figures import figures_of
from chicago_app.history.view.luck import luck
from tests.app.support import browser_with, history_with, many_games, stored, tab_at
from tests.games import GAMES, LOSS, WIN
from tests.rules.support import people, record_of
from tools.pretend.browser import Browser
from tools.pretend.screen import Screen

ANA_BEN = people("Ana", "Ben")


def figures(screen):
    firsts = [tile.css_first("b").text() for tile in screen.all(".figures dd")]
    return dict(zip(screen.texts(".figures dt"), firsts, strict=True))


def after(record, *earlier):
    browser = browser_with(record)
    browser.archive = stored(*earlier).archive
    return browser.open()


@pytest.mark.parametrize(
    ("names", "score"),
    [
        (("Ben", "Ana"), "Ben 1, Ana 1"),
        (("ana", "BEN"), "ana 2, BEN 0"),
        (("Ben\u200b", "\uff21na"), "Ben\u200b 1, \uff21na 1"),
        (("Ana", "Bea"), "Ana 1, Bea 0"),
    ],
)
def test_the_same_two_people_keep_one_score(names, score):
    earlier = record_of(WIN, seats=ANA_BEN)
    another_win = next(game for game in GAMES if game["winner"] == 0 and game is not WIN)
    tab = after(record_of(another_win, seats=people(*names)), earlier)
    assert tab.screen.text("#running") == f"Games won: {score}"


def test_games_between_friends_are_not_the_owners():
    tab = stored(record_of(WIN, seats=ANA_BEN), record_of(LOSS)).open().click("history")
    assert (tab.screen.games, tab.screen.text("#whose")) == (2, "Your games against the bot")
    assert (figures(tab.screen)["Wins"], figures(tab.screen)["Losses"]) == ("0", "1")
    assert tab.screen.texts("[data-luck] p b")[1::2] == ["11 rolls."] * 2
    assert sorted(tab.screen.texts(".pairs button")) == ["Ana against Ben", "You against Bot"]

    tab.click("pair", tab.screen.attribute('.pairs [aria-pressed="false"]', "value"))
    assert tab.screen.text('.pairs [aria-pressed="true"]') == "Ana against Ben"
    assert tab.screen.text("#whose") == "Ana’s games against Ben"
    assert tab.screen.texts("[data-luck] h4") == ["Ana’s dice", "Ben’s dice"]
    assert (figures(tab.screen)["Wins"], figures(tab.screen)["Losses"]) == ("1", "0")


def test_figures_follow_the_person_and_not_the_seat():
    tab = after(record_of(LOSS, rolled=0, seats=people("Ben", "Ana")), record_of(seats=ANA_BEN))
    screen = tab.click("history").screen
    assert screen.text("#whose") == "Ben’s games against Ana"
    assert figures(screen)["Losses"] == "1"
    assert figures(screen)["Best total"] == str(WIN["totals"][1])


def test_a_device_that_only_friends_have_played_on_shows_theirs():
    screen = stored(record_of(WIN, seats=ANA_BEN)).open().click("history").screen
    assert screen.text("#whose") == "Ana’s games against Ben"
    assert not screen.all("#players:not([hidden])")


def test_any_pair_can_be_chosen_and_the_bot_stays_on_offer_behind_many():
    first, *rest = many_games(31)
    friends = [game | {"seats": people("Ana", f"P{n}")} for n, game in enumerate(rest)]
    tab = stored(first, *friends).open().click("history")
    newest_first = [f"Ana against P{n}" for n in reversed(range(30))]
    assert tab.screen.texts(".pairs button") == [
        *(*newest_first[:20], "You against Bot", "Show more players")
    ]
    assert tab.click("more-pairs").screen.texts(".pairs button") == [
        *newest_first,
        "You against Bot",
    ]
    assert tab.click("pair", "29").screen.text("#whose") == "Ana’s games against P0"


def test_any_match_can_be_chosen():
    browser = Browser()
    for n in range(23):
        browser.now_ms += 1000
        browser.open(f"#match={n:032x}&a=P{n}").answer(1).click("roll").close()
    tab = browser.open().click("history").click("more-pairs")
    assert tab.click("pair", "22").screen.text("#whose") == "Your games against P0"


def test_a_long_history_is_counted_in_batches_to_the_same_figures():
    games = many_games(2100)
    browser = stored(*games)
    browser.stored["matches-level"] = "1"
    tab = browser.open().click("history")
    whole = figures_of([summary_of(read_record(game)) for game in games])
    assert len(tab.effects("ReadArchive")) == 3
    assert list(figures(tab.screen).values())[:5] == [
        f"{figure:,}"
        for figure in (
            *(whole.wins, whole.losses, whole.streaks.current, whole.streaks.wins),
            whole.best_total,
        )
    ]
    charts = Screen()
    charts.draw({"html": f'<div id="dialogs">{fragment[luck(whole)]}</div>'})
    assert tab.screen.texts(".luck :is(p, td)") == charts.texts(".luck :is(p, td)")


def test_a_return_to_the_tab_brings_the_history_and_the_score_up_to_date():
    tab = tab_at(WIN).click("history")
    tab.browser.archive |= stored(record_of(LOSS)).archive
    screen = tab.send("Returned").settle().screen
    assert (screen.games, screen.text("#running")) == (2, "Games won: You 1, Bot 1")


def test_friends_whose_names_differ_by_one_turkish_letter_are_two():
    names = ("Ak\u0131n", "Akin")
    games = [
        record_of(game, seats=people("Ana", name))
        for game, name in zip((WIN, LOSS), names, strict=True)
    ]
    assert len(history_with(*games).screen.all('[data-action="pair"]')) == 2
