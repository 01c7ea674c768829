"""The score card: the eleven rounds, and below them the extra rounds as they come."""

from htpy import Node, div, section, span, table, td, th, tr
from markupsafe import Markup

from chicago import Roll
from chicago.rules import REGULAR_ROLLS, ROUNDS, TARGETS, TIEBREAK_TARGET
from chicago_app.table.position import Position
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import cached_html, unseen
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.names import name_label

_ROOM_FOR_A_NAME = 5


@cached_html
def card(position: Position) -> Node:
    extra = (position.turn.place if position.turn else position.last_throw.place).extra
    # A name may take two lines, until the extra rounds need that room.
    names = [
        name_label(position.seats, seat, _ROOM_FOR_A_NAME, 1 if extra else 2) for seat in (0, 1)
    ]
    rounds = table("#rounds", aria_label=_("Each player’s roll at each target"))[
        _head(pgettext("card, 5 letters", "Target"), TARGETS),
        _rows(position, names, range(REGULAR_ROLLS)),
    ]
    return div("#card.card")[
        section(".rounds", aria_label=_("Score card"), data_follows=True)[rounds],
        _extra_rounds(position, names, extra) if extra else None,
    ]


def _extra_rounds(position: Position, names: list[Markup], played: int) -> Node:
    # They line up under the eleven, so their table starts with as many columns.
    columns = max(ROUNDS, played)
    label = _("Each player’s roll in each extra round, where the target is {target}")
    return section(".rounds.extra", aria_label=_("Tiebreaker"), data_follows=True)[
        table(
            "#extra-rounds",
            aria_label=label.format(target=TIEBREAK_TARGET),
            data_style=f"--columns: {columns}",
        )[
            _head(pgettext("card, 5 letters", "Extra"), range(1, columns + 1), sign="+"),
            _rows(position, names, range(REGULAR_ROLLS, REGULAR_ROLLS + 2 * columns)),
        ]
    ]


@cached_html
def _head(corner: str, columns: range, sign: str = "") -> Node:
    """Extra rounds get a sign, as on the chart, so that their numbers are not read as targets."""
    labels = (corner, *(f"{sign}{column}" for column in columns))
    return tr[[th(scope="col")[label] for label in labels]]


def _rows(position: Position, names: list[Markup], numbers: range) -> Markup:
    """A row for each seat, with a cell for each of its rolls among `numbers`.

    The names and the rolls are HTML already, and htpy would be slow to join so many cells.
    """
    rolls, due = position.game.rolls, position.turn and position.turn.place.number

    def cell(number: int) -> str:
        if number < len(rolls):
            return _roll(number, rolls[number], position.game.is_hit(number))
        return '<td class="next"></td>' if number == due else "<td></td>"

    def row(seat: int) -> str:
        cells = "".join(map(cell, numbers[seat::2]))
        return f'<tr><th scope="row">{names[seat]}</th>{cells}</tr>'

    return Markup(row(0) + row(1))


@cached_html
def _roll(number: int, dice: Roll, hit: bool) -> Node:
    """Only a hit shows a number, as any number on the card would be read as points."""
    first, second = dice
    mark = span(".sum", aria_hidden="true")[first + second] if hit else small_dice(dice)
    spoken = unseen(f" {first} + {second}, " + (_("hit") if hit else _("miss")))
    look = "hit" if hit else "miss"
    return td(class_=look, data_roll=number, data_dice=f"{first},{second}")[mark, spoken]
