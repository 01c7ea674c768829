"""The frame of every dialog. The browser traps the focus in one, and hands it back."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from htpy import Node, button, details, dialog, div, h2, p, section, span, summary

from chicago_app.ui import icons
from chicago_app.ui.controls import SECOND_TAP, control
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _


class Action(StrEnum):
    CONFIRM = "confirm"


class Dialog(NamedTuple):
    # Its id, which comes back in `DialogClosed`.
    name: str
    # Its class in the style sheet.
    look: str
    title: str
    body: Node
    links: Node = None


def framed(dialogs: Iterable[Dialog], *, is_early: bool = False) -> Node:
    """An early one is part of the built page, and stands in until Python is up."""
    return div("#dialogs", data_once=SECOND_TAP)[[_frame(each, is_early) for each in dialogs]]


def question(name: str, title: str, text: Node, *, yes: str, no: str, more: Node = None) -> Dialog:
    """Its button names it, as two questions can be open at once."""
    confirm = control(Action.CONFIRM, "firm", value=name, data_closes=True)
    refuse = button(".quiet", type="button", autofocus=True, data_closes=True)
    choices = p(".choices")[refuse[no], confirm[yes], more]
    return Dialog(name, "confirm", title, (p[text], choices))


def fold(name: str, title: str, contents: Node, *, is_open: bool = False) -> Node:
    """A part that few want at first. With no contents it is hidden, so that no other one moves."""
    folded = details(f"#{name}.fold", open=is_open, hidden=not contents)
    return folded[summary[title], section[contents]]


def still_loading() -> str:
    return _("One moment: part of the game is still loading.")


def _frame(shown: Dialog, is_early: bool) -> Node:
    title_id = f"{shown.name}-title"
    frame = dialog(id=shown.name, class_=shown.look, aria_labelledby=title_id)
    return frame[
        div(".head")[h2(id=title_id)[shown.title], shown.links, _close_in_the_head()],
        div(".body")[shown.body],
        None if is_early else _pending(),
    ]


@cached_html
def _pending() -> Node:
    """The style sheet shows this while a call waits for Python to start again."""
    return div(".pending", aria_live="polite")[div[still_loading()]]


@cached_html
def _close_in_the_head() -> Node:
    """Where the title needs the room, the cross stands in for the word."""
    closer = button(".quiet", type="button", data_closes=True, aria_label=_("Close"))
    return closer[icons.CROSS, span[_("Close")]]
