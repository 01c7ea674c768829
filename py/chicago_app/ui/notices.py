"""The problems that are shown over the table: the latest of each kind."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from htpy import Node, div

from chicago_app.ui.controls import control
from chicago_app.ui.language import _
from chicago_app.ui.problems import Problem, problem


class Action(StrEnum):
    DISMISS = "dismiss"


class NoticeKind(StrEnum):
    LINK = auto()
    SAVE = auto()
    STORAGE = auto()
    HISTORY = auto()
    LOST_CALL = auto()


@dataclass
class Notices:
    showing: dict[NoticeKind, Problem] = field(default_factory=dict)

    def show(self, kind: NoticeKind, text: str, detail: str = "") -> None:
        self.withdraw(kind)
        self.showing[kind] = Problem(text, detail)

    def withdraw(self, kind: NoticeKind) -> None:
        self.showing.pop(kind, None)

    def view(self) -> Node:
        lines = [
            problem(*told, control(Action.DISMISS, "", value=kind)[_("OK")])
            for kind, told in self.showing.items()
        ]
        return div("#notices")[div(role="alert")[lines] if lines else None]
