"""Each seat's name and total, and their chances to win."""

from htpy import Node, p, span
from markupsafe import Markup, escape

from chicago.formats.record import Seats
from chicago_app.table.position import Position
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.names import name_label, spoken_names
from chicago_app.ui.numbers import whole_percentage

_ROOM_FOR_A_NAME = 8


@cached_html
def seat(seats: Seats, number: int, total: int) -> Node:
    name = span(".name")[name_label(seats, number, _ROOM_FOR_A_NAME)]
    return p(f"#seat-{number}.seat", data_seat=number)[
        name, " ", span(".total", data_total=number)[total]
    ]


@cached_html
def chance(position: Position) -> Node:
    # Enough decimal places that the smallest possible chance does not read as zero.
    exact = f"{float(position.chance):.18f}"
    first, second = map(whole_percentage, (position.chance, 1 - position.chance))
    names = spoken_names(position.seats)
    label = _("Chance to win: {first} {first_chance}, {second} {second_chance}").format(
        first=names[0], first_chance=first, second=names[1], second_chance=second
    )
    meaning = _("chance to win")
    # It is new at every roll, and an f-string is several times quicker than htpy.
    return Markup(
        f'<div id="chance" class="chance" data-chance="{exact}"'
        f' role="img" aria-label="{escape(label)}">'
        f"<span>{escape(first)}</span>"
        f'<span class="meaning">{escape(meaning)}</span>'
        f"<span>{escape(second)}</span>"
        f'<div class="gauge"><div data-style="transform: scaleX({exact})"></div></div>'
        "</div>"
    )
