"""The problems that are shown over the table: the latest of each kind."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from htpy import Node, div, span

from chicago_app.ui.controls import Opens, control
from chicago_app.ui.language import _
from chicago_app.ui.phrases import Phrase
from chicago_app.ui.problems import Problem, problem


class Action(StrEnum):
    DISMISS = "dismiss"


class NoticeKind(StrEnum):
    LINK = auto()
    SAME_SIDE = auto()
    CLASS = auto()
    SAVE = auto()
    STORAGE = auto()
    FRAME = auto()
    IMPORT = auto()
    EXPORT = auto()
    DELETION = auto()
    LOST_CALL = auto()


# These are no faults. Each asks a question, which may be about nothing at all.
_HINTS = {NoticeKind.SAME_SIDE, NoticeKind.CLASS}


@dataclass
class Notices:
    showing: dict[NoticeKind, Problem] = field(default_factory=dict)
    # Keys in localStorage. The notice is withdrawn once none of them is stored.
    causes: dict[NoticeKind, tuple[str, ...]] = field(default_factory=dict)
    # The type and the action of the last event that was dropped.
    dropped: tuple[str, str] | None = None

    def show(
        self,
        kind: NoticeKind,
        text: Phrase,
        detail: str = "",
        *,
        while_stored: tuple[str, ...] = (),
    ) -> None:
        self.withdraw(kind)
        self.showing[kind] = Problem(text, detail)
        if while_stored:
            self.causes[kind] = while_stored

    def withdraw(self, kind: NoticeKind) -> None:
        self.showing.pop(kind, None)
        self.causes.pop(kind, None)

    def view(self) -> Node:
        lines = [problem(*told, _answers(kind)) for kind, told in self.showing.items()]
        box = div(".hint", role="status") if set(self.showing) <= _HINTS else div(role="alert")
        return div("#notices")[box[lines] if lines else None]


def _answers(kind: NoticeKind) -> Node:
    dismiss = control(Action.DISMISS, "", value=kind)
    if kind is NoticeKind.CLASS:
        back = control(Opens.LAST_CLASS, "")[_("Back to the class")]
        return span(".beside")[back, dismiss[_("No, thanks")]]
    return dismiss[_("OK")]
