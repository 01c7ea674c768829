"""A place in a match belongs to a side, so that no answer and no link makes a player skip a game.

A link can put a browser past games that were played on another device. If the player then says
that they are the other side, those games were not theirs, and they must go back. So a save keeps
two `places`: for its own side, the count of games after which a link or an answer put it, and for
the other side, the count that is known for that one. A match played from its start has (0, 0).
"""

from dataclasses import replace

from chicago.formats.record import Counts, Record
from chicago.match import after_games, from_side, games_finished


def games_as(save: Record, side: int) -> int:
    """How many games the player has finished, if this is their side."""
    finished, known = games_finished(save), save.places[side]
    if side == save.side:
        return finished
    has_jumped_past_it = save.places[save.side] > known
    return known if has_jumped_past_it else max(finished, known)


def turned(save: Record, side: int) -> Record:
    """The save for a player who now says that this is their side. Turning back undoes it."""
    if side == save.side:
        return save
    left, games = games_finished(save), games_as(save, side)
    seen = replace(from_side(save, side), played=_played_once_turned(save), places=(0, 0))
    if games == left:
        return seen
    return replace(after_games(seen, games), places=_with_count((left, left), side, games))


def _played_once_turned(save: Record) -> Counts:
    """Links that came and went stay with their people. The one that began it all names sides."""
    own, other = save.side, 1 - save.side
    heard_since = save.played[other] if save.played[other] > save.places[other] else 0
    at_the_start = min(save.played[own], save.places[own])
    sent = save.played[own]
    return _with_count((sent, sent), own, max(heard_since, at_the_start))


def moved_on(save: Record, games: int) -> Record:
    """For a player who says that they have finished so many games on another device."""
    if games <= games_finished(save):
        return save
    as_the_other = games_as(save, 1 - save.side)
    places = _with_count((as_the_other, as_the_other), save.side, games)
    return replace(after_games(save, games), places=places)


def knowing_of(save: Record, other: Record) -> Record:
    """The save stays where it is, and notes how far this record of the other side has come."""
    games = games_finished(other)
    if games <= max(games_finished(save), save.places[other.side]):
        return save
    return replace(save, places=_with_count(save.places, other.side, games))


def with_reported(save: Record, side: int, games: int) -> Record:
    """A link has said that this side has finished so many games. An older one takes none back."""
    return replace(save, played=_with_count(save.played, side, max(games, save.played[side])))


def has_two_places(save: Record) -> bool:
    """If so, the history may hold games that this side has yet to play."""
    return save.places[0] != save.places[1]


def _with_count(counts: Counts, side: int, games: int) -> Counts:
    return (counts[0], games) if side else (games, counts[1])
