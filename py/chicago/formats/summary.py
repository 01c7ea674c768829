"""One line for each game, stored beside its record so that figures need no replaying.

The fields are: format, pairing, winner, then for each seat its total, the sums it
threw and the sums that hit. A sum is one hex digit, so counting them is a search of text.
"""

import re
from hashlib import sha256

from chicago.formats.jsontext import compact
from chicago.formats.record import Kind, Record, Seats, game_of
from chicago.rules import Game

UNFINISHED = "-"
Fields = tuple[str, ...]

_SEAT = r" ([0-9]{1,2}):([2-9abc]*):([2-9abc]*)"
_LINE = re.compile(rf"1 ([0-9a-f]{{12}}) ([01-]){_SEAT}{_SEAT}")


def pairing_of(seats: Seats) -> str:
    """A short key that is the same whenever the same two sit in the same seats."""
    first, second = seats
    # Against the bot there is one running score, whatever the player is called.
    names = [] if second.kind == Kind.BOT else [first.name, second.name]
    if second.kind == Kind.AWAY:
        names.append(Kind.AWAY)
    return sha256(compact(names).encode()).hexdigest()[:12]


def summary_of(record: Record) -> str:
    _, winner, *seats = fields_in(game_of(record))
    return f"1 {pairing_of(record.seats)} {winner} {':'.join(seats[:3])} {':'.join(seats[3:])}"


def fields_in(game: Game) -> Fields:
    """As `fields_of` its summary, with a blank for the pairing."""
    fields = ["", UNFINISHED if game.winner is None else str(game.winner)]
    for seat in (0, 1):
        numbers = range(seat, len(game.rolls), 2)
        sums = [f"{sum(game.rolls[number]):x}" for number in numbers]
        hits = [digit for digit, number in zip(sums, numbers, strict=True) if game.is_hit(number)]
        fields += [str(game.totals[seat]), "".join(sums), "".join(hits)]
    return tuple(fields)


def is_summary(value: object) -> bool:
    return fields_of(value) is not None


def fields_of(summary: object) -> Fields | None:
    """The eight fields after the format, or None if this is not a summary in that format."""
    found = _LINE.fullmatch(summary) if isinstance(summary, str) else None
    return found.groups() if found else None


def swapped(fields: Fields) -> Fields:
    """The same game with its seats the other way round."""
    pairing, winner, *seats = fields
    return (pairing, {"0": "1", "1": "0"}.get(winner, winner), *seats[3:], *seats[:3])
