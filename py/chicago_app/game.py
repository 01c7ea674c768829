"""The game on the table, as every feature may read it."""

from dataclasses import dataclass
from typing import NamedTuple

from chicago import Game
from chicago.formats.record import Record, seats_for

# What the first screen shows, before there is a game.
NO_GAME = Record("0" * 32, 0, "", seats_for(friend=False, names=("", "")))


@dataclass(frozen=True)
class Replay:
    # An unfinished game is replayed only as far as it was played.
    stops_after: int | None = None
    is_paused: bool = False
    # The key of the match's or pupil's save that it was begun from, and leads back to.
    back_to: str = ""
    # Its own link, or else that of what it leads back to.
    fragment: str = ""


class CurrentGame(NamedTuple):
    record: Record
    game: Game
    replay: Replay | None
