"""The frame of every dialog. The browser traps the focus in one, and hands it back.

Most are on Python's stack, and are in the page only while they are open. The rules and the table's
two menus must open without Python, so they are *standing* dialogs: always in the page, and opened
by a control whose `data-opens` is their id.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from htpy import (
    Attribute,
    Element,
    Node,
    button,
    details,
    dialog,
    div,
    h2,
    p,
    section,
    span,
    summary,
)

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
    # It is for reading, so it opens at its title, and the keys scroll it.
    is_page: bool = False
    # A tap beside it does not close it.
    stays: bool = False


# For each type of dialog, a function that takes one of them and the tab.
Views = dict[type[Dialog], Callable[..., DialogView]]


def framed(views: dict[str, DialogView], *, is_early: bool = False) -> Node:
    """Views by their dialogs' names. An early one is built into the page, to show before Python."""
    pending = None if is_early else _pending()
    frames = [frame(name, view)[contents(name, view), pending] for name, view in views.items()]
    return div("#dialogs")[frames]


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


def frame(name: str, shown: DialogView) -> Element:
    look = [shown.look, shown.is_page and "page"]
    title = f"{name}-title"
    return dialog(
        id=name, class_=look, aria_labelledby=title, data_once=SECOND_TAP, data_stays=shown.stays
    )


def contents(name: str, shown: DialogView) -> Node:
    focus: dict[str, Attribute] = {"tabindex": -1, "autofocus": True} if shown.is_page else {}
    title = h2(focus, id=f"{name}-title")[shown.title]
    return div(".head")[title, shown.links, _close_in_the_head()], div(".body")[shown.body]


def _pending() -> Node:
    """The style sheet shows this while a call waits for Python to start again."""
    return div(".pending", aria_live="polite")[div[still_loading()]]


def _close_in_the_head() -> Node:
    """Where the title needs the room, the cross stands in for the word."""
    closer = button(".quiet", type="button", data_closes=True, aria_label=_("Close"))
    return closer[icons.CROSS, span[_("Close")]]
