"""The frame of every dialog. The browser traps the focus in one, and hands it back."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from htpy import Node, button, details, dialog, div, h2, p, section, span, summary

from chicago_app.ui import icons
from chicago_app.ui.controls import SECOND_TAP, control
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.language import _


class Action(StrEnum):
    CONFIRM = "confirm"


class DialogView(NamedTuple):
    # Its class in the style sheet.
    look: str
    title: str
    body: Node
    # Shown beside the title.
    links: Node = None


# For each type of dialog, a function that takes one of them and the tab.
Views = dict[type[Dialog], Callable[..., DialogView]]


def framed(views: dict[str, DialogView], *, is_early: bool = False) -> Node:
    """Views by their dialogs' names. An early one is built into the page, to show before Python."""
    frames = [_frame(name, view, is_early) for name, view in views.items()]
    return div("#dialogs", data_once=SECOND_TAP)[frames]


def question(
    asked: Dialog, title: str, text: Node, *, yes: str, no: str, more: Node = None
) -> DialogView:
    """A yes brings `Confirmed`. The button names its dialog, as two questions can be open."""
    confirm = control(Action.CONFIRM, "firm", value=asked.name, data_closes=True)
    refuse = button(".quiet", type="button", autofocus=True, data_closes=True)
    choices = p(".choices")[refuse[no], confirm[yes], more]
    return DialogView("confirm", title, (p[text], choices))


def fold(name: str, title: str, contents: Node, *, is_open: bool = False) -> Node:
    """A folded part. An empty one is hidden but kept, so that a redraw moves no other part."""
    folded = details(f"#{name}.fold", open=is_open, hidden=not contents)
    return folded[summary[title], section[contents]]


def still_loading() -> str:
    return _("One moment: part of the game is still loading.")


def _frame(name: str, shown: DialogView, is_early: bool) -> Node:
    title_id = f"{name}-title"
    frame = dialog(id=name, class_=shown.look, aria_labelledby=title_id)
    return frame[
        div(".head")[h2(id=title_id)[shown.title], shown.links, _close_in_the_head()],
        div(".body")[shown.body],
        None if is_early else _pending(),
    ]


def _pending() -> Node:
    """The style sheet shows this while a call waits for Python to start again."""
    return div(".pending", aria_live="polite")[div[still_loading()]]


def _close_in_the_head() -> Node:
    """Where the title needs the room, the cross stands in for the word."""
    closer = button(".quiet", type="button", data_closes=True, aria_label=_("Close"))
    return closer[icons.CROSS, span[_("Close")]]
