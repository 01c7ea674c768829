"""The `&key=value` pairs after a link's seed, which apps may escape, cut short or add to."""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl, quote, unquote

# These patterns are compiled when first used, as most visits come with no link.
# What HTML puts after an `&`, any number of times.
_ENTITY = r"(?:(?:amp|(?:#|%23)(?:0*38|x26))(?:;|%3B))*"
_ESCAPED_AGAIN = rf"(?ai)%25|(?:&|%26){_ENTITY}\w+%(?:25)*3D"
_MOST_TIMES_ESCAPED = 10
# `escape` leaves no bare `=` in a value, so an escaped `&` before a key and one is a separator.
_SEPARATOR = rf"(?ai)&{_ENTITY}|%26{_ENTITY}(?=\w+=)"
_SEPARATOR_BEFORE_A_CUT = rf"%26{_ENTITY}(?=[a-z][^=]{{0,20}}$|(?:\W|%E2%80%A6)*$)"
# `escape` writes none of these: a query or words after the link, half an escape, and bare marks.
_NOT_WRITTEN = r"(?i)[?#\s\]][^&]*|%(?![0-9a-f]{2})[0-9a-f]?"
_PUNCTUATION = "$@!\"'()*,./:;<>[\\^`{|}"


def escape(value: str) -> str:
    # A full stop is escaped too, so that one added after the link can be told apart.
    return quote(value, safe="").replace(".", "%2E")


def read_pairs(text: str, keys: Collection[str]) -> dict[str, str]:
    """The first value of each of these keys. A key that a cut has left part of has a blank one.

    >>> read_pairs("&amp;a=Zo%C3%AB&utm_source=chat&fri...", ["a", "b", "friend"])
    {'a': 'Zoë', 'friend': ''}
    """
    text = re.sub(_NOT_WRITTEN, "", _with_plain_separators(text)).rstrip(_PUNCTUATION)
    query = text.partition("&")[2].encode(errors="replace").decode()
    pairs: dict[str, str] = {}
    # The bytes that are ignored are what a cut has left of a letter.
    for key, value in parse_qsl(query, keep_blank_values=True, errors="ignore"):
        if key.lower() in keys:
            pairs.setdefault(key.lower(), value)
    if cut_key := re.fullmatch(r"([a-z]++)[^=]*", query.rpartition("&")[2]):
        pairs |= {key: "" for key in keys if key.startswith(cut_key[1]) and key not in pairs}
    return pairs


def _with_plain_separators(text: str) -> str:
    for _ in range(_MOST_TIMES_ESCAPED):
        if re.match(_ESCAPED_AGAIN, text):
            text = re.sub(r"(?i)%25|%3D", lambda escaped: unquote(escaped[0]), text)
    if text.startswith("%26"):
        text = re.sub(_SEPARATOR_BEFORE_A_CUT, "&", text)
    return re.sub(_SEPARATOR, "&", text)
