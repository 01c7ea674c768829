"""After a tap on Share or Copy. The bridge tries the share sheet and the clipboard inside it."""

from dataclasses import dataclass

from htpy import Node, label, p, textarea

from chicago_app import events as on
from chicago_app.effects import Focus
from chicago_app.messages import CopiedFaded, FileTextWanted, Message
from chicago_app.requests import Sleep
from chicago_app.tab import Tab
from chicago_app.ui.controls import copy_button
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.dialogs import DialogView, Views
from chicago_app.ui.language import _

_COPIED_SHOWN_MS = 2500


@dataclass
class TextToCopy(Dialog):
    """Text for the player to copy by hand: what the clipboard refused, or a download's."""

    text: str
    is_file: bool


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.Copied(source):
            tab.screen.just_copied = source
            tab.tasks.start(_let_copied_fade)
        case CopiedFaded() | on.CallLost():
            tab.screen.just_copied = ""
        case on.CopyRefused(text) | FileTextWanted(text):
            if not tab.dialogs.find(TextToCopy):
                tab.dialogs.open(TextToCopy(text, is_file=isinstance(event, FileTextWanted)))
            tab.screen.after_drawing(Focus("textarea", select=True))


async def _let_copied_fade(tab: Tab) -> None:
    await Sleep(_COPIED_SHOWN_MS)
    tab.tell(CopiedFaded())


def _view(dialog: TextToCopy, tab: Tab) -> DialogView:
    box = textarea("#text", dir="auto", readonly=True, autofocus=True, rows=6, translate="no")[
        dialog.text
    ]
    body: Node = label[_("Copy this text"), box]
    if dialog.is_file:
        advice = _(
            "Paste this text into a plain text file and save it. That gives you the same file "
            "as the download."
        )
        copy = copy_button("text", tab.screen.just_copied, _("Copy the text"))
        body = label[advice, box], p(".choices")[copy]
    return DialogView("share", _("Text to copy"), body)


VIEWS: Views = {TextToCopy: _view}
