"""Whose games are whose. Two people are one pair, in either seat and however they were typed."""

from chicago.formats.record import Kind, Seats
from chicago.formats.summary import Fields, swapped
from chicago.names import identity


def pair_of(seats: Seats) -> frozenset[str]:
    """Against the bot, it is one pair whatever the player was called."""
    if seats[1].kind is Kind.BOT:
        return frozenset()
    return frozenset(identity(seat.name) for seat in seats)


def as_seen_by(pair: Seats, game: Fields, seats: Seats) -> Fields | None:
    """A game that was played in `seats`, with the pair's first in seat 0. None if not theirs."""
    if pair_of(seats) != pair_of(pair):
        return None
    is_turned = seats[1].kind is Kind.PERSON and identity(seats[0].name) != identity(pair[0].name)
    return swapped(game) if is_turned else game
