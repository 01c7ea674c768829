"""A match's past games, worked out from its seed. So its score and its figures always agree."""

from functools import lru_cache

from chicago.dice import play, seed_at
from chicago.formats.record import Match, Record, game_of
from chicago.formats.summary import Fields, fields_in, swapped
from chicago_app.world import AskAgainError

# Thousands of games take seconds, and the page takes so long a silence for a dead worker.
_GAMES_IN_A_CALL = 200
_TOO_FEW_TO_END_A_CALL = 20

# By the match's seed, as its sender saw them.
_known: dict[str, list[Fields]] = {}


def games_of(record: Record) -> list[Fields]:
    """From its side, as far as it has come."""
    assert record.match
    games = _games_before(record.match)
    seen = list(map(swapped, games)) if record.side else games
    return [*seen, fields_in(game_of(record))] if record.rolled else seen


def score_of(record: Record, winner: int | None) -> tuple[int, int]:
    """Games won by each seat. `winner` is that of the record's own game, if it has one."""
    assert record.match
    won = _games_won(record.match, record.side)
    return won + (winner == 0), record.match.game - won + (winner == 1)


@lru_cache(maxsize=4)
def _games_won(match: Match, side: int) -> int:
    return [fields[1] for fields in _games_before(match)].count(str(side))


def _games_before(match: Match) -> list[Fields]:
    known = _known.setdefault(match.seed, [])
    missing = range(len(known), match.game)
    known += [fields_in(play(seed_at(match.seed, game))) for game in missing[:_GAMES_IN_A_CALL]]
    if len(missing) > _TOO_FEW_TO_END_A_CALL:
        raise AskAgainError
    return known[: match.game]
