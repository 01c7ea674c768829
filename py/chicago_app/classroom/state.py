from dataclasses import dataclass
from enum import StrEnum

from chicago.formats.class_link import BoardLink
from chicago_app.effects import NO_TICKET
from chicago_app.ui.phrases import Phrase

JOIN_DIALOG = "Join"
START_DIALOG = "StartClass"
BOARD_DIALOG = "Board"
HANDOUT_DIALOG = "Handout"


class Action(StrEnum):
    RESUME = "resume-board"
    HIDE = "hide-results"
    ROUNDS = "rounds"
    ABSENT = "absent"
    EXPORT = "export-board"
    PRINT = "print"


class Handout(StrEnum):
    PLAN = "plan"
    WORKSHEET = "worksheet"
    ANSWERS = "answers"


@dataclass
class Joining:
    # Blank while it is asked for. The pupil's number is asked next.
    code: str = ""
    # Why what was typed was refused.
    problem: Phrase | None = None


@dataclass
class Starting:
    # The board that was last open on this device.
    last: BoardLink | None = None
    problem: Phrase | None = None
    # The pupils and the games, while a code is drawn for them.
    size: tuple[int, int] = (0, 0)


@dataclass
class Board:
    link: BoardLink
    # Each pupil's games, from number 1 on, as far as they have been worked out.
    dealt: tuple[tuple[bytes, ...], ...] = ()
    ticket: int = NO_TICKET

    @property
    def present(self) -> dict[int, tuple[bytes, ...]]:
        numbered = enumerate(self.dealt, 1)
        return {number: games for number, games in numbered if number not in self.link.absent}


@dataclass
class ClassroomState:
    """Each is None unless its dialog is open."""

    joining: Joining | None = None
    starting: Starting | None = None
    board: Board | None = None
    handout: Handout | None = None
