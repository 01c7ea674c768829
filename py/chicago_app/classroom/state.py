from dataclasses import dataclass
from enum import StrEnum

from chicago.formats.class_link import BoardLink, ClassLink
from chicago_app.route import JoinLink, TeachLink
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.phrases import Phrase
from chicago_app.ui.problems import Problem


class Action(StrEnum):
    # On the teacher's page
    START = "start-class"
    FIND = "find-board"
    RECENT = "recent-board"
    HANDOUT = "handout"
    # On the board
    SHOW = "show-results"
    HIDE = "hide-results"
    ODDS = "exact-odds"
    VOTE = "vote"
    CHANGE = "change-class"
    ABSENT = "absent"
    EXPORT = "export-board"


class Handout(StrEnum):
    PLAN = "plan"
    WORKSHEET = "worksheet"
    ANSWERS = "answers"


@dataclass
class Joining(Dialog):
    # None while the code is asked for. The pupil's number is asked next.
    link: ClassLink | None = None
    # The number that last joined this class here.
    offered: int | None = None
    # The number of games that was last set here. It is offered if the link does not say.
    games: int | None = None
    # Why what was typed was refused.
    problem: Phrase | Problem | None = None

    @property
    def place(self) -> ClassLink | JoinLink:
        return self.link or JoinLink()


@dataclass
class Teaching(Dialog):
    """The teacher's page."""

    # The form that was refused, and why.
    problem: tuple[Action, Phrase] | None = None

    @property
    def place(self) -> TeachLink:
        return TeachLink()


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
class Voting(Dialog):
    """Over the board: how many pupils think each target the easiest."""

    board: Board
    problem: Phrase | None = None


@dataclass
class Changing(Dialog):
    """Over the board: the size of the class, and who is absent."""

    board: Board
    problem: Phrase | None = None


@dataclass
class Handouts(Dialog):
    shown: Handout
