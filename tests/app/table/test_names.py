"""Two players can always be told apart, and a translator leaves their names alone."""

import re

import pytest

from tests.app.support import tab_at
from tests.games import GOALLESS, LOSS, WIN
from tests.rules.support import YOU_AND_BOT, people
from tests.rules.test_graphemes import WHOLE

CHRISTOPHERS = people("Christopher Adams", "Christopher Brown")
ALIKE = [
    CHRISTOPHERS,
    people("Ana", "Ana"),
    people("Ana", "a\u200bNA"),
    people("You", "You"),
    people("Me", "Me"),
    people("", "\u200b"),
    [{"kind": "person", "name": "Bot"}, YOU_AND_BOT[1]],
]


def shared_names(tab):
    rows = tab.screen.control("share")["data-shares"].splitlines()[1:-1]
    return [row[12:].rpartition(" ")[0] for row in rows]


def read_alike(first, second):
    return first.replace("\u200b", "").lower() == second.replace("\u200b", "").lower()


@pytest.mark.parametrize("seats", ALIKE)
def test_two_players_never_read_the_same(seats):
    won, lost = (tab_at(game, 20, seats=seats).play() for game in (WIN, LOSS))
    winners = [tab.screen.text("#result").partition(" win")[0] for tab in (won, lost)]
    rollers = [line.partition(" rolled")[0] for line in won.said[:2]]
    rows = won.screen.texts("#rounds [data-name]")
    for pair in (winners, rollers, won.screen.names, rows, shared_names(won)):
        assert not read_alike(*pair)


@pytest.mark.parametrize("seats", ALIKE[:-1])
def test_the_button_says_which_friend_rolls(seats):
    assert not read_alike(*(tab_at(WIN, n, seats=seats).screen.text("#roll") for n in (0, 1)))


def test_a_sentence_shows_where_two_long_names_part():
    screen = tab_at(WIN, 20, seats=CHRISTOPHERS).play().screen
    assert screen.text("#result") == "Chris… Adams wins by 13"
    assert screen.text("#running") == "Games won: Chris… Adams 1, Chris… Brown 0"


@pytest.mark.parametrize("name", ["You", "you", "YOU", "\uff39ou"])
def test_a_friend_called_you_is_never_spoken_to(name):
    tab = tab_at(WIN, 20, seats=people(name, "Raj")).play().click("history")
    assert tab.screen.texts("#result, #line p, #whose") == [
        *(f"“{name}” wins by 13", f"“{name}”’s chance", f"“{name}”’s games against Raj")
    ]
    said = " ".join([*tab.said, *tab.screen.texts("#running, #chart, .pairs, .games, .luck h4")])
    assert not re.search(r"(?i)(?<!“)\byour?\b", said)


def test_against_the_bot_a_typed_name_is_only_a_name():
    tab = tab_at(WIN, 0).click("names").give_names("you").play()
    assert tab.screen.text("#result") == "“you” wins by 13"
    assert shared_names(tab_at(WIN, 0).click("names").give_names("Me").play()) == ["Me", "Bot"]


def test_of_two_friends_named_you_neither_is_spoken_to():
    assert tab_at(WIN, seats=people("You", "You")).screen.text("#result") == "You (1) wins by 13"


@pytest.mark.parametrize(
    ("names", "shared"),
    [
        (("Christopher Adams", "Christopher Brown"), ["Christopher Adams", "Christopher Brown"]),
        (("You", "Me"), ["“You”", "Me"]),
        (("two\nlines", "שרה"), ["two lines", "\u2068שרה\u2069"]),
    ],
)
def test_shared_text_has_whole_names_each_on_its_own_line(names, shared):
    assert shared_names(tab_at(WIN, seats=people(*names))) == shared


def test_a_record_keeps_names_as_they_were_typed():
    tab = tab_at(WIN, 0).click("friend").click("names").give_names("Ana", "ana").click("roll")
    assert tab.screen.names == ["Ana (1)", "ana (2)"]
    assert tab.browser.saved["seats"] == people("Ana", "ana")


@pytest.mark.parametrize("whole", WHOLE.values(), ids=WHOLE)
def test_a_sentence_cuts_a_name_between_graphemes(whole):
    screen = tab_at(WIN, seats=people(f"Wilhelmina{whole}xyz", "Raj")).screen
    assert screen.text("#result").replace("\u2068", "").startswith(f"Wilhelmina{whole}…")


def test_a_label_that_leaves_out_part_of_a_name_offers_the_whole():
    screen = tab_at(GOALLESS, 23, seats=CHRISTOPHERS).screen
    assert screen.texts("#extra-rounds [data-name]") == ["C… A…", "C… B…"]
    assert screen.attribute('#extra-rounds [data-name="1"]', "title") == "Christopher Brown"


def test_a_translator_is_kept_from_names_and_from_nothing_else():
    # Each name is also a word of the sentences around it.
    tab = tab_at(WIN, 4, seats=people("A", "hit"))
    assert tab.screen.texts('[translate="no"]:not(select)') == [
        "A",
        "A",
        "hit",
        "A",
        "A",
        "hit",
        "A",
    ]
    tab.press("roll").run_until(lambda: tab.screen.all(".loud"))
    assert tab.screen.texts('.loud [translate="no"]') == ["A"]
    screen = tab.settle().play().screen
    parts = ("#result", "#turning-point", "#running")
    kept = [screen.texts(f'{part} [translate="no"]') for part in parts]
    assert kept == [["A"], ["A", "A"], ["A", "hit"]]
