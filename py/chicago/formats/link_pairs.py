"""The `&key=value` pairs after a link's seed, which apps may escape, cut short or add to.

`escape` writes a value with no bare punctuation but `-`, `_` and `~`, so the reader can tell what
an app has added. `read_pairs` first turns separators that were escaped, for HTML or for a URL, back
into `&` and `=`. It then drops what `escape` could not have written, and parses the rest as an
ordinary query string.
"""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl, quote, unquote

# The patterns are left as text, to be compiled on first use, as most visits come with no link.
# This one is what escaping for HTML adds after an `&`, such as `amp;`, any number of times.
_ENTITY = r"(?:(?:amp|(?:#|%23)(?:0*38|x26))(?:;|%3B))*"
# How the text starts if the whole link has been percent-encoded again.
_ESCAPED_AGAIN = rf"(?ai)%25|(?:&|%26){_ENTITY}\w+%(?:25)*3D"
_MOST_TIMES_ESCAPED = 10
# `escape` leaves no bare `=` in a value, so a `%26` before `key=` must be an escaped separator.
_SEPARATOR = rf"(?ai)&{_ENTITY}|%26{_ENTITY}(?=\w+=)"
# A last `%26` is a separator too, if a cut has left no `=` after it.
_SEPARATOR_BEFORE_A_CUT = rf"%26{_ENTITY}(?=[a-z][^=]{{0,20}}$|(?:\W|%E2%80%A6)*$)"
# What `escape` never writes: a query or words after the link, and an escape that was cut in half.
_NOT_WRITTEN = r"(?i)[?#\s\]][^&]*|%(?![0-9a-f]{2})[0-9a-f]?"
# Stripped from the end, where it belongs to the sentence around the link.
_PUNCTUATION = "$@!\"'()*,./:;<>[\\^`{|}"


def escape(value: str) -> str:
    # A full stop is escaped too, so that one added after the link can be told apart.
    return quote(value, safe="").replace(".", "%2E")


def read_pairs(text: str, keys: Collection[str]) -> dict[str, str]:
    """The first value of each of these keys. If the link is cut inside a key, its value is blank.

    >>> read_pairs("&amp;a=Zo%C3%AB&utm_source=chat&fri...", ["a", "b", "friend"])
    {'a': 'Zoë', 'friend': ''}
    """
    text = re.sub(_NOT_WRITTEN, "", _with_plain_separators(text)).rstrip(_PUNCTUATION)
    query = text.partition("&")[2].encode(errors="replace").decode()
    pairs: dict[str, str] = {}
    # A cut can leave part of a letter's UTF-8 bytes, so those are ignored.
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
