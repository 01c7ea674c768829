from dataclasses import dataclass
from enum import StrEnum

from chicago.formats.class_link import BoardLink, ClassLink
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.phrases import Phrase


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
class Joining(Dialog):
    # Blank while it is asked for. The pupil's number is asked next.
    code: str = ""
    # Why what was typed was refused.
    problem: Phrase | None = None

    @property
    def place(self) -> ClassLink | None:
        return ClassLink(self.code) if self.code else None


@dataclass
class Starting(Dialog):
    # The board that was last open on this device.
    last: BoardLink | None = None
    problem: Phrase | None = None


@dataclass
class Board(Dialog):
    link: BoardLink
    # Each pupil's games, from number 1 on, as far as they have been worked out.
    dealt: tuple[tuple[bytes, ...], ...] = ()

    @property
    def present(self) -> dict[int, tuple[bytes, ...]]:
        numbered = enumerate(self.dealt, 1)
        return {number: games for number, games in numbered if number not in self.link.absent}


@dataclass
class Handouts(Dialog):
    shown: Handout
