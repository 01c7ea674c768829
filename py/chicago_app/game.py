"""The game on the table, as every feature may read it."""

from dataclasses import dataclass
from typing import NamedTuple

from chicago import Game
from chicago.formats.record import Record, seats_for
from chicago_app.kinds import GameKind, kind_of
from chicago_app.route import Place, ReplayLink

# What the first screen shows, before there is a game.
NO_GAME = Record("0" * 32, 0, "", seats_for(friend=False, names=("", "")))


@dataclass(frozen=True)
class Replay:
    # An unfinished game is replayed only as far as it was played.
    stops_after: int | None = None
    is_paused: bool = False
    # The link that opened it. One that was begun from the history has none.
    link: ReplayLink | None = None
    # The match's or pupil's game that it took off the table, and leads back to.
    back_to: Record | None = None


class CurrentGame(NamedTuple):
    record: Record
    game: Game
    replay: Replay | None

    @property
    def kind(self) -> GameKind:
        return kind_of(self.record)

    @property
    def is_own_game(self) -> bool:
        return not (self.record is NO_GAME or self.replay or self.kind.is_series)

    @property
    def link(self) -> Place | None:
        """Where a reload should lead, if not to the player's own game."""
        if not self.replay:
            return self.kind.link
        back_to = self.replay.back_to
        return kind_of(back_to).lasting_link if back_to else self.replay.link
