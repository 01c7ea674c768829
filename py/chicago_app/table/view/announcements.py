"""What a screen reader is told, and nobody sees."""

from chicago.commentary import Ending, Turn
from chicago.formats.record import given_names
from chicago.match import their_games
from chicago.rules import ROUNDS
from chicago_app.kinds import PupilGame, SeriesGame
from chicago_app.table.phases import Table
from chicago_app.table.position import Position
from chicago_app.table.view import stakes
from chicago_app.table.view.ending import pupils_totals, story
from chicago_app.table.view.speaking import about, scores
from chicago_app.ui.language import _, sentences
from chicago_app.ui.match_words import their_progress
from chicago_app.ui.names import spoken_names
from chicago_app.ui.numbers import number


def roll(position: Position) -> str:
    """The last roll, for when both dice have landed, and what comes next."""
    throw, seats = position.last_throw, position.seats
    first, second = throw.dice
    to_you = _("You rolled {first} + {second} = {sum}.")
    of_name = _("{name} rolled {first} + {second} = {sum}.")
    dice = {"first": first, "second": second, "sum": throw.sum}
    rolled = about(seats, throw.place.seat, to_you, of_name, **dice)
    said = [rolled, stakes.hit(seats, throw) if throw.hit else _("Miss.")]
    if throw.points:
        one, other = scores(seats, position.game.totals)
        # Translators: both scores, as in "You 7, Bot 0."
        said.append(_("{first}, {second}.").format(first=one, second=other))
    if position.turn and not position.bots_turn:
        said.append(_next_turn(position, position.turn))
    return sentences(*said)


def _next_turn(position: Position, turn: Turn) -> str:
    place = turn.place
    whose = _("{name} to roll.").format(name=spoken_names(position.seats)[place.seat])
    if place.extra:
        aim = _("Tiebreaker, extra round {round}: target {target}.")
    else:
        aim = _("Round {round} of {rounds}: target {target}.")
    return sentences(
        whose if position.with_friend else "",
        aim.format(round=place.extra or place.round, rounds=ROUNDS, target=place.target),
        stakes.at_stake(position, turn) if position.is_critical else "",
    )


def ending(table: Table, end: Ending) -> str:
    position = table.position
    if end.extra_rounds:
        to_you, of_name = _("You win the tiebreaker."), _("{name} wins the tiebreaker.")
    else:
        to_you, of_name = _("You win by {margin}."), _("{name} wins by {margin}.")
    result = about(position.seats, end.winner, to_you, of_name, margin=end.margin)
    totals = pupils_totals(game) if isinstance(game := table.kind, PupilGame) else []
    return sentences(result, story(position, end), _match_score(table), *reversed(totals))


def series_begun(table: Table, game: SeriesGame) -> str:
    record = table.record
    first_line = "" if record.rolled else stakes.first_line(table.position)
    if isinstance(game, PupilGame):
        who = _("Pupil {number}, game {game}.").format(number=game.pupil.number, game=game.number)
        return sentences(who, first_line)
    is_named = given_names(record.seats)[1]
    form = _("Game {game} with {name}.") if is_named else _("Game {game} with a friend.")
    theirs = their_games(record)
    return sentences(
        form.format(game=number(game.number), name=spoken_names(record.seats)[1]),
        _match_score(table),
        their_progress(record.seats, theirs) if theirs else "",
        first_line,
    )


def _match_score(table: Table) -> str:
    if not (score := table.match_score(table.position)):
        return ""
    won, lost = score
    if won == lost:
        form = _("The match is tied at {won}–{lost}.")
    else:
        form = (
            _("You lead the match {won}–{lost}.")
            if won > lost
            else _("You are behind in the match, {won}–{lost}.")
        )
    return form.format(won=number(won), lost=number(lost))


def replay_begun() -> str:
    return _("This is a replay. Your own game is saved.")


def result_copied() -> str:
    return _("Copied. You can paste it into a chat.")
