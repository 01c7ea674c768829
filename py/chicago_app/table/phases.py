"""What is on the table, and every move between its phases. No other module sets one."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from chicago.formats.record import Record
from chicago.statistics.stamps import Rarity
from chicago_app.game import NO_GAME, Replay
from chicago_app.kinds import GameKind, kind_of
from chicago_app.table.position import Position, position_in


class Phase(Enum):
    # The next game has no seed or no side yet, and the last stays in view.
    OPENING = auto()
    WAITING = auto()
    # A roll sends `BotRolls` ahead of any other event, so the player never finds this phase.
    ROLLING = auto()
    # The ending has just come, or the player is still tapping. No tap starts the next game yet.
    JUST_OVER = auto()
    OVER = auto()


class Beat(Enum):
    """How much of the record's last roll has been shown."""

    IN_THE_AIR = auto()
    ONE_DOWN = auto()
    SCORED = auto()
    # The round is over, and its dice are leaving.
    SWEPT = auto()
    DONE = auto()


@dataclass(frozen=True)
class Table:
    """Frozen, so that its renderings can be cached."""

    record: Record = NO_GAME
    phase: Phase = Phase.OPENING
    beat: Beat = Beat.DONE
    replay: Replay | None = None
    # In a match: the games that each seat won before this one, once they have been worked out.
    score_before: tuple[int, int] | None = None
    # Under an ending: the games in the history that each seat has won, once they are counted.
    games_won: tuple[int, int] | None = None
    # What this game was the first to earn.
    new_stamps: tuple[int | Rarity, ...] = ()
    is_result_copied: bool = False

    @property
    def kind(self) -> GameKind:
        return kind_of(self.record)

    @property
    def position(self) -> Position:
        return position_in(self.record)

    @property
    def scored(self) -> Position:
        """What the card, the totals and the chance may show. They wait for both dice."""
        is_in_the_air = self.beat in (Beat.IN_THE_AIR, Beat.ONE_DOWN)
        return self.position.before if is_in_the_air else self.position

    @property
    def staged(self) -> Position:
        """Whose turn the table shows. It moves on once the last roll has had its moment."""
        return self.position if self.beat is Beat.DONE else self.position.before

    def match_score(self, position: Position) -> tuple[int, int] | None:
        """Games won by each seat, with this one too if it is over in that position."""
        if not self.score_before:
            return None
        won, lost = self.score_before
        return won + (position.game.winner == 0), lost + (position.game.winner == 1)

    @property
    def has_no_more_rolls(self) -> bool:
        is_at_stop = self.replay is not None and self.replay.stops_after == self.record.rolled
        return is_at_stop or self.position.ending is not None

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.JUST_OVER, Phase.OVER)

    @property
    def is_left_unfinished(self) -> bool:
        """Whether a replay has reached the point where its game was left unfinished."""
        return self.is_over and not self.position.ending


def awaiting_game(table: Table) -> Table:
    return replace(table, phase=Phase.OPENING)


def opened(record: Record, replay: Replay | None = None) -> Table:
    """A game is put on the table. A bot's turn that was due is played."""
    table = Table(record, Phase.ROLLING, replay=replay)
    is_bots_turn = table.position.bots_turn and not table.has_no_more_rolls
    return table if is_bots_turn else at_rest(table)


def thrown(table: Table, record: Record) -> Table:
    return Table(record, Phase.ROLLING, Beat.IN_THE_AIR, table.replay, table.score_before)


def landed(table: Table) -> Table:
    """The dice are down, and no bot is due."""
    return replace(table, phase=Phase.JUST_OVER if table.has_no_more_rolls else Phase.WAITING)


def at_rest(table: Table) -> Table:
    """The ending has been seen, or the call that would have moved the table on was lost."""
    return replace(table, phase=Phase.OVER if table.has_no_more_rolls else Phase.WAITING)
