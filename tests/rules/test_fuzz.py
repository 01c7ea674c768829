"""Whatever a reader is given, it returns a sound value or names what is wrong.

Pure noise seldom gets past the first check, so most inputs are good ones with some damage.
"""

import json

from hypothesis import given
from hypothesis import strategies as st

from chicago.errors import InputError
from chicago.formats.backup import read_backup
from chicago.formats.link import read_link
from chicago.formats.record import playable, read_record
from chicago.statistics.figures import figures_of
from tests.games import SAMPLES, WIN
from tests.rules.support import record_of

SAVE, MATCH_SAVE, BACKUP, LINK, SUMMARIES = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("save-v1.json", "save-v2.json", "backup-v1.json", "link-v1.txt", "summary-v1.txt")
)
RECORD_CODES = {
    "not-json",
    "too-deep",
    "too-large",
    "bad-record",
    "bad-seed",
    "bad-name",
    "bad-version",
    "later-version",
}
BACKUP_CODES = RECORD_CODES | {"not-a-backup", "not-text"}
PIECES = [
    *'"\\[]{},:%&#=-+.TZ09af \n\0\ud800\ufeff',
    *["\\ud800", "%ED%A0%80", "1e999", "NaN", "null", "9" * 5000, "[" * 5000, "&a=", "#replay="],
]

letters = st.text(st.characters(exclude_categories=[]), max_size=70)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 30) | st.floats() | letters,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(letters, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spliced(draw, good):
    """Text, or bytes, with a few short stretches cut out or replaced."""
    text = isinstance(good, str)
    pieces = st.sampled_from(PIECES) | letters if text else st.binary(max_size=3)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(good)))
        good = good[:at] + draw(pieces) + good[at + draw(st.sampled_from([0, 1, 2, 10**6])) :]
    return good


@st.composite
def damaged(draw, good):
    """A JSON value with one part, at any depth, changed or missing."""
    if good and isinstance(good, dict | list) and draw(st.integers(0, 7)) < 7:
        key = draw(st.sampled_from(list(good) if isinstance(good, dict) else range(len(good))))
        changed = good.copy()
        if draw(st.integers(0, 7)) < 7:
            changed[key] = draw(damaged(good[key]))
        else:
            del changed[key]
        return changed
    return draw(spliced(good) | values if isinstance(good, str) else values)


def encoded(text, encoding):
    return text.encode(encoding, errors="surrogatepass")


files = st.one_of(
    st.builds(
        encoded,
        spliced(BACKUP) | damaged(json.loads(BACKUP)).map(json.dumps),
        st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
    ),
    spliced(BACKUP.encode()),
    spliced(BACKUP.encode("utf-16")),
    st.binary(),
)


def read(reader, given_input, codes):
    """The reader's value, or None once its error has been checked."""
    try:
        return reader(given_input)
    except InputError as error:
        check_error(error.code, error.message, codes)
        return None


def check_error(code, message, codes):
    assert code in codes
    assert message.endswith(".")
    assert len(message.encode()) < 400


def check_record(record):
    """What was let in can be written as UTF-8, and reads the same again."""
    if record is not None:
        text = json.dumps(record.to_json(), ensure_ascii=False)
        assert read_record(text.encode().decode()) == record


@given(damaged(record_of()) | spliced(SAVE))
def test_any_record_is_read_or_refused(value):
    check_record(read(read_record, value, RECORD_CODES))


@given(spliced(LINK) | letters.map(f"#replay={WIN['seed']}&a=".__add__) | letters)
def test_any_link_is_read_or_refused(link):
    check_record(read(read_link, link, {"bad-link"}))


@given(files)
def test_any_file_is_read_or_refused(data):
    for game in read(read_backup, data, BACKUP_CODES) or []:
        check_record(read(read_record, game, RECORD_CODES))


@given(damaged(json.loads(MATCH_SAVE)))
def test_any_record_of_a_match_is_read_or_refused(value):
    check_record(read(playable, value, RECORD_CODES))


@given(damaged(SUMMARIES.splitlines()).filter(lambda value: isinstance(value, list)))
def test_any_summaries_are_counted_or_left_out(summaries):
    figures = figures_of(summaries)
    assert figures.finished + figures.unfinished + len(figures.unreadable) == len(summaries)
