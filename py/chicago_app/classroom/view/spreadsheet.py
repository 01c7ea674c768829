"""The board as a CSV file: a row for each whole game of each pupil who is present."""

from chicago.formats.spreadsheet import Rows
from chicago.rules import REGULAR_ROLLS, TARGETS, TIEBREAK_TARGET
from chicago.statistics.board import total_in
from chicago_app.classroom.state import Board


def rows_of(board: Board) -> Rows:
    head = ("pupil", "game", "total", "bot_total", "tiebreaker", "won")
    rows = (
        (pupil, number, *_result(game), *map(game.count, TARGETS))
        for pupil, games in board.present.items()
        for number, game in enumerate(games, 1)
    )
    return [(*head, *(f"sum_{total}" for total in TARGETS)), *rows]


def _result(game: bytes) -> tuple[int, int, bool, bool]:
    own, bots, is_tied = total_in(game, 0), total_in(game, 1), len(game) > REGULAR_ROLLS
    return own, bots, is_tied, game[-2] == TIEBREAK_TARGET if is_tied else own > bots
