"""Cuts text between whole graphemes, which are what a reader sees as one character.

The rules follow Unicode's UAX 29, but use `unicodedata` and a few ranges in place of its tables.
Where they differ from the standard, they keep more characters together.
"""

from collections.abc import Iterator
from itertools import islice
from unicodedata import category, combining

ELLIPSIS = "…"

_JOINER = "\u200d"
# The combining class of a virama, the mark that joins two consonants in Indic scripts.
_VIRAMA = 9

# Each string below lists ranges of code points as pairs: first, last, first, last, and so on.
# These attach to the letter before: the Thai and Lao vowel am, joiners, half-width voicing marks,
# skin tones, and the tags that spell a flag.
_TRAILING = "\u0e33\u0e33\u0eb3\u0eb3\u200c\u200d\uff9e\uff9f🏻🏿\U000e0020\U000e007f"
# These attach to the letter after: Arabic number signs and the like.
_LEADING = (
    "\u0600\u0605\u06dd\u06dd\u070f\u070f\u0890\u0891\u08e2\u08e2\u0d4e\u0d4e\U000110bd\U000110bd"
    "\U000110cd\U000110cd\U000111c2\U000111c3\U0001193f\U00011941\U00011a84\U00011a89"
    "\U00011d46\U00011d46"
)
_FLAG_HALVES = "\U0001f1e6\U0001f1ff"
_HANGUL_STARTS = "\u1100\u115f\ua960\ua97c"
_HANGUL_ENDS = "\u1160\u11ff\ud7b0\ud7fb"
_HANGUL = _HANGUL_STARTS + _HANGUL_ENDS + "\uac00\ud7a3"


def graphemes(text: str) -> Iterator[str]:
    start = 0
    for end in range(1, len(text) + 1):
        if end == len(text) or not _goes_on(text[start:end], text[end]):
            yield text[start:end]
            start = end


def cut(text: str, limit: int) -> str:
    """As many whole graphemes as fit in `limit` code points."""
    if len(text) <= limit:
        return text
    *whole, _ = graphemes(text[: limit + 1])
    return "".join(whole)


def shorten(text: str, longest: int) -> str:
    """At most `longest` graphemes, of which the last is an ellipsis if any were left out."""
    first = list(islice(graphemes(text), longest + 1))
    return text if len(first) <= longest else "".join(first[: longest - 1]).rstrip() + ELLIPSIS


def _goes_on(grapheme: str, letter: str) -> bool:
    """Whether `letter` belongs to this grapheme, rather than starting the next."""
    last = grapheme[-1]
    if (last + letter).isascii():
        return last + letter == "\r\n"
    if _trails(letter) or _is_in(_LEADING, last):
        return True
    if _is_in(_FLAG_HALVES, letter):
        return len(grapheme) == 1 and _is_in(_FLAG_HALVES, last)
    if _is_in(_HANGUL, last) and _is_in(_HANGUL, letter):
        return _is_in(_HANGUL_STARTS, last) or _is_in(_HANGUL_ENDS, letter)
    if category(letter) == "Lo":
        return _awaits_consonant(grapheme)
    return last == _JOINER and not letter.isascii()


def _awaits_consonant(grapheme: str) -> bool:
    """Whether a virama follows its last letter, so that the next consonant joins on."""
    for letter in reversed(grapheme):
        if combining(letter) == _VIRAMA:
            return True
        if not _trails(letter):
            break
    return False


def _trails(letter: str) -> bool:
    return category(letter).startswith("M") or _is_in(_TRAILING, letter)


def _is_in(ranges: str, letter: str) -> bool:
    return any(ranges[n] <= letter <= ranges[n + 1] for n in range(0, len(ranges), 2))
