import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.record import Kind, Seat, seats_for
from chicago.graphemes import graphemes
from chicago.names import identity, labels, short_names, told_apart

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SAME = [
    ("Ana", "ana"),
    ("Zoë", "ZOE\u0308"),
    ("Ana", "\uff21\uff4e\uff41"),
    ("ガ", "\uff76\uff9e"),
    ("한", "\u1112\u1161\u11ab"),
    ("Ana B", " Ana \u00a0\nB\u3000"),
    ("Ana", "\u200eA\u00adn\u200ba\u2060\u3164\U000e0041"),
    ("é", "e\u200d\u0301"),
    ("❤", "❤\ufe0f"),
    ("Strauß", "STRAUẞ"),
    ("İpek", "I\u0307PEK"),
    ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
    ("O'Neil", "O’Neil"),
]


def friends(first, second):
    return Seat(Kind.PERSON, first), Seat(Kind.PERSON, second)


@pytest.mark.parametrize(("one", "other"), SAME)
def test_one_name_however_typed_has_one_identity_and_is_numbered(one, other):
    assert identity(one) == identity(other)
    assert told_apart(friends(one, other)) == (f"{one} (1)", f"{other} (2)")


@pytest.mark.parametrize(
    "names",
    [
        *[("Ana", "Anna"), ("Ann A", "Anna"), ("Rene", "René"), ("👍🏻", "👍🏿"), (ENGLAND, WALES)],
        *[("Ak\u0131n", "Akin"), ("İlker", "Ilker"), ("Weiß", "Weiss"), ("Алёна", "Алена")],
    ],
)
def test_different_names_stay_as_they_are(names):
    assert identity(names[0]) != identity(names[1])
    assert told_apart(friends(*names)) == short_names(friends(*names)) == names


def test_a_person_named_as_the_bot_is_told_from_it():
    assert told_apart(seats_for(friend=False, names=["bot", ""])) == ("bot (1)", "Bot (2)")


def test_a_name_with_nothing_to_see_gets_a_stand_in():
    assert told_apart(friends("", "\u200b\u3164")) == ("Player 1", "Player 2")


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Christabella", "Christabel Adams"), ("Christabella", "Chris… Adams")),
        (("Christopher Adams", "Raj"), ("Christopher…", "Raj")),
        (("Christopher Adams", "Christopher Brown"), ("Chris… Adams", "Chris… Brown")),
        (("Christopher", "Christopher Brown"), ("Christopher", "Chris… Brown")),
        (("Christopher Anderson", "Christopher Andersen"), ("Chr…Anderson", "Chr…Andersen")),
        (("Christophersson", "Christopherssen"), ("Christoph…on", "Christoph…en")),
        (("Christopher Adams", "christopher adams"), ("Christo… (1)", "christo… (2)")),
        (("two\nlines", "Ana"), ("two lines", "Ana")),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_the_other(names, short):
    assert short_names(friends(*names)) == short


@pytest.mark.parametrize(
    ("names", "lines", "shown"),
    [
        (("Bartholomew", "Wilhelmina"), 1, ("Bartholomew", "Wilhelmina")),
        (("Ann", "Anna"), 1, ("Ann", "Anna")),
        (("Player 1", "Player 2"), 2, ("Player 1", "Player 2")),
        (("Player 1", "Player 2"), 1, ("Pl… 1", "Pl… 2")),
        (("Alexander", "Alexandra"), 2, ("Al…er", "Al…ra")),
        (("山田一郎", "山田二郎"), 1, ("…一郎", "…二郎")),
    ],
)
def test_a_label_is_the_whole_name_unless_its_box_would_hide_the_difference(names, lines, shown):
    assert labels(friends(*names), 5, lines) == shown


def test_long_names_that_begin_alike_become_first_names_where_those_fit():
    alike = friends("Alexandria Montgomery", "Alexander Wolfeschlegel")
    assert labels(alike, 10) == ("Alexandria", "Alexander")
    for names in (("Alex Brown", "Alexa Gray"), ("The Destroyer", "Bartholomew Jones")):
        assert labels(friends(*names), 12) == names


pieces = st.lists(st.sampled_from([*"aA ßs….(1)2\u200b\u0301🇧", "Christopher"]), max_size=8).map(
    "".join
)


@given(pieces, pieces, pieces, st.integers(5, 12))
def test_short_names_are_short_and_never_read_the_same(start, one, other, longest):
    first, second = short_names(friends(start + one, start + other), longest)
    assert identity(first) != identity(second)
    assert max(len(list(graphemes(name))) for name in (first, second)) <= longest
    first, second = labels(friends(start + one, start + other), longest - 2)
    assert identity(first) != identity(second)
