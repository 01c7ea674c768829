"""A record with all that follows from it, worked out once."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from chicago import Game, win_chance
from chicago.commentary import Ending, Throw, Turn, ending_of, throw_of, turn_of
from chicago.formats.record import Kind, Record, Seats, game_of
from chicago.stakes import Stakes, swing_of
from chicago_app.table.pace import TURNING_SWING

# A total is rare if it comes in no more than one game of so many.
_RARE = 20
_ONLY_THE_LEAD = (Stakes.EXTENDS_LEAD, Stakes.TAKES_LEAD, Stakes.LEVELS, Stakes.CLOSES_GAP)


@dataclass(frozen=True, eq=False)
class Position:
    record: Record
    game: Game
    chance: Fraction
    # Exactly one of these two is None.
    turn: Turn | None
    ending: Ending | None

    @property
    def seats(self) -> Seats:
        return self.record.seats

    @property
    def with_friend(self) -> bool:
        """Whether seat 1 is a friend at this device, who taps for their own dice."""
        return not self.rolls_itself(1)

    @property
    def bots_turn(self) -> bool:
        """Whether the next dice roll by themselves, as the bot's and a distant friend's do."""
        return self.turn is not None and self.rolls_itself(self.turn.place.seat)

    @property
    def has_a_hit(self) -> bool:
        return any(map(self.game.is_hit, range(self.record.rolled)))

    @cached_property
    def last_throw(self) -> Throw:
        return throw_of(self.game, self.record.rolled - 1)

    @cached_property
    def swing(self) -> Fraction:
        return swing_of(self.game)

    @property
    def is_critical(self) -> bool:
        """Whether the game, and not just the lead, hangs on the next roll or is already settled."""
        return self.turn is not None and self.turn.stakes not in _ONLY_THE_LEAD

    @property
    def is_gripping(self) -> bool:
        return self.turn is not None and self.is_critical and self.turn.stakes is not Stakes.DECIDED

    @property
    def may_turn(self) -> bool:
        """Whether the game turns on the next roll."""
        return self.swing >= TURNING_SWING

    @property
    def held_breath(self) -> bool:
        """Whether the game turned on the second die of the last roll."""
        return self.last_throw.needs is not None and self.before.may_turn

    @property
    def rarity(self) -> int | None:
        """If the winner's total is a rare one, it comes one game in so many."""
        one_in = self.ending.one_in if self.ending else None
        return one_in if one_in and one_in >= _RARE else None

    @property
    def cheer(self) -> int:
        """How much there is to celebrate: 0 unless someone here has won, and at most 3."""
        if not self.ending or self.rolls_itself(self.ending.winner):
            return 0
        return 1 + (self.ending.comeback is not None) + (self.rarity is not None)

    @cached_property
    def before(self) -> "Position":
        """As it was before the last roll."""
        return position_in(replace(self.record, rolled=self.record.rolled - 1))

    def last_throw_of(self, seat: int) -> Throw | None:
        numbers = range(seat, self.record.rolled, 2)
        return throw_of(self.game, numbers[-1]) if numbers else None

    def rolls_itself(self, seat: int) -> bool:
        return self.seats[seat].kind is not Kind.PERSON


@lru_cache(maxsize=8)
def position_in(record: Record) -> Position:
    game = game_of(record)
    return Position(record, game, win_chance(game), turn_of(game), ending_of(game))
