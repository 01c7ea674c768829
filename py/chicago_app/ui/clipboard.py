"""After a tap on Share or Copy. The bridge tries the share sheet and the clipboard inside it."""

from collections.abc import Iterator
from dataclasses import dataclass

from htpy import Node, label, p, textarea

from chicago_app import events as on
from chicago_app.effects import Focus, SendLater
from chicago_app.messages import FileTextWanted, Message
from chicago_app.ui.controls import copy_button
from chicago_app.ui.dialogs import Dialog
from chicago_app.ui.language import _
from chicago_app.ui.screen import Screen

_DIALOG = "TextToCopy"
_COPIED_SHOWN_MS = 2500


@dataclass
class ClipboardState:
    # The id of what was just copied, whose button says so for a while.
    just_copied: str = ""
    # What is on show for the player to copy by hand.
    text: str | None = None
    is_file: bool = False


def update(state: ClipboardState, event: on.Event | Message, screen: Screen) -> None:
    match event:
        case on.Copied(source):
            state.just_copied = source
            screen.after_drawing(SendLater(on.CopiedFaded(), _COPIED_SHOWN_MS))
        case on.CopiedFaded():
            state.just_copied = ""
        case on.CopyRefused(text) | FileTextWanted(text):
            if state.text is None:
                state.text, state.is_file = text, isinstance(event, FileTextWanted)
            screen.after_drawing(Focus("textarea", select=True))
        case on.DialogClosed(name) if name == _DIALOG:
            state.text = None
        case on.CallLost():
            state.text = None


def dialogs(state: ClipboardState) -> Iterator[Dialog]:
    if state.text is not None:
        yield Dialog(_DIALOG, "share", _("Text to copy"), _text_to_copy(state))


def _text_to_copy(state: ClipboardState) -> Node:
    box = textarea("#text", dir="auto", readonly=True, autofocus=True, rows=6, translate="no")[
        state.text
    ]
    if not state.is_file:
        # The clipboard has just refused it.
        return label[_("Copy this text"), box]
    advice = _("Paste this into a plain text file, and it is the same as the download.")
    copy = copy_button("text", state.just_copied, _("Copy the text"))
    return label[advice, box], p(".choices")[copy]
