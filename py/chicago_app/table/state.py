from dataclasses import dataclass
from enum import StrEnum

from chicago.formats.record import Seats
from chicago_app.game import NO_GAME, CurrentGame
from chicago_app.table.phases import Phase, Table
from chicago_app.table.position import position_in
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.name_form import NameForm


class Action(StrEnum):
    ROLL = "roll"
    NEXT = "next"
    NEW_GAME = "new-game"
    FRIEND = "friend"
    PAUSE = "pause"
    # The bridge does all that these need, inside the tap.
    MENU = "menu"
    OPPONENT = "opponent"
    SHARE = "share"
    SOUND = "sound"


@dataclass
class Names(Dialog):
    form: NameForm


@dataclass
class ConfirmLeaving(Dialog):
    """Whether to leave a game unfinished, and start a new one."""

    # Who will play it, if not the same two.
    seats: Seats | None = None


@dataclass
class TableState:
    table: Table = Table()
    # The table as it was when it was last drawn.
    drawn: Table = table
    # A match or a class has begun, and a screen reader has not been told yet.
    owes_announcement: bool = False

    @property
    def has_game(self) -> bool:
        return self.table.phase is not Phase.OPENING

    @property
    def shows_own_game(self) -> bool:
        return not (self.table.replay or self.table.kind.is_series)

    @property
    def is_before_first_roll(self) -> bool:
        table = self.table
        return table.phase is Phase.WAITING and not table.record.rolled and not table.replay

    @property
    def current(self) -> CurrentGame:
        record = self.table.record if self.has_game else NO_GAME
        return CurrentGame(record, position_in(record).game, self.table.replay)
