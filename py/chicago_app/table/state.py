from dataclasses import dataclass
from enum import StrEnum

from chicago.formats.record import Record
from chicago_app.effects import NO_TICKET
from chicago_app.game import NO_GAME, CurrentGame
from chicago_app.table.phases import Phase, Table
from chicago_app.table.position import position_in
from chicago_app.ui.name_form import NameForm

LEAVING_DIALOG = "ConfirmLeaving"


class Action(StrEnum):
    ROLL = "roll"
    NEXT = "next"
    NEW_GAME = "new-game"
    FRIEND = "friend"
    PAUSE = "pause"
    # The bridge does all that these need, inside the tap.
    SHARE = "share"
    COPY = "copy"
    SOUND = "sound"


@dataclass
class TableState:
    table: Table = Table()
    # As the page was last sent it.
    drawn: Table = table
    # The game that the next seed's game will replace.
    replacing: Record | None = None
    ending_ticket: int = NO_TICKET
    replay_ticket: int = NO_TICKET
    # None unless its dialog is open.
    names_form: NameForm | None = None
    is_asking_to_leave: bool = False
    # A match or a class began behind a dialog, from where nothing is heard.
    owes_announcement: bool = False

    @property
    def has_game(self) -> bool:
        return self.table.phase is not Phase.OPENING

    @property
    def is_before_first_roll(self) -> bool:
        table = self.table
        return table.phase is Phase.WAITING and not table.record.rolled and not table.replay

    @property
    def current(self) -> CurrentGame:
        record = self.table.record if self.has_game else NO_GAME
        return CurrentGame(record, position_in(record).game, self.table.replay)
