"""Compares names, and shows two so that they can be told apart.

Records keep names exactly as typed. `identity` says when two spellings are the same name. The rest
is for showing a game's two names: equal ones get their seats' numbers, and long ones are shortened
so that the place where they differ stays in view. Lengths count graphemes, which are what a reader
sees as one letter.
"""

from itertools import islice, zip_longest
from unicodedata import category, east_asian_width, normalize

from chicago.formats.record import Seats
from chicago.graphemes import ELLIPSIS, graphemes, shorten

Pair = tuple[str, str]

IN_A_SENTENCE = 12
# An ellipsis, the letter that differs, and another ellipsis.
_LEAST_ROOM = 3
# Names that share so many first letters are easily confused.
_ALIKE_AT_A_GLANCE = 4
_AFTER_LATIN = "\u0370"
_ARABIC = ("\u0600", "\u06ff")

# Invisible, though Unicode does not class them as controls: fillers, the empty Braille cell and
# some variation selectors.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0"
# A flag such as Scotland's is this one followed by invisible tags, so those tags must be kept.
_FLAG = "🏴"
# Keyboards differ in their quotes and hyphens. The last pair is Greek's two forms of one letter.
_TYPED_ALIKE = {"\u2018": "'", "’": "'", "“": '"', "”": '"', "\u2010": "-", "ς": "\u03c3"}


def identity(name: str) -> str:
    """Equal for one name, whatever its case, normal form, width, spacing and invisible marks."""
    # Not `casefold` or `upper`, which would take ß for ss, or the Turkish dotless i for an i.
    folded = normalize("NFKD", _visible(name)).lower()
    for typed, plain in _TYPED_ALIKE.items():
        folded = folded.replace(typed, plain)
    return normalize("NFKC", one_line(folded))


def one_line(name: str) -> str:
    return " ".join(name.split())


def told_apart(seats: Seats) -> Pair:
    """Both whole names, with their seats' numbers if they would read the same."""
    first, second = (
        seat.name if identity(seat.name) else f"Player {number}"
        for number, seat in enumerate(seats, 1)
    )
    return _numbered(first, second) if identity(first) == identity(second) else (first, second)


def short_names(seats: Seats, longest: int = IN_A_SENTENCE) -> Pair:
    """Both names in at most `longest` graphemes, from 5 up. They never read the same."""
    first, second = map(one_line, told_apart(seats))
    if not _start_alike(first, second, longest):
        return shorten(first, longest), shorten(second, longest)
    one, other = _where_they_part(first, second, longest)
    if identity(one) != identity(other):
        return one, other
    return _numbered(*(shorten(name, max(1, longest - len(" (1)"))) for name in (first, second)))


def labels(seats: Seats, room: int, lines: int = 1) -> Pair:
    """Both names, for a box that cuts each line off after the width of `room` small letters.

    They stay whole if the parts that the box shows differ, and are otherwise shortened. Two long
    names that begin alike become first names, if those fit and differ.
    """
    whole = told_apart(seats)
    widths = [_width(each) for name in whole for each in islice(graphemes(name), room)]
    longest = max(_LEAST_ROOM, round(room * len(widths) / sum(widths)))
    if _are_long_and_alike(whole, longest):
        one, other = (name.split()[0] for name in whole)
        if _fit((one, other), longest) and identity(one) != identity(other):
            return one, other
    # Where there are lines to spare, a word that does not fit takes the next.
    in_view = [[one_line(name)] if lines == 1 else name.split()[:lines] for name in whole]
    for one, other in zip_longest(*in_view, fillvalue=""):
        if identity(one) != identity(other) and not _start_alike(one, other, longest):
            return whole
    return short_names(seats, longest)


def _are_long_and_alike(names: Pair, longest: int) -> bool:
    return not _fit(names, longest) and _start_alike(*names, _ALIKE_AT_A_GLANCE + 1)


def _fit(names: Pair, longest: int) -> bool:
    return all(shorten(name, longest) == name for name in names)


def _width(grapheme: str) -> float:
    """A rough width, where a small Latin letter is 1."""
    if east_asian_width(grapheme[0]) in ("W", "F") or category(grapheme[0]) == "So":
        return 2
    if _ARABIC[0] <= grapheme[0] <= _ARABIC[1]:
        return 1
    return 1.3 if grapheme.isupper() or grapheme in "mw" or grapheme >= _AFTER_LATIN else 1


def _numbered(first: str, second: str) -> Pair:
    return f"{first} (1)", f"{second} (2)"


def _start_alike(first: str, second: str, longest: int) -> bool:
    """Whether either name, shortened, could be taken for the other."""
    return any(
        short != name and identity(other).startswith(identity(short.removesuffix(ELLIPSIS)))
        for name, other in ((first, second), (second, first))
        for short in [shorten(name, longest)]
    )


def _where_they_part(first: str, second: str, longest: int) -> Pair:
    """Shortens the start that both names share, to show where they differ: "Chris… Adams"."""
    one, other = ([g for g in graphemes(name) if _visible(g)] for name in (first, second))
    shared = 0
    while shared < min(len(one), len(other)) and identity(one[shared]) == identity(other[shared]):
        shared += 1
    room = max(2, longest - max(2, longest // 3))
    # Resume at the start of a word if possible, but keep the first letter that differs in view.
    word = max((n for n in range(shared) if one[n] == " "), default=shared)
    for start in (word, word + 1, shared):
        if not _start_alike("".join(one[start:]), "".join(other[start:]), room):
            break

    def parted(letters: list[str]) -> str:
        end = shorten("".join(letters[start:]), room)
        return shorten("".join(letters[:start]), longest - len(list(graphemes(end)))) + end

    return parted(one), parted(other)


def _visible(name: str) -> str:
    if name.isascii() and name.isprintable():
        return name
    return "".join(
        letter
        for grapheme in graphemes(name)
        for letter in grapheme
        if not _is_invisible(letter) or (grapheme[0] == _FLAG and _is_tag(letter))
    )


def _is_invisible(letter: str) -> bool:
    is_selector = "\ufe00" <= letter <= "\ufe0f" or "\U000e0100" <= letter <= "\U000e01ef"
    is_control = category(letter) in ("Cc", "Cf") and not letter.isspace()
    return is_control or is_selector or letter in _BLANKS


def _is_tag(letter: str) -> bool:
    return "\U000e0020" <= letter <= "\U000e007f"
