"""Each seat's name and total, and their chances to win."""

from htpy import Node, div, p, span

from chicago.formats.record import Seats
from chicago_app.table.position import Position
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.names import name_label, spoken_names
from chicago_app.ui.numbers import whole_percentage

_ROOM = 8
_GAUGE = div(".gauge")


@cached_html
def seat(seats: Seats, number: int, total: int) -> Node:
    name = span(".name")[name_label(seats, number, _ROOM)]
    return p(f"#seat-{number}.seat", data_seat=number)[
        name, " ", span(".total", data_total=number)[total]
    ]


@cached_html
def chance(position: Position) -> Node:
    # Enough places that the longest of long shots does not read as zero.
    exact = f"{float(position.chance):.18f}"
    first, second = map(whole_percentage, (position.chance, 1 - position.chance))
    names = spoken_names(position.seats)
    label = _("Chance to win: {first} {first_chance}, {second} {second_chance}").format(
        first=names[0], first_chance=first, second=names[1], second_chance=second
    )
    return div(id="chance", class_="chance", data_chance=exact, role="img", aria_label=label)[
        _percents(first, second), _GAUGE[div(data_style=f"transform: scaleX({exact})")]
    ]


@cached_html
def _percents(first: str, second: str) -> Node:
    return (
        span[first],
        span(".meaning")[_("chance to win")],
        span[second],
    )
