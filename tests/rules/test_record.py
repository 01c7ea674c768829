import json
import time
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from chicago.formats.record import (
    Kind,
    Record,
    Seat,
    game_of,
    new_record,
    playable,
    read_record,
    seats_for,
)
from tests.games import WIN
from tests.rules.strategies import seats, seeds
from tests.rules.support import (
    STARTED,
    YOU_AND_BOT,
    people,
    played,
    record_of,
    refused,
    typed_record,
)

YOU, BOT = YOU_AND_BOT
SEATED = (Seat(Kind.PERSON, "You"), Seat(Kind.BOT, "Bot"))
RECORD = Record(WIN["seed"], 22, STARTED, SEATED)
TIME = '"started" must be a time like 2026-12-25T20:15:00Z, not {}.'
ROLLED = '"rolled" must be a whole number from 0, not {}.'
VERSION = 'The record needs a whole number from 1 as its "version", not {}.'
SEATS = '"seats" must list two seats, not {}.'
NAME = "A name must be text, not {}."
LONG = "That name is too long. It has {} characters, and the limit is 64."
KIND = 'A seat\'s "kind" is "person" or "bot", not {}.'

FAULTS = [
    ("version", None, "bad-version", '"version" is missing.'),
    *[("version", v, "bad-version", VERSION.format(repr(v))) for v in (0, "1", 1.0, True)],
    ("version", 3, "later-version", "The record is from a later version of Chicago (format 3)."),
    ("seed", None, "bad-seed", '"seed" is missing.'),
    ("seed", 12, "bad-seed", "A seed is 32 lower-case hex digits, not 12."),
    ("seed", "abc", "bad-seed", "A seed is 32 lower-case hex digits, not 'abc'."),
    *[("rolled", n, "bad-record", ROLLED.format(repr(n))) for n in (-1, "7", 7.5, True)],
    *[
        ("started", when, "bad-record", TIME.format(repr(when)))
        for when in (1798229700, "Friday", "2026-12-25T20:15:00", "0001-01-01T00:00:00+05:00")
    ],
    *[("seats", s, "bad-record", SEATS.format(repr(s))) for s in ("ab", [], [1], [1, 2, 3])],
    ("seats", [YOU, 5], "bad-record", 'Each of the "seats" is a JSON object, not 5.'),
    ("seats", [BOT, YOU], "bad-record", 'The first of the "seats" must be a person.'),
    ("seats", [YOU, {"kind": "cat"}], "bad-record", KIND.format("'cat'")),
    ("seats", [YOU, {"kind": []}], "bad-record", KIND.format("[]")),
    ("seats", [YOU, {"kind": "bot"}], "bad-name", '"name" is missing.'),
    *[("seats", people("", n), "bad-name", NAME.format(repr(n))) for n in (5, "\ud800", "\udfff")],
    ("seats", people("x" * 65, ""), "bad-name", LONG.format("65")),
    ("seats", people("x" * 10_000, ""), "bad-name", LONG.format("10,000")),
]


def test_a_new_record_has_no_rolls():
    assert new_record(WIN["seed"], STARTED, SEATED) == Record(WIN["seed"], 0, STARTED, SEATED)


def test_a_new_record_is_checked_as_if_it_were_read():
    assert new_record(WIN["seed"], "2026-12-26T01:45:00.5+05:30", SEATED).started == STARTED
    with refused("bad-seed", "A seed is 32 lower-case hex digits, not 'abc'."):
        new_record("abc", STARTED, SEATED)
    with refused("bad-record", 'The first of the "seats" must be a person.'):
        new_record(WIN["seed"], STARTED, SEATED[::-1])


def test_a_record_is_written_as_plain_json_with_its_keys_in_order():
    assert repr(RECORD.to_json()) == repr(record_of())


def test_a_record_is_a_value():
    assert len({RECORD, typed_record(), typed_record(rolled=3)}) == 2
    assert typed_record().seats[1].kind is Kind.BOT
    for value, field in ((RECORD, "rolled"), (RECORD.seats[0], "name")):
        with pytest.raises(FrozenInstanceError):
            setattr(value, field, 1)


def test_a_record_reads_from_padded_text_as_from_a_value():
    assert read_record(json.dumps(record_of()).ljust(512)) == RECORD


def test_unknown_keys_are_ignored():
    seats = [{**YOU, "colour": "red"}, BOT]
    assert read_record(record_of(seats=seats, winner=1)) == RECORD


def test_an_upper_case_seed_is_the_same_seed():
    assert read_record(record_of(seed=WIN["seed"].upper())) == RECORD


@pytest.mark.parametrize("started", ["2026-12-25T20:15:00.987Z", "2026-12-26T01:45:00+05:30"])
def test_a_time_is_kept_in_utc_to_the_second(started):
    assert read_record(record_of(started=started)).started == STARTED


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change zone in a process")
def test_the_devices_time_zone_changes_no_record():
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "CST+6")
            time.tzset()
            assert read_record(record_of()).started == STARTED
    finally:
        time.tzset()


@pytest.mark.parametrize(("key", "value", "code", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_bad_field_is_refused_with_its_cause(key, value, code, message):
    with refused(code, message):
        read_record(record_of(**{key: value}))


def test_a_record_is_an_object():
    with refused("bad-record", "A record is a JSON object, not [1]."):
        read_record("[1]")


@pytest.mark.parametrize(
    ("text", "code", "fault"),
    [
        (" ", "not-json", "is empty"),
        (json.dumps(record_of())[:30], "not-json", "is cut short"),
        ("{\n ?", "not-json", "is not valid JSON at line 2, column 2"),
        ("9" * 5000, "too-large", "holds a number too long to read"),
        ("[" * 33, "too-deep", "is nested more than 32 levels deep"),
    ],
    ids=range(5),
)
def test_a_save_that_is_not_json_says_why(text, code, fault):
    with refused(code, f"The record {fault}."):
        read_record(text)


@pytest.mark.parametrize("rolled", [0, 7, 22])
def test_a_record_gives_its_game_so_far(rolled):
    assert game_of(typed_record(rolled=rolled)) == played(WIN["rolls"][:rolled])


@pytest.mark.parametrize("rolled", [23, 10**30])
def test_a_record_cannot_roll_past_the_end_of_its_game(rolled):
    with refused("bad-record", f'"rolled" is {rolled}, but this game ends after 22 rolls.'):
        game_of(typed_record(rolled=rolled))
    with refused("bad-record", f'"rolled" is {rolled}, but this game ends after 22 rolls.'):
        playable(record_of(rolled=rolled))


@pytest.mark.parametrize(
    ("friend", "names", "expected"),
    [
        (False, [" ", "Sam"], YOU_AND_BOT),
        (False, [" Ann ", ""], [{**YOU, "name": "Ann"}, BOT]),
        (True, ["", " "], people("Player 1", "Player 2")),
        (True, ["Ann", "🎲" * 64], people("Ann", "🎲" * 64)),
    ],
)
def test_blank_names_get_stand_ins_and_the_bot_keeps_its_own(friend, names, expected):
    assert [seat.to_json() for seat in seats_for(friend=friend, names=names)] == expected


def test_nobody_is_seated_under_a_name_that_could_not_be_read_back():
    with refused("bad-name", LONG.format("65")):
        seats_for(friend=True, names=["Ann", "x" * 65])


@given(seeds, seats)
def test_a_record_survives_being_saved_and_read(seed, seats):
    record = record_of(seed=seed, seats=seats, rolled=3)
    assert read_record(json.dumps(record)).to_json() == record
