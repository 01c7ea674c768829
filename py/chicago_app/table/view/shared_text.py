"""A result, as a player pastes it to a friend."""

from dataclasses import replace

from chicago.commentary import Ending, throw_of
from chicago.formats.link import write_link
from chicago.names import one_line
from chicago.rules import ROUNDS, TIEBREAK_TARGET
from chicago_app.table.position import Position
from chicago_app.ui.direction import for_pasting, isolated
from chicago_app.ui.language import _
from chicago_app.ui.names import is_you, whole_names
from chicago_app.ui.numbers import number, whole_percentage


def shared_text(position: Position, ending: Ending, address: str) -> str:
    """A row of stars for each seat, what made the game, and its link."""
    first, second = position.seats
    if is_you(position.seats, 0):
        first = replace(first, name=_("Me"))
    names = whole_names((first, second))
    lines = (
        _("Chicago: two dice, eleven rounds"),
        *(_row(position, ending, seat, name) for seat, name in enumerate(names)),
        _what_made_it(position, ending),
    )
    return "\n".join([*map(for_pasting, lines), address + write_link(position.record)])


def _row(position: Position, ending: Ending, seat: int, name: str) -> str:
    if seat != ending.winner:
        # Translators: a line of a shared result, as in "☆★☆ Ana 7". The name may be "Me".
        form = _("{marks} {name} {total}")
    elif ending.extra_rounds:
        form = _("{marks} {name} {total}, won on the tiebreaker")
    else:
        form = _("{marks} {name} {total}, won")
    game = position.game
    stars = ["★" if game.is_hit(roll) else "☆" for roll in range(seat, len(game.rolls), 2)]
    # A tiebreaker can be of any length, so only its last round gets a star.
    marks = "".join(stars[:ROUNDS]) + (f"+{stars[-1]}" if ending.extra_rounds else "")
    return form.format(marks=marks, name=isolated(one_line(name)), total=game.totals[seat])


def _what_made_it(position: Position, ending: Ending) -> str:
    """One line on how the game was won. It is always about the winner, so it needs no name."""
    total = position.game.totals[ending.winner]
    if ending.extra_rounds:
        form = _("Level at {total}, until a {target} won round {round} of the tiebreaker.")
        return form.format(total=total, target=TIEBREAK_TARGET, round=ending.extra_rounds)
    if ending.comeback is not None:
        return _("A comeback from {chance}.").format(chance=whole_percentage(ending.comeback))
    if games := position.rarity:
        form = _("A total of {total} or more comes 1 game in {games}.")
        return form.format(total=total, games=number(games))
    throw = throw_of(position.game, ending.turning_point)
    before, after = map(whole_percentage, ending.turning_chances)
    if throw.hit:
        form = _("It turned on a hit on {target}: from {before} to {after}.")
    else:
        form = _("It turned on a missed {target}: from {before} to {after}.")
    return form.format(target=throw.place.target, before=before, after=after)
