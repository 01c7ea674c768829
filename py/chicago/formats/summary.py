"""One line for each game, stored beside its record so that figures need no replaying.

The fields are: format, pairing, winner, then for each seat its total, the sums it
rolled and the sums that hit. A sum is one hex digit, so counting them is a search of text.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from chicago.formats.jsontext import compact
from chicago.formats.record import Kind, Record, Seats, game_of
from chicago.rules import Game, seat_of

UNFINISHED = "-"

_DIGITS = "0123456789abc"
_SEAT = r" ([0-9]{1,2}):([2-9abc]*):([2-9abc]*)"
_LINE = re.compile(rf"1 ([0-9a-f]{{12}}) ([01-]){_SEAT}{_SEAT}")


class Fields(NamedTuple):
    """What a summary says. Each pair has seat 0's first."""

    # Who played, such as "4f53cda18c2b". See `pairing_of`.
    pairing: str
    # None if the game is unfinished.
    winner: int | None
    totals: tuple[int, int]
    # A hex digit for each roll: "9a4" is a 9, a 10 and a 4.
    sums: tuple[str, str]
    # Those of the sums that hit their targets, such as "4".
    hits: tuple[str, str]


# A long history has few pairs, and an import needs this for each of its games.
@lru_cache
def pairing_of(seats: Seats) -> str:
    """A short key that is the same whenever the same two sit in the same seats."""
    first, second = seats
    # Against the bot there is one running score, whatever the player is called.
    names = [] if second.kind == Kind.BOT else [first.name, second.name]
    if second.kind == Kind.AWAY:
        names.append(Kind.AWAY)
    return sha256(compact(names).encode()).hexdigest()[:12]


def summary_of(record: Record) -> str:
    fields = fields_in(game_of(record))
    winner = UNFINISHED if fields.winner is None else fields.winner
    seats = (f"{fields.totals[seat]}:{fields.sums[seat]}:{fields.hits[seat]}" for seat in (0, 1))
    return f"1 {pairing_of(record.seats)} {winner} {' '.join(seats)}"


def fields_in(game: Game) -> Fields:
    """What a summary of this game would hold. Its pairing is blank, as a game has no names."""
    digits = "".join([_DIGITS[first + second] for first, second in game.rolls])
    hits = ["", ""]
    for number in game.hits:
        hits[seat_of(number)] += digits[number]
    return Fields("", game.winner, game.totals, (digits[0::2], digits[1::2]), (hits[0], hits[1]))


def is_summary(value: object) -> bool:
    return fields_of(value) is not None


def fields_of(summary: object) -> Fields | None:
    """None if this is not a summary, or is one in a later format."""
    if not (isinstance(summary, str) and (found := _LINE.fullmatch(summary))):
        return None
    pairing, winner, total, sums, hits, other_total, other_sums, other_hits = found.groups()
    return Fields(
        pairing,
        None if winner == UNFINISHED else int(winner),
        (int(total), int(other_total)),
        (sums, other_sums),
        (hits, other_hits),
    )


def swapped(game: Fields) -> Fields:
    """The same game with its seats the other way round."""
    winner = None if game.winner is None else 1 - game.winner
    return Fields(game.pairing, winner, game.totals[::-1], game.sums[::-1], game.hits[::-1])


def games_won(games: Iterable[Game | Fields]) -> tuple[int, int]:
    """How many of these games each seat has won."""
    winners = [game.winner for game in games]
    return winners.count(0), winners.count(1)
