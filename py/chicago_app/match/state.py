from dataclasses import dataclass, field
from enum import StrEnum

from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind, Record, given_names
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.name_form import NameForm


class Action(StrEnum):
    SIDE = "side"
    CANCEL = "cancel"


class MatchForm(Dialog):
    """A dialog in which a match's names can be typed."""

    def __init__(self, save: Record) -> None:
        self.save = save
        self.names = NameForm(Kind.AWAY, given_names(save.seats))


class Invite(MatchForm):
    """The first invitation, with the names and a QR code."""


class MatchNames(MatchForm):
    """The names, and the choice of side."""


@dataclass
class SideQuestion(Dialog):
    """A backup has this match from the other side, so the player is asked which one they are."""

    save: Record
    in_backup: Record

    @property
    def name(self) -> str:
        # The next question opens as this one closes, and the page must see it as another dialog.
        return f"Side-{self.save.seed}"


@dataclass
class WhoseLink(Dialog):
    """A link from the player's own side is further on than the save. They are asked who sent it."""

    save: Record
    link: Invitation


@dataclass
class MatchState:
    # The link of a match that is new to this browser, until the player has said who they are.
    invitation: Invitation | None = None
    is_question_drawn: bool = False
    # These wait for their turn.
    doubts: list[SideQuestion] = field(default_factory=list)
