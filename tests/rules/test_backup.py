import gzip
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.backup import check_size, read_backup, whole_of, write_backup
from chicago.formats.record import read_record
from chicago.formats.spreadsheet import HEADER
from tests.games import LOSS, WIN
from tests.rules.strategies import seats, seeds
from tests.rules.support import people, record_of, refused, typed_record

GAMES = [record_of(), record_of(LOSS, rolled=5, seats=people("Zoë", "🎲"))]
RECORDS = [read_record(game) for game in GAMES]
BACKUP = {"format": "chicago-dice", "version": 1, "games": GAMES}
TEXT = json.dumps(BACKUP, ensure_ascii=False, indent=2)

RESAVED = {
    **{
        f"{encoding}{' with a mark' if mark else ''}": (mark + TEXT).encode(encoding)
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
        for mark in ("", "\ufeff")
    },
    "two marks": ("\ufeff" * 2 + TEXT).encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "tabs and blank lines": f"\n\n{json.dumps(BACKUP, indent=chr(9))}\n\n".encode(),
    "one line": json.dumps(BACKUP, separators=(",", ":")).encode(),
    "sorted keys": json.dumps(BACKUP, sort_keys=True).encode(),
    "upper-case hex": TEXT.replace(WIN["seed"], WIN["seed"].upper()).encode(),
    "unknown keys": json.dumps({"note": [1], **BACKUP}).encode(),
}

LACKS_FORMAT = 'it is JSON, but lacks "format": "chicago-dice"'
OTHER_FILES = [
    (b"PK\x03\x04\x14\x00", "it is not text"),
    (gzip.compress(TEXT.encode(), mtime=0), "it is not text"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is not text"),
    (b"\xff\xd8\xff\xe0\0\x10JFIF", "it is not text"),
    (b"\0\0\0\x18ftypheic\0\0\0\0mif1", "it is not text"),
    (b"%PDF-1.7\n" + b"<< [" * 40, "it is not JSON, and begins '%PDF-1.7\\n<< [<< [<< '"),
    (b"\x7fELF\2\1\1\0\0\0\xff", "it is not text"),
    (bytes(range(128, 256)), "it is not text"),
    (
        "Zoë’s shopping list, again".encode("cp1252"),
        "it is not JSON, and begins 'Zo\ufffds shopping list, '",
    ),
    (HEADER.encode(), "it is the CSV of rolls; choose the .json file"),
    (b"\n<!doctype html><html lang=en>", "it is not JSON, and begins '<!doctype html><html'"),
    (b'["format"]', LACKS_FORMAT),
    (json.dumps(record_of()).encode(), LACKS_FORMAT),
    (b'{"format": "yahtzee"}', "its \"format\" is 'yahtzee'"),
    (b'{"format": "chicago-dice", "version": 1, "games": {}}', 'it has no list of "games"'),
]


def records_in(data):
    return [read_record(game) for game in read_backup(data)]


def file_with(**changes):
    return json.dumps({**BACKUP, **changes}).encode()


def test_a_backup_is_plain_json_with_a_readable_game_on_each_line():
    text = write_backup(RECORDS)
    assert json.loads(text) == BACKUP
    assert [json.loads(line.rstrip(",")) for line in text.splitlines()[1:-1]] == GAMES
    assert "Zoë" in text


def test_an_empty_history_makes_a_backup_too():
    assert read_backup(write_backup([]).encode()) == []


@pytest.mark.parametrize("form", RESAVED)
def test_a_backup_saved_again_by_an_editor_reads_the_same(form):
    assert records_in(RESAVED[form]) == RECORDS


@pytest.mark.parametrize(("data", "reason"), OTHER_FILES, ids=range(len(OTHER_FILES)))
def test_any_other_file_is_refused_with_its_cause(data, reason):
    with refused("not-a-backup", f"The file is not a Chicago backup: {reason}."):
        read_backup(data)


@pytest.mark.parametrize(("mark", "byte"), [(b"", 4), (b"\xef\xbb\xbf", 7)])
def test_a_file_in_a_legacy_encoding_is_refused_and_not_guessed_at(mark, byte):
    cure = "If it is a backup, save it again as UTF-8."
    with refused("not-text", f"The file is not UTF-8 or UTF-16 text (see byte {byte}). {cure}"):
        read_backup(mark + '["Zoë"]'.encode("cp1252"))


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\r\n"])
def test_an_empty_file_says_so(data):
    with refused("not-json", "The file is empty."):
        read_backup(data)


def test_a_backup_that_stops_at_any_byte_is_said_to_be_cut_short():
    text = write_backup(RECORDS).rstrip()
    for data in (text.encode(), text.encode("utf-16"), file_with()):
        for end in range(4, len(data)):
            with refused("not-json", "The file is cut short."):
                read_backup(data[:end])


def test_a_backup_from_a_later_version_says_so():
    with refused("later-version", "The backup is from a later version of Chicago (format 2)."):
        read_backup(file_with(version=2))


def test_a_backup_needs_a_version():
    with refused("bad-version", 'The backup has no "version".'):
        read_backup(file_with(version=None))
    with refused("bad-version", 'The backup needs a whole number from 1 as its "version", not 0.'):
        read_backup(file_with(version=0))


def test_a_bad_game_is_passed_on_for_its_own_error():
    assert read_backup(file_with(games=[5, {"version": 9}])) == ["5", '{"version":9}']


def test_a_backup_stops_at_50_megabytes():
    check_size(50_000_000)
    with refused("too-large", "The file is over 50 MB, the limit for a backup."):
        read_backup(bytes(50_000_001))


@pytest.mark.parametrize(
    ("data", "code", "fault"),
    [
        (b"[" * 100_000, "too-deep", "is nested more than 32 levels deep"),
        (("[" * 33).encode("utf-16"), "too-deep", "is nested more than 32 levels deep"),
        (b"[" + b"9" * 5000 + b"]", "too-large", "holds a number too long to read"),
        (b'{"a": 1\r\n "b"', "not-json", "is not valid JSON at line 2, column 2"),
        (
            b"{\\rtf1\\ansi",
            "not-a-backup",
            "is not a Chicago backup: it is rich text; save it as plain text",
        ),
    ],
    ids=range(5),
)
def test_a_fault_in_the_json_is_named(data, code, fault):
    with refused(code, f"The file {fault}."):
        read_backup(data)


def test_a_backup_stops_at_100000_games():
    with refused("too-large", "The backup holds 100,001 games, and the limit is 100,000."):
        read_backup(file_with(games=[0] * 100_001))
    assert len(read_backup(file_with(games=[0] * 100_000))) == 100_000


@given(st.lists(st.tuples(seeds, seats, st.integers(0, 22)), max_size=3))
def test_any_history_comes_back_from_its_backup(games):
    records = [typed_record(seed=seed, seats=two, rolled=rolled) for seed, two, rolled in games]
    assert records_in(write_backup(records).encode()) == records


@pytest.mark.parametrize("quotes", ["“”", "„“", "««", "””"])
def test_a_backup_whose_quotes_were_curled_is_said_to_have_been_edited(quotes):
    curled = re.sub('"([^"]*)"', rf"{quotes[0]}\1{quotes[1]}", TEXT)
    said = "The file has been edited: line 2 has curled quotes. Use the original."
    with refused("not-json", said):
        read_backup(curled.encode())


@pytest.mark.parametrize("settings", [7, ["name"], {"name": ["Ana"]}])
def test_settings_that_are_not_texts_are_ignored(settings):
    backup = whole_of(json.dumps({**BACKUP, "settings": settings}).encode())
    assert (backup.contents.games, backup.settings) == (GAMES, {})
