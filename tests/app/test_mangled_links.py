"""Whatever a chat app may do to one kind of link, it may do to any."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.class_link import BoardLink, ClassLink
from chicago.formats.invitation import Invitation, Report
from chicago.formats.link import write_link
from chicago.formats.record import seats_for
from chicago_app import route
from tests.classes import CODE
from tests.matches import MATCH
from tests.rules.strategies import seeds
from tests.rules.support import typed_record
from tests.rules.test_link import ADDED, MARKS, REWRITES, SITE, in_a_browser, linked_names, marks
from tools.pretend.browser import Browser

BOARD = f"#board={CODE}&pupils=30&games=3"
CLINGING = ["’s game", "\uff0c好玩", "好玩", "🎲", " is fun", "</a>", '">here', "%E2%80%8E"]
CLINGING += ["?s=20", " 3pm", "\uff0c3班看这里", "(2人)", "。10分钟", ", see you"]
# These leave the separators as they are.
OTHER_REWRITES = {
    "only % encoded again": lambda link: link.replace("%", "%25"),
    "# encoded": lambda link: link.replace("#", "%23", 1),
    "pasted twice": lambda link: link + link,
    "pasted twice with its address": lambda link: link + SITE + link,
    "in Markdown": lambda link: f"{link}]({SITE}{link})",
}


def replay_of(first, second, friend):
    record = replace(typed_record(), seats=seats_for(friend=friend, names=[first, second]))
    return route.read(write_link(record))


links = st.one_of(
    st.builds(replay_of, linked_names, linked_names, st.booleans()),
    st.builds(Invitation, seeds),
    st.builds(
        Invitation, seeds, linked_names, linked_names, st.sampled_from([None, Report(1, 3, 2)])
    ),
    st.builds(
        ClassLink, st.just(CODE), st.none() | st.integers(1, 99), st.none() | st.integers(1, 20)
    ),
    st.builds(
        BoardLink,
        st.just(CODE),
        st.integers(12, 99),
        st.integers(1, 20),
        st.frozensets(st.integers(1, 12)),
        st.booleans(),
        st.none() | st.integers(1, 11),
        st.none() | st.integers(1, 10),
        st.booleans(),
        st.just(()) | st.tuples(*[st.integers(0, 30)] * 11),
    ),
    st.builds(route.OddsLink, st.booleans()),
)


def opened(fragment):
    place = route.read(fragment)
    return type(place), place.record if isinstance(place, route.ReplayLink) else place


@pytest.mark.parametrize("rewrite", REWRITES | OTHER_REWRITES)
@given(links, st.sampled_from(["", *ADDED, *MARKS, *CLINGING]) | marks)
def test_every_kind_of_link_opens_the_same_however_it_is_mangled(rewrite, place, added):
    clean = route.write(place)
    mangled = (REWRITES | OTHER_REWRITES)[rewrite](clean) + added
    assert opened(mangled) == opened(in_a_browser(mangled)) == opened(clean)
    assert opened(clean)[0] is type(place)


@pytest.mark.parametrize(
    "fragment",
    [
        *(f"{BOARD}&absent={value}" for value in ("", "x", "4-x", "4-x-12", "4-31", "0", "4;12")),
        *(f"{BOARD}&round={value}" for value in ("", "all", "0", "12", "3.5", "-1")),
        *(f"{BOARD}&hidden={value}" for value in ("", "yes", "2", "10")),
        *(f"{BOARD}{lost}hidden=1" for lost in ("?", " ", "\\u0026")),
        *(f"#class={CODE}&pupil={value}" for value in ("", "x", "0", "7-8")),
        *("#odds&hidden=true", "#odds&hid", "#odds?hidden=1", f"#class={CODE}?pupil=7"),
        *(f"{BOARD}{tail}" for tail in ("%26hidden%3D1", "&hidden%20=1", "?HIDDEN=1", "&hid&x=y")),
        *(f"{BOARD}{tail}" for tail in ("\uff06hidden\uff1d1", "&hid\u00adden=1")),
        f"{BOARD}&absent=4%26round%3D3",
        f"#match={MATCH}?played=3&from=1",
    ],
)
def test_a_value_that_cannot_be_read_is_refused_and_never_dropped(fragment):
    tab = Browser().open(fragment)
    assert (len(tab.screen.alerts), tab.screen.all("#dialogs dialog, #who *")) == (1, [])


@pytest.mark.parametrize("words", [",see you", "-thanks", "and more"])
@pytest.mark.parametrize("link", [f"#class={CODE}", f"#class={CODE}&pupil=7", f"{BOARD}&round=3"])
def test_words_may_run_straight_on_from_a_number(link, words):
    assert route.read(in_a_browser(link + words)) == route.read(link)


@pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)
def test_a_board_never_shows_its_results_while_a_letter_of_hidden_is_left(rewrite):
    link = rewrite(f"{BOARD}&hidden=1")
    for end in range(link.index("hidden") + 1, len(link)):
        assert isinstance(route.read(link[:end]), route.BadBoardLink), link[:end]


def test_the_page_keeps_the_results_hidden_behind_a_bracket_from_a_chinese_sentence():
    tab = Browser().open(f"{BOARD}&absent=4-12&hidden=1{quote(chr(0xFF09))}")
    assert tab.screen.html == Browser().open(f"{BOARD}&absent=4-12&hidden=1").screen.html
    assert (len(tab.screen.dialogs), tab.screen.all("[data-totals]")) == (1, [])
