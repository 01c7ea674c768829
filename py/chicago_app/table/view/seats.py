"""Each seat's name and total, and the chance to win."""

from htpy import Node, p, span
from markupsafe import Markup, escape

from chicago.formats.record import Seats
from chicago_app.table.position import Position
from chicago_app.table.view.speaking import about
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.names import name_label, with_names
from chicago_app.ui.numbers import whole_percentage

_ROOM_FOR_A_NAME = 10


@cached_html
def seat(seats: Seats, number: int, total: int) -> Node:
    name = span(".name")[name_label(seats, number, _ROOM_FOR_A_NAME)]
    return p(f"#seat-{number}.seat", data_seat=number)[
        name, " ", span(".total", data_total=number)[total]
    ]


@cached_html
def chance(position: Position) -> Node:
    """The first seat's. Until someone has hit, it stays near a half, and is not worth showing."""
    # Enough decimal places that the smallest possible chance does not read as zero.
    exact = f"{float(position.chance):.18f}"
    to_you, of_name = _("Your chance to win: {chance}"), _("{name}’s chance to win: {chance}")
    said = about(position.seats, 0, to_you, of_name, chance=whole_percentage(position.chance))
    look = "chance" if position.has_a_hit else "chance even"
    # It is new at every roll, and an f-string is several times quicker than htpy.
    return Markup(
        f'<div id="chance" class="{look}" data-chance="{exact}"><p>{escape(with_names(said))}</p>'
        f'<div class="gauge"><div data-style="transform: scaleX({exact})"></div></div></div>'
    )
