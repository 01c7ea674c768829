"""Players' names, alone or in a sentence. A browser's translator is kept from them."""

from functools import lru_cache
from typing import Self
from unicodedata import bidirectional

from htpy import Node, bdi

from chicago.formats.record import Kind, Seats
from chicago.match import STAND_INS
from chicago.names import Pair, identity, labels, short_names, told_apart
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _

# What a player alone at a device is stored as, until they give a name.
_STAND_IN = STAND_INS[0]

# The bidirectional classes that can turn the text around them.
_TURNING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF"}
# A name's own isolates could close the one that is put around it.
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))


class Sentence(str):
    """Text that knows its own blanks, so that `with_names` can mark the names in it."""

    form: str
    names: dict[str, str]
    blanks: dict[str, object]

    def __new__(cls, form: str, names: dict[str, str], **blanks: object) -> Self:
        self = super().__new__(cls, form.format(**names, **blanks))
        self.form, self.names, self.blanks = form, names, blanks
        return self


def with_names(text: str) -> str:
    """Markup, if the text is a sentence with names in it."""
    if not isinstance(text, Sentence) or not text.names:
        return text
    names = {key: verbatim(name) for key, name in text.names.items()}
    return filled(text.form, **text.blanks, **names)


def is_you(seats: Seats, seat: int) -> bool:
    """Whether it is spoken to, and not of. Two friends at one device never are."""
    is_alone = seat == 0 and seats[1].kind is not Kind.PERSON
    return is_alone and told_apart(seats)[seat] == _STAND_IN


@lru_cache(maxsize=8)
def spoken_names(seats: Seats) -> Pair:
    """Both names as they stand in a sentence."""
    first, second = map(isolated, _as_names(seats, short_names(seats)))
    return first, second


def whole_names(seats: Seats) -> Pair:
    """For a sentence that has room for any."""
    return _as_names(seats, told_apart(seats))


def as_name(typed: str) -> str:
    """One that would read as the word "you" is put in quotes."""
    return _("“{name}”").format(name=typed) if identity(typed) == identity(_STAND_IN) else typed


def _as_names(seats: Seats, names: Pair) -> Pair:
    return names[0] if is_you(seats, 0) else as_name(names[0]), as_name(names[1])


def isolated(name: str) -> str:
    """So that it cannot turn the rest of the sentence around."""
    name = name.translate(_ISOLATES)
    return name if _TURNING.isdisjoint(map(bidirectional, name)) else f"\u2068{name}\u2069"


@cached_html(32)
def verbatim(text: str) -> Node:
    """A name in a sentence, which must be neither translated nor let turn the sentence around."""
    return bdi(translate="no")[text]


@cached_html(8)
def name_label(seats: Seats, seat: int, room: int, lines: int = 1, look: str | None = None) -> Node:
    """A seat's name in a box that may cut it, and on the narrowest phone holds `room` letters."""
    label, whole = labels(seats, room, lines)[seat], told_apart(seats)[seat]
    title = None if label == whole else whole
    return bdi(class_=look, data_name=seat, translate="no", title=title)[label]
