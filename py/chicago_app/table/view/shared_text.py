"""A result, as a player pastes it to a friend."""

from dataclasses import replace

from chicago.commentary import Ending
from chicago.formats.link import write_link
from chicago.names import one_line
from chicago.rules import ROUNDS
from chicago_app.table.position import Position
from chicago_app.ui.direction import for_pasting, isolated
from chicago_app.ui.language import _
from chicago_app.ui.names import is_you, whole_names

_MISS = "⬜"
# For each seat. The second's is the colour of its dice.
_HITS = "🟥🟦"


def shared_text(position: Position, ending: Ending, address: str) -> str:
    """Who won, a row of squares for each seat, and the link to the replay."""
    first, second = position.seats
    if is_you(position.seats, 0):
        first = replace(first, name=_("Me"))
    names = [isolated(one_line(name)) for name in whole_names((first, second))]
    lines = (
        _result(position, ending, names[ending.winner]),
        *(_row(position, ending, seat, name) for seat, name in enumerate(names)),
    )
    return "\n".join([*map(for_pasting, lines), address + write_link(position.record)])


def _result(position: Position, ending: Ending, winner: str) -> str:
    if ending.extra_rounds:
        mine = _("Chicago 🎲 I won the tiebreaker!")
        theirs = _("Chicago 🎲 {name} won the tiebreaker.")
    else:
        mine, theirs = _("Chicago 🎲 I won {won}–{lost}!"), _("Chicago 🎲 {name} won {won}–{lost}.")
    lost, won = sorted(position.game.totals)
    form = mine if is_you(position.seats, ending.winner) else theirs
    return form.format(name=winner, won=won, lost=lost)


def _row(position: Position, ending: Ending, seat: int, name: str) -> str:
    game = position.game
    rolls = range(seat, len(game.rolls), 2)
    squares = [_HITS[seat] if game.is_hit(roll) else _MISS for roll in rolls]
    # A tiebreaker can be of any length, so only its last round gets a square.
    marks = "".join(squares[:ROUNDS]) + (f"+{squares[-1]}" if ending.extra_rounds else "")
    # Translators: a line of a shared result, as in "⬜🟥⬜ Ana 7". The name may be "Me".
    return _("{marks} {name} {total}").format(marks=marks, name=name, total=game.totals[seat])
