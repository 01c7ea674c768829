"""The line under the target: what hangs on the next roll, or what the last one did."""

from chicago.commentary import Throw, Turn
from chicago.formats.record import Kind, Seats, given_names
from chicago.match import FRIEND
from chicago.stakes import Stakes, sure_winner
from chicago_app.kinds import MatchGame, kind_of
from chicago_app.table.position import Position
from chicago_app.table.view.speaking import about
from chicago_app.ui.language import _
from chicago_app.ui.names import Sentence, spoken_names
from chicago_app.ui.numbers import whole_percentage


def line_before(position: Position, turn: Turn) -> tuple[str, bool]:
    """What the table says before a roll, and whether it says it loudly."""
    if turn.place.number == 0:
        return first_line(position), True
    if position.is_critical or not position.bots_turn:
        return at_stake(position, turn), position.is_critical
    # The bot rolls too soon for a new line to be read, so ordinary stakes are not shown for it.
    if position.last_throw.hit:
        return hit(position.seats, position.last_throw), True
    is_friend = position.seats[1].kind is Kind.AWAY
    form = _("{name}’s dice roll by themselves.") if is_friend else _("{name} rolls.")
    return Sentence(form, {"name": spoken_names(position.seats)[turn.place.seat]}), False


def first_line(position: Position) -> str:
    record, game = position.record, kind_of(position.record)
    if not (isinstance(game, MatchGame) and game.number == 1 and record.side == FRIEND):
        return _("Roll the target to score it.")
    if not given_names(record.seats)[1]:
        return _("A friend challenges you.\nRoll the target to score it.")
    form = _("{name} challenges you.\nRoll the target to score it.")
    return Sentence(form, {"name": spoken_names(record.seats)[1]})


def at_stake(position: Position, turn: Turn) -> str:
    """What hangs on the next roll. Most of these sentences are about the seat that rolls it."""
    seat = turn.place.seat
    match turn.stakes:
        case Stakes.DECIDED:
            seat = sure_winner(position.game) or 0
            to_you = _("It’s decided: you can’t be caught.")
            of_name = _("It’s decided: {name} can’t be caught.")
        # These two are only ever about the second seat, which is never called "you".
        case Stakes.FORCES_ANSWER:
            seat = 1 - seat
            to_you = of_name = _("A hit, and {name} must match it or lose.")
        case Stakes.WIN_OR_LOSE:
            to_you = of_name = _("A hit wins it for {name}. A miss loses it.")
        case Stakes.HIT_WINS:
            to_you = _("A hit wins it for you.")
            of_name = _("A hit wins it for {name}.")
        case Stakes.MUST_HIT:
            to_you = _("You must hit to stay in it.")
            of_name = _("{name} must hit to stay in it.")
        case Stakes.EXTENDS_LEAD:
            to_you = _("A hit stretches your lead: {chance} to win.")
            of_name = _("A hit stretches {name}’s lead: {chance} to win.")
        case Stakes.TAKES_LEAD:
            to_you = _("A hit puts you ahead: {chance} to win.")
            of_name = _("A hit puts {name} ahead: {chance} to win.")
        case Stakes.LEVELS:
            to_you = _("A hit brings you level: {chance} to win.")
            of_name = _("A hit brings {name} level: {chance} to win.")
        case Stakes.CLOSES_GAP:
            to_you = _("A hit brings you closer: {chance} to win.")
            of_name = _("A hit brings {name} closer: {chance} to win.")
    return about(position.seats, seat, to_you, of_name, chance=whole_percentage(turn.if_hit))


def hit(seats: Seats, throw: Throw) -> str:
    if throw.points:
        to_you, of_name = _("Hit! You score {points}."), _("Hit! {name} scores {points}.")
    else:
        to_you, of_name = _("Hit! A {target} for you."), _("Hit! A {target} for {name}.")
    return about(seats, throw.place.seat, to_you, of_name, points=throw.points, target=throw.sum)


def left_unfinished() -> str:
    return _("This game was left here, unfinished.")
