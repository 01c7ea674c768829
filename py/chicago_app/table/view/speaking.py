"""What the table's sentences share."""

import re
from unicodedata import category, east_asian_width

from chicago.formats.record import Seats
from chicago_app.ui.language import _
from chicago_app.ui.names import Sentence, is_you, spoken_names


def about(seats: Seats, seat: int, to_you: str, of_name: str, **blanks: object) -> Sentence:
    """One of two sentences: as said to "You", or as said of anyone with a `{name}`."""
    if is_you(seats, seat):
        return Sentence(to_you, {}, **blanks)
    return Sentence(of_name, {"name": spoken_names(seats)[seat]}, **blanks)


def width(text: str) -> int:
    """In letters. An East Asian one counts as two, and a combining mark as none."""
    spacing = [letter for letter in text if category(letter) not in ("Mn", "Cf")]
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in spacing)


def scores(seats: Seats, both: tuple[int, int]) -> list[Sentence]:
    # A name that ends in a digit gets a colon, as "Player 1 4" would read as one number. The digit
    # may be followed by U+2069, the invisible mark that closes a name's own direction of writing.
    names = (re.sub(r"[0-9]\u2069?\Z", r"\g<0>:", name) for name in spoken_names(seats))
    return [
        # Translators: a label. The name may be "You".
        Sentence(_("{name} {score}"), {"name": name}, score=score)
        for name, score in zip(names, both, strict=True)
    ]
