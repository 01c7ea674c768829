from dataclasses import dataclass
from enum import StrEnum

from chicago_app.ui.name_form import NameForm

INVITE_DIALOG = "Invite"


class Action(StrEnum):
    SIDE = "side"


@dataclass
class MatchState:
    # Each form is None unless its dialog is open.
    invitation_form: NameForm | None = None
    link: str = ""
    names_form: NameForm | None = None
    side: int = 0
