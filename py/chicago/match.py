"""A match: two devices play the series that one seed names, each from its own side."""

from collections.abc import Sequence
from functools import lru_cache

from chicago.dice import play_out, seed_at
from chicago.errors import InputError
from chicago.formats.record import Kind, Match, Record, Seat, Seats, dated, read_name
from chicago.names import identity

SENDER, FRIEND = 0, 1
# The score is worked out from the series, so its length must have a limit.
MAX_GAMES = 10_000
# What the two seats are called until they are named.
STAND_INS = ("You", "Friend")


def seats_apart(names: Sequence[str]) -> Seats:
    """The player and a friend elsewhere. A friend called "You" would be taken for the player."""
    own, other = (read_name(name.strip()) for name in names)
    if identity(other) in ("", identity(STAND_INS[0])):
        other = STAND_INS[1]
    return Seat(Kind.PERSON, own or STAND_INS[0]), Seat(Kind.AWAY, other)


def given_names(seats: Seats) -> tuple[str, str]:
    """Blank for a seat that has only its stand-in."""
    own, other = (
        "" if seat.name == stand_in else seat.name
        for seat, stand_in in zip(seats, STAND_INS, strict=True)
    )
    return own, other


def match_game(match: Match, side: int, seats: Seats, started: str) -> Record:
    """That game of the match, before its first roll."""
    check_length(match)
    return dated(Record(seed_at(match.seed, match.game), 0, "", seats, match, side), started)


def following(record: Record, started: str) -> Record:
    assert record.match
    match = Match(record.match.seed, record.match.game + 1)
    return match_game(match, record.side, record.seats, started)


def check_length(match: Match) -> None:
    if match.game >= MAX_GAMES:
        raise InputError("match-over", "A match ends after {limit} games.", limit=f"{MAX_GAMES:,}")


def position_of(record: Record) -> tuple[int, int]:
    """Of two records of one game, or of one match, the greater is further on."""
    return record.match.game if record.match else 0, record.rolled


@lru_cache(maxsize=4)
def score_before(match: Match, side: int) -> tuple[int, int]:
    """Games won by this side and by the other. It needs no history, so both always agree."""
    won = sum(_winner(match.seed, game) == side for game in range(match.game))
    return won, match.game - won


@lru_cache(maxsize=MAX_GAMES)
def _winner(seed: str, game: int) -> int | None:
    return play_out(seed_at(seed, game)).winner
