"""One reader and one writer for every address."""

import re
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.class_link import BoardLink, ClassLink
from chicago.formats.invitation import Invitation, Report
from chicago_app import route
from tests.classes import CODE
from tests.games import WIN
from tests.matches import MATCH


@pytest.mark.parametrize(
    "place",
    [
        Invitation(MATCH, "Ana", "", Report(1, 3)),
        ClassLink(CODE),
        ClassLink(CODE, 7),
        BoardLink(CODE, 30, 3, frozenset({4}), is_hidden=True),
        route.OddsLink(hides_odds=False),
        route.OddsLink(hides_odds=True),
        route.read(f"#replay={WIN['seed']}&a=Ana."),
    ],
    ids=route.write,
)
def test_a_place_is_read_as_it_was_written(place):
    found = route.read(route.write(place))
    assert (type(found), found) == (type(place), place)


@pytest.mark.parametrize(
    ("fragment", "kind"),
    [
        *((fragment, route.Home) for fragment in ("", "#", "#rules", "#oddsy", "#matches")),
        *((fragment, route.BadGameLink) for fragment in ("#replay", "#match=12", "#class=1")),
        ("#board=12", route.BadBoardLink),
    ],
)
def test_any_other_fragment_is_home_or_a_bad_link(fragment, kind):
    assert isinstance(route.read(fragment), kind)


def names_shown_early(fragment):
    """As the page reads them before Python is up, or None if it waits."""
    if not re.search(route.CLEAN_INVITATION, fragment, re.ASCII):
        return None
    pairs = dict(parse_qsl(fragment))
    return pairs.get("a", ""), pairs.get("b", "")


names = st.text(st.characters(codec="utf-8", exclude_characters="%"), max_size=20).map(str.strip)


@given(names, names, st.none() | st.just(Report(0, 0)))
def test_the_page_can_ask_who_is_here_for_any_first_invitation(sender, friend, report):
    fragment = route.write(Invitation(MATCH, sender, friend, report))
    assert names_shown_early(fragment) == (sender, friend)


@pytest.mark.parametrize(
    "pairs",
    ["&amp;a=Ana&amp;end=1", "&a=In%25C3%25A9s&end=1", "&a=Ana.", "&seen=0&played=2&from=0"],
)
def test_it_leaves_a_mangled_link_or_one_that_counts_games_to_python(pairs):
    assert names_shown_early(f"#match={MATCH}{pairs}") is None
