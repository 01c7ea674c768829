from dataclasses import dataclass, field
from enum import StrEnum

from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind, Record, given_names
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.name_form import NameForm


class Action(StrEnum):
    SIDE = "side"


class MatchForm(Dialog):
    """A dialog in which a match's names can be typed."""

    def __init__(self, save: Record) -> None:
        self.save = save
        self.names = NameForm(Kind.AWAY, given_names(save.seats))


class Invite(MatchForm):
    """The match's link, to send for the first time or to write back with."""


class MatchNames(MatchForm):
    """The names, and the choice of side."""


@dataclass
class SideQuestion(Dialog):
    """A backup has this match from the other side, so the player is asked who is here."""

    save: Record

    @property
    def name(self) -> str:
        # The next question opens as this one closes, and the page must see it as another dialog.
        return f"Side-{self.save.seed}"


@dataclass
class MatchState:
    # The link of a match that is new to this browser, until the player has said who they are.
    invitation: Invitation | None = None
    is_question_drawn: bool = False
    # The saves that are waiting for their `SideQuestion`.
    doubts: list[Record] = field(default_factory=list)
