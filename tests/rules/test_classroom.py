"""A class's code, its addresses, and a pupil's record."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.classroom import Pupil, new_code, read_code, read_pupil, read_size
from chicago.errors import InputError
from chicago.formats.class_link import (
    BoardLink,
    ClassLink,
    read_board_link,
    read_class_link,
    write_board_link,
    write_class_link,
)
from chicago.formats.record import pupils_game, read_record
from tests.classes import CODE, series_of
from tests.games import SAMPLES
from tests.matches import seed_of
from tests.rules.strategies import seeds
from tests.rules.support import STARTED, record_of, refused

codes = seeds.map(new_code)
DOUBLED = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9]


@given(codes)
def test_a_code_is_six_digits_that_pass_luhns_check(code):
    digits = list(map(int, code))
    assert (len(digits), read_code(code)) == (6, code)
    assert (sum(digits[1::2]) + sum(DOUBLED[digit] for digit in digits[::2])) % 10 == 0


def test_any_five_digits_can_be_drawn():
    assert [new_code(f"{n:032x}") for n in (0, 12345, 99_999, 100_000)] == [
        *("000000", CODE, "999995", "000000")
    ]


@given(codes)
def test_every_code_with_one_digit_wrong_is_refused(code):
    typos = {code[:at] + digit + code[at + 1 :] for at in range(6) for digit in "0123456789"}
    assert len(typos) == 55
    for typo in typos - {code}:
        with refused("bad-code", f"There is no class code {typo}. Check each digit and try again."):
            read_code(typo)


@pytest.mark.parametrize("between", ["", " – ", *" -\xa0\u2212.\u200f。、・ー/\u060c\u0964"])
@pytest.mark.parametrize("zero", ["0", "\u0660", "\u06f0", "\u0966", "\u0e50", "\uff10"])
def test_a_code_may_be_typed_in_any_script_and_parted_in_any_way(zero, between):
    typed = "".join(chr(ord(zero) + int(digit)) for digit in CODE)
    assert read_code(f" {typed[:3]}{between}{typed[3:]}\n") == CODE
    assert read_pupil(f" {zero}{typed[0]}{between} ") == 1


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "A class code must have exactly 6 digits."),
        ("12345", "A class code must have exactly 6 digits."),
        ("1234555", "A class code must have exactly 6 digits."),
        ("l23455", "A class code has only digits, so it can’t have 'l' in it."),
        ("12345½", "A class code has only digits, so it can’t have '½' in it."),
    ],
)
def test_a_mistyped_code_is_refused_with_its_cause(typed, cause):
    with refused("bad-code", cause):
        read_code(typed)


@pytest.mark.parametrize("typed", ["", "0", "100", "-1", "1.5", "1 2", "seven", "9" * 5000])
def test_a_number_past_its_limit_is_refused(typed):
    for read in (read_pupil, lambda it: read_size(it, "1"), lambda it: read_size("1", it)):
        with pytest.raises(InputError, match=r"from 1 to (99|20)"):
            read(typed)


def test_the_limits_are_99_pupils_and_20_games():
    assert read_size("99", "20") == (99, 20)
    with refused("bad-class", "The number of games must be from 1 to 20."):
        read_size("99", "21")


@given(codes, st.integers(1, 99), st.integers(1, 20), st.booleans(), st.data())
def test_an_address_reads_back(code, pupils, games, is_hidden, data):
    absent = data.draw(st.frozensets(st.integers(1, pupils)))
    board = BoardLink(
        code, pupils, games, absent, is_hidden, data.draw(st.none() | st.integers(1, 11))
    )
    assert read_board_link(write_board_link(board)) == board
    for link in (ClassLink(code), ClassLink(code, pupils)):
        assert read_class_link(write_class_link(link)) == link
        assert read_board_link(write_class_link(link)) is None


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "class-link-v4.txt").read_text(encoding="utf-8").strip(),
        "#class=123455&pupil=7.",
        "#CLASS=123%20455&amp;pupil=07&utm_source=chat",
        "#class=123-455&pupil=7?fbclid=abc",
        "#class%3D123455%26pupil%3D7",
    ],
)
def test_a_pupils_link_opens_as_apps_pass_it_on(text):
    assert read_class_link(text) == ClassLink(CODE, 7)


def test_the_frozen_board_link_opens():
    text = (SAMPLES / "board-link-v4.txt").read_text(encoding="utf-8")
    assert read_board_link(text) == BoardLink(CODE, 30, 3, frozenset({4, 12}))


def test_a_pupils_save_is_an_ordinary_record_with_one_more_key():
    record = pupils_game(Pupil(CODE, 7, game=2), STARTED)
    ordinary = record_of(seed=seed_of(2, series_of(7)), rolled=0)
    assert record.to_json() == ordinary | {"pupil": {"code": CODE, "number": 7, "game": 2}}
    assert read_record(json.dumps(record.to_json())) == record
    for other in ("Ana", {"code": CODE, "number": 8, "game": 2}, {"code": 1, "number": 7}):
        assert read_record(ordinary | {"pupil": other}) == read_record(ordinary)
