"""The score card: the eleven rounds, and below them the extra rounds as they come."""

from functools import cache

from htpy import Element, Node, div, section, span, table, td, th, tr
from markupsafe import Markup

from chicago import Roll
from chicago.formats.record import Seats
from chicago.rules import REGULAR_ROLLS, ROUNDS, TARGETS, TIEBREAK_TARGET
from chicago_app.table.position import Position
from chicago_app.ui.html import cached_html, unseen
from chicago_app.ui.language import _, cached, pgettext
from chicago_app.ui.names import name_label

_ROOM = 5
# Made once, as attributes are most of what it costs to draw a roll.
_CARD = div("#card.card")
_SUM, _PARTS = span(".sum"), span(".parts")


@cached_html
def card(position: Position) -> Node:
    extra = (position.turn.place if position.turn else position.last_throw.place).extra
    # Extra rounds can take the room of a name's second line.
    heads = _row_heads(position.seats, lines=1 if extra else 2)
    pane, rounds = _pane(_("Score card"), _("Each seat’s roll at each target"))
    return _CARD[
        pane[
            rounds[
                _head(pgettext("card, 5 letters", "Target"), TARGETS),
                _rows(position, heads, range(REGULAR_ROLLS)),
            ]
        ],
        _extra_rounds(position, heads, extra) if extra else None,
    ]


@cache
def _pane(name: str, description: str) -> tuple[Element, Element]:
    pane = section(".rounds", aria_label=name, data_follows=True)
    return pane, table("#rounds", aria_label=description)


def _extra_rounds(position: Position, heads: tuple[Markup, ...], played: int) -> Node:
    # They line up under the eleven, so their table starts with as many columns.
    columns = max(ROUNDS, played)
    label = _("Each seat’s roll in each round of the tiebreaker, aiming at {target}")
    return section(".rounds.extra", aria_label=_("Tiebreaker"), data_follows=True)[
        table(
            "#extra-rounds",
            aria_label=label.format(target=TIEBREAK_TARGET),
            data_style=f"--columns: {columns}",
        )[
            _head(pgettext("card, 5 letters", "Tie"), range(1, columns + 1)),
            _rows(position, heads, range(REGULAR_ROLLS, REGULAR_ROLLS + 2 * columns)),
        ]
    ]


@cached_html
def _head(corner: str, columns: range) -> Node:
    return tr[[th(scope="col")[label] for label in (corner, *columns)]]


def _rows(position: Position, heads: tuple[Markup, ...], numbers: range) -> Markup:
    rolls, due = position.game.rolls, position.turn and position.turn.place.number

    def cell(number: int) -> Markup:
        if number < len(rolls):
            return _roll(number, rolls[number], position.game.is_hit(number))
        return _blank(number == due)

    rows = (_row(heads[seat], Markup("".join(map(cell, numbers[seat::2])))) for seat in (0, 1))
    return Markup("".join(rows))


@cached_html
def _row(head: Markup, cells: Markup) -> Node:
    return tr[head, cells]


@cached
def _row_heads(seats: Seats, lines: int) -> tuple[Markup, ...]:
    return tuple(Markup(th(scope="row")[name_label(seats, n, _ROOM, lines)]) for n in (0, 1))


@cached_html
def _blank(is_next: bool) -> Node:
    return td(class_="next" if is_next else None)


@cached_html
def _roll(number: int, dice: Roll, hit: bool) -> Node:
    cell = td(data_roll=number, data_dice=f"{dice[0]},{dice[1]}", class_="hit" if hit else None)
    return cell[_sum(dice, hit)]


@cached_html
def _sum(dice: Roll, hit: bool) -> Node:
    return (
        _SUM[str(sum(dice))],
        " ",
        _PARTS[f"{dice[0]}+{dice[1]}"],
        unseen(", " + (_("hit") if hit else _("miss"))),
    )
