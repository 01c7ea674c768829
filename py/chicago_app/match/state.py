from dataclasses import dataclass, field
from enum import StrEnum

from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind, Record
from chicago.match import given_names
from chicago_app.ui.name_form import NameForm

INVITE_DIALOG = "Invite"


class Action(StrEnum):
    SIDE = "side"


@dataclass
class MatchForm:
    """A dialog in which a match's names can be typed."""

    save: Record
    names: NameForm


def form_for(save: Record) -> MatchForm:
    return MatchForm(save, NameForm(Kind.AWAY, given_names(save.seats)))


def doubt_dialog(save: Record) -> str:
    return f"Side-{save.seed}"


@dataclass
class MatchState:
    # Of a match that is new here, until the player has said who they are.
    invitation: Invitation | None = None
    is_question_drawn: bool = False
    # Each form is None unless its dialog is open.
    link_form: MatchForm | None = None
    names_form: MatchForm | None = None
    # The saves of matches that a backup has from the other side. The first is being asked about.
    doubts: list[Record] = field(default_factory=list)
