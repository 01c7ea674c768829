"""A match: two devices play the series that one seed names, each from its own side."""

from collections.abc import Sequence
from dataclasses import replace

from chicago.dice import play_from_side, seed_at
from chicago.errors import Count, InputError
from chicago.formats.record import (
    MAX_MATCH_GAMES,
    Kind,
    Match,
    Record,
    Seats,
    dated,
    game_of,
    given_names,
    seats_against,
)
from chicago.formats.summary import games_won
from chicago.names import identity
from chicago.rules import REGULAR_ROLLS, Game

SENDER, FRIEND = 0, 1
MAX_GAMES = MAX_MATCH_GAMES


def seats_apart(names: Sequence[str]) -> Seats:
    """The player and a friend elsewhere. A friend's name with nothing to see counts as blank."""
    own, other = names
    return seats_against(Kind.AWAY, (own, other if identity(other) else ""))


def match_game(match: Match, side: int, seats: Seats, started: str) -> Record:
    """That game of the match, before its first roll."""
    check_length(match)
    return dated(Record(seed_at(match.seed, match.game), 0, "", seats, match, side), started)


def following(record: Record, started: str) -> Record:
    assert record.match
    match = Match(record.match.seed, record.match.game + 1)
    game = match_game(match, record.side, record.seats, started)
    return replace(game, played=record.played, places=record.places)


def after_games(record: Record, games: int) -> Record:
    """The same match, just after so many games. The last game of all has none to follow it."""
    assert record.match
    match = Match(record.match.seed, min(games, MAX_GAMES - 1))
    rolled = len(finished_game(match, record.side).rolls) if games > match.game else 0
    return replace(record, seed=seed_at(match.seed, match.game), match=match, rolled=rolled)


def check_length(match: Match) -> None:
    if match.game >= MAX_GAMES:
        raise InputError("match-over", "A match ends after {limit} games.", limit=Count(MAX_GAMES))


def position_of(record: Record) -> tuple[int, int]:
    """Of two records of one game, match or pupil, the greater is further on."""
    place = record.match or record.pupil
    return place.game if place else 0, record.rolled


def games_finished(record: Record) -> int:
    """Of its match, by whoever has come this far."""
    assert record.match
    is_over = record.rolled >= REGULAR_ROLLS and game_of(record).winner is not None
    return record.match.game + is_over


def their_games(record: Record) -> int:
    """How many the other side is known to have finished."""
    return record.played[1 - record.side]


def finished_game(match: Match, side: int) -> Game:
    """That game of the match, played to its end, as this side sees it."""
    return play_from_side(seed_at(match.seed, match.game), side)


def score_before(match: Match, side: int) -> tuple[int, int]:
    """Games won by this side and by the other. It needs no history, so both always agree."""
    # A bad seed or number is refused here, even if no game comes before it.
    seed_at(match.seed, match.game)
    return games_won(finished_game(Match(match.seed, game), side) for game in range(match.game))


def from_side(record: Record, side: int) -> Record:
    """The same game as that side has it. The sides take a round's rolls in opposite orders, so
    one that has been begun is completed.
    """
    if side == record.side:
        return record
    seats = seats_apart(given_names(record.seats)[::-1])
    return replace(record, side=side, seats=seats, rolled=record.rolled + record.rolled % 2)


def merged(ours: Record, other: Record) -> Record:
    """Of two places in one match, the one that is further on, with our side and our names."""
    further = max(ours, from_side(other, ours.side), key=position_of)
    # Counts from the other side were made with the two people the other way round.
    first, second = map(max, ours.played, other.played if other.side == ours.side else (0, 0))
    return replace(further, seats=ours.seats, played=(first, second), places=ours.places)


def merged_and_named(ours: Record, other: Record) -> Record:
    """As `merged`, and a name that we lack is taken from the other."""
    return named(merged(ours, other), given_names(from_side(other, ours.side).seats))


def named(record: Record, offered: Sequence[str]) -> Record:
    """With any name that it lacks taken from these two, the player's own first."""
    own, other = given_names(record.seats)
    return replace(record, seats=seats_apart([own or offered[0], other or offered[1]]))
