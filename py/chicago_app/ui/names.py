"""Players' names, alone or in a sentence.

A player who gives no name is stored under an English stand-in, such as "You" or "Friend", which is
translated when it is shown. Every name is drawn in a `<bdi translate="no">`, so that a browser does
not translate it, and so that a right-to-left name does not reorder the words around it.
"""

from dataclasses import replace
from typing import Self

from htpy import Node, bdi
from markupsafe import Markup

from chicago.formats.record import Kind, Seats, given_names
from chicago.names import IN_A_SENTENCE, Pair, identity, labels, one_line, short_names, told_apart
from chicago_app.ui.direction import isolated
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, cached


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
    """A `Sentence` as HTML, with each name in its `<bdi>`. Other text comes back as it is."""
    if not isinstance(text, Sentence) or not text.names:
        return text
    names = {key: verbatim(name) for key, name in text.names.items()}
    return filled(text.form, **text.blanks, **names)


def is_you(seats: Seats, seat: int) -> bool:
    """Whether sentences call this seat "you". With two people at one device, they use names."""
    is_alone = seat == 0 and seats[1].kind is not Kind.PERSON
    return is_alone and not given_names(seats)[0] and seats[0].name == "You"


def as_read(seats: Seats) -> Seats:
    """The seats, with any stand-in name put into the reader's language."""
    first, second = (replace(seats[seat], name=_in_own_words(seats, seat)) for seat in (0, 1))
    return first, replace(second, name=as_name(second.name)) if is_you(seats, 0) else second


def _in_own_words(seats: Seats, seat: int) -> str:
    if identity(given := given_names(seats)[seat]):
        return given
    match seats[seat].name:
        case "You":
            return _you()
        case "Friend":
            # Translators: the name of a friend elsewhere who has given none. It fills any {name}.
            return _("Friend")
        case "Player":
            # Translators: the name in a replay of someone who gave none. It fills any {name}.
            return _("Player")
        case "Bot":
            # Translators: the bot's name. It fills any {name}, and a box of 5 letters.
            return _("Bot")
    # Translators: it must fit a box of 8 letters, and two lines of 6.
    return _("Player {number}").format(number=seat + 1)


def _you() -> str:
    # Translators: a label beside the player's own score. No sentence has it for a {name}.
    return _("You")


@cached
def spoken_names(seats: Seats) -> Pair:
    """Both names as they stand in a sentence."""
    first, second = map(isolated, _as_names(seats, _short_or_first(as_read(seats))))
    return first, second


def _short_or_first(seats: Seats) -> Pair:
    """A first name reads better than a name cut short, unless it is as brief as "Dr" or "The"."""
    short, whole = short_names(seats), told_apart(seats)
    firsts = [name.split()[0] for name in whole]
    if identity(firsts[0]) == identity(firsts[1]):
        return short
    one, other = (
        first if cut != one_line(name) and IN_A_SENTENCE / 2 <= len(first) <= IN_A_SENTENCE else cut
        for cut, name, first in zip(short, whole, firsts, strict=True)
    )
    return one, other


def whole_names(seats: Seats) -> Pair:
    """Both names uncut, for a sentence that has room for them."""
    return _as_names(seats, told_apart(as_read(seats)))


def as_name(typed: str) -> str:
    """Puts a name in quotes if it would otherwise read as the word "you"."""
    return _("“{name}”").format(name=typed) if identity(typed) == identity(_you()) else typed


def _as_names(seats: Seats, names: Pair) -> Pair:
    return names[0] if is_you(seats, 0) else as_name(names[0]), as_name(names[1])


def verbatim(text: str) -> Markup:
    """A name as HTML, for use in a sentence."""
    return Markup(bdi(translate="no")[text])


@cached_html
def name_label(seats: Seats, seat: int, room: int, lines: int = 1) -> Node:
    """A seat's name, for a box that holds `room` letters a line on the narrowest phone."""
    label, whole = labels(as_read(seats), room, lines)[seat], told_apart(as_read(seats))[seat]
    title = None if label == whole else whole
    return bdi(data_name=seat, translate="no", title=title)[label]
