"""The line under the target: what hangs on the next roll, or what the last one did."""

from chicago.commentary import Throw, Turn
from chicago.formats.record import Kind, Seats, given_names
from chicago.match import FRIEND
from chicago.rules import TARGETS
from chicago.stakes import Stakes, sure_winner
from chicago_app.kinds import MatchGame, kind_of
from chicago_app.table.position import Position
from chicago_app.table.view.speaking import about
from chicago_app.ui.language import _
from chicago_app.ui.names import Sentence, is_you, spoken_names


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
    form = _("{name}’s dice roll automatically.") if is_friend else _("{name} rolls.")
    return Sentence(form, {"name": spoken_names(position.seats)[turn.place.seat]}), False


def first_line(position: Position) -> str:
    # Translators: the target is 2. It is the first thing that a new player reads.
    how = _("Roll two dice that add up to {target}.\nIf you do, it’s a hit: {target} points.")
    record, game = position.record, kind_of(position.record)
    if isinstance(game, MatchGame) and game.number == 1 and record.side == FRIEND:
        is_named = given_names(record.seats)[1]
        challenge = (
            _("{name} invited you to play.") if is_named else _("A friend invited you to play.")
        )
        how = f"{challenge}\n{how}"
    return Sentence(how, {"name": spoken_names(record.seats)[1]}, target=TARGETS[0])


def whose_replay(seats: Seats) -> str:
    """In place of the first line. Whoever was sent the link may never have seen the game."""
    if is_you(seats, 0):
        return _("This is a replay of your game.")
    is_named = given_names(seats)[0]
    whose = _("This is {name}’s game.") if is_named else _("This is a friend’s game.")
    how = _("When two dice add up to the target, that’s a hit.")
    return Sentence(f"{whose}\n{how}", {"name": spoken_names(seats)[0]})


def at_stake(position: Position, turn: Turn) -> str:
    """What hangs on the next roll. Most of these sentences are about the seat that rolls it."""
    seat = turn.place.seat
    match turn.stakes:
        case Stakes.DECIDED:
            seat = sure_winner(position.game) or 0
            to_you = _("You are too far ahead to lose.")
            of_name = _("{name} is too far ahead to lose.")
        # These two are only ever about the second seat, which is never called "you".
        case Stakes.FORCES_ANSWER:
            seat = 1 - seat
            to_you = of_name = _("Roll a 7, and you win if {name} misses.")
        case Stakes.WIN_OR_LOSE:
            to_you = of_name = _("{name} must hit to win. A miss loses.")
        case Stakes.HIT_WINS:
            to_you = _("If you hit, you win.")
            of_name = _("If {name} hits, {name} wins.")
        case Stakes.MUST_HIT:
            to_you = _("If you miss, you lose.")
            of_name = _("If {name} misses, {name} loses.")
        case Stakes.EXTENDS_LEAD:
            to_you = _("A hit puts you further ahead.")
            of_name = _("A hit puts {name} further ahead.")
        case Stakes.TAKES_LEAD:
            to_you = _("A hit puts you ahead.")
            of_name = _("A hit puts {name} ahead.")
        case Stakes.LEVELS:
            to_you = _("A hit ties the game.")
            of_name = _("A hit for {name} ties the game.")
        case Stakes.CLOSES_GAP:
            to_you = _("A hit helps you catch up.")
            of_name = _("A hit helps {name} catch up.")
    return about(position.seats, seat, to_you, of_name)


def hit(seats: Seats, throw: Throw) -> str:
    if throw.points:
        to_you, of_name = _("Hit! You score {points}."), _("Hit! {name} scores {points}.")
    else:
        to_you, of_name = _("Hit! You rolled a {target}."), _("Hit! {name} rolled a {target}.")
    return about(seats, throw.place.seat, to_you, of_name, points=throw.points, target=throw.sum)


def left_unfinished() -> str:
    return _("This game was stopped here, before the end.")
