"""The one step that cleans every link, which apps may escape, cut short or add to.

A link is `#kind=HEAD`, then `&key=value` pairs. `escape` writes a value with no bare punctuation
but `-`, `_` and `~`, so the reader can tell what an app has added. `find_link` picks a link out of
the text around it. `read_pairs` turns separators that were escaped, for HTML or for a URL, back
into `&` and `=`. It then drops what `escape` could not have written, and parses the rest as an
ordinary query string. Words may still cling to the last value, so `number_in` and `flag_in` read
only a value's start.
"""

import re
from collections.abc import Collection
from typing import NamedTuple
from unicodedata import category, normalize
from urllib.parse import quote, unquote, unquote_plus

from chicago.errors import InputError

# The patterns are left as text, to be compiled on first use, as most visits come with no link.
# A kind is followed by `=`, or by the end of its word. The `#` and `=` may have been escaped.
_START = r"(?ai)(?:^|[#&]|%(?:25)*23)({kinds})(?:=|%(?:25)*3d|(?![a-z])|(?=https?:))"
# A link ends where a second one starts. The `#` in `&#38;`, which is HTML for `&`, starts none.
_SECOND_LINK = r"(?i)#(?!0*38;|x26;)|https?://"
_FIRST_SEPARATOR = r"&|%(?:25)*26|\Z"
# What escaping for HTML adds after an `&`, such as `amp;`, any number of times.
_ENTITY = r"(?:(?:amp|(?:#|%23)(?:0*38|x26))(?:;|%3B))*"
# How the pairs start if the whole link has been percent-encoded again.
_ESCAPED_AGAIN = rf"(?ai)%25|(?:&|%26){_ENTITY}\w+%(?:25)*3D"
# How a value starts if an app has escaped only the `%` of each escape: the first is then that of a
# space, a mark or a letter outside ASCII. A name such as "100%FAN" does not match.
_VALUE_ESCAPED_AGAIN = r"[^%]*%25(?:[0-2][0-9A-F]|[357][A-F]|[46]0|[C-F][0-9A-F]%25[89AB])"
_MOST_TIMES_ESCAPED = 10
# `escape` leaves no bare `=` in a value, so a `%26` before `key=` must be an escaped separator.
_SEPARATOR = rf"(?ai)&{_ENTITY}|%26{_ENTITY}(?=\w+=)"
# A last `%26` is a separator too, if a cut has left no `=` after it.
_SEPARATOR_BEFORE_A_CUT = rf"%26{_ENTITY}(?=[a-z][^=]{{0,20}}$|(?:\W|%E2%80%A6)*$)"
# What `escape` never writes: a query or words after the link, and an escape that was cut in half.
_NOT_WRITTEN = r"(?i)[?#\s\]][^&]*|%(?![0-9a-f]{2})[0-9a-f]?"
# Stripped from the end, where it belongs to the sentence around the link.
_PUNCTUATION = "$@!\"'()*,./:;<>[\\^`{|}"
# A name may hold any text, even that of another pair.
_NAME_PAIR = r"&[ab]=[\w%+.~-]*"
# A number is unclear if it goes on like 3.5 or 7-8, or if more digits follow it with no word.
_CLEAR_END = r"(?![.,-]\d|\W+\d[\W\d]*$)"

# The forms that `number_in` can look for.
ONE_NUMBER = rf"\d++{_CLEAR_END}"
LIST_OF_NUMBERS = rf"\d++(?:[-,]\d++)*+(?![-,][A-Za-z]){_CLEAR_END}"
SIX_DIGITS = r"\d(?:\W{0,3}\d){5}(?!\d)"


class Link(NamedTuple):
    """`#class=123455&pupil=7` has the kind "class", the head "123455" and the rest "&pupil=7"."""

    kind: str
    head: str
    rest: str

    def pairs(self, *keys: str) -> dict[str, str]:
        """As `read_pairs`. It refuses the link if one of these pairs is there, but too mangled."""
        pairs = read_pairs(self.rest, keys)
        others = _decoded(re.sub(_NAME_PAIR, "", _with_plain_separators(self.rest)))
        visible = "".join(each for each in self.head + others if category(each) != "Cf")
        # Other sites' tracking has keys of one letter, and values that are not numbers.
        for key in re.findall(r"(?<![a-z_])([a-z]{2,}) *= *\d", normalize("NFKC", visible).lower()):
            if key in keys and key not in pairs:
                raise unreadable(key)
        return pairs


def escape(value: str) -> str:
    # A full stop is escaped too, so that one added after the link can be told apart.
    escaped = quote(value, safe="").replace(".", "%2E")
    # A typed "%20" would look like a space that was escaped twice, unless its 2 is escaped too.
    return re.sub("(?<=%25)[0-9A-F](?=[0-9A-F])", lambda digit: f"%{ord(digit[0]):X}", escaped)


def find_link(text: str, *kinds: str) -> Link | None:
    """The first link of any of these kinds."""
    if not (start := re.search(_START.format(kinds="|".join(kinds)), text)):
        return None
    body = re.split(_SECOND_LINK, text[start.end() :], maxsplit=1)[0]
    head = re.split(_FIRST_SEPARATOR, body, maxsplit=1)[0]
    return Link(start[1].lower(), _decoded(head), body[len(head) :])


def read_pairs(text: str, keys: Collection[str]) -> dict[str, str]:
    """The first value of each of these keys. If the link is cut inside a key, its value is blank.

    >>> read_pairs("&amp;a=Zo%C3%AB&utm_source=chat&fri...", ["a", "b", "friend"])
    {'a': 'Zoë', 'friend': ''}
    """
    text = re.sub(_NOT_WRITTEN, "", _with_plain_separators(text)).rstrip(_PUNCTUATION)
    written = text.split("&")[1:]
    pairs: dict[str, str] = {}
    for key, _, value in (pair.partition("=") for pair in written):
        if key.lower() in keys:
            pairs.setdefault(key.lower(), _decoded(value))
    for cut_key in filter(None, (re.fullmatch(r"([a-z]++)[^=]*", pair) for pair in written)):
        pairs |= {key: "" for key in keys if key.startswith(cut_key[1]) and key not in pairs}
    return pairs


def number_in(value: str, form: str = ONE_NUMBER) -> str:
    """Without any text that clings to it. If it does not start in this form, it is left whole.

    >>> number_in("3’s game"), number_in("3.5"), number_in("4-12。", LIST_OF_NUMBERS)
    ('3', '3.5', '4-12')
    """
    found = re.match(form, value.lstrip())
    return found[0] if found else value


def flag_in(pairs: dict[str, str], key: str) -> bool | None:
    """For a value that is 1 or 0. None if the key is not there, or a cut has taken its value."""
    value = pairs.get(key, "")
    if re.match(r"[01](?!\d)", value):
        return value[0] == "1"
    if re.match(r"\s*\d|[A-Za-z]|-\w", value):
        raise unreadable(key)
    return None


def unreadable(key: str) -> InputError:
    return InputError(
        "bad-link", "This link is cut short or damaged: its “{key}” cannot be read.", key=key
    )


def _with_plain_separators(text: str) -> str:
    for _ in range(_MOST_TIMES_ESCAPED):
        if re.match(_ESCAPED_AGAIN, text):
            text = re.sub(r"(?i)%25|%3D", lambda escaped: unquote(escaped[0]), text)
    if text.startswith("%26"):
        text = re.sub(_SEPARATOR_BEFORE_A_CUT, "&", text)
    return re.sub(_SEPARATOR, "&", text)


def _decoded(value: str) -> str:
    for _ in range(_MOST_TIMES_ESCAPED):
        if re.match(_VALUE_ESCAPED_AGAIN, value):
            value = value.replace("%25", "%")
    # A cut can leave part of a letter's UTF-8 bytes, so those are ignored.
    return unquote_plus(value.encode(errors="replace").decode(), errors="ignore")
