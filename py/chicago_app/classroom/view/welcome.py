"""The board while its results are hidden: how to join, to be read from the back of the room."""

import re

from htpy import Node, b, div, li, ol, small, span, wbr

from chicago.formats.class_link import BoardLink, ClassLink, write_board_link, write_class_link
from chicago_app.classroom.state import Action
from chicago_app.classroom.view.labels import labels
from chicago_app.ui.controls import control, copy_button
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.numbers import spaced_code
from chicago_app.ui.qr import qr_code


def welcome(board: BoardLink, address: str, just_copied: str) -> Node:
    link = address + write_class_link(ClassLink(board.code, games=board.games))
    pieces = re.split(r"(?=[./])", address.removeprefix("https://").removesuffix("/"))
    as_typed = b(".address", dir="ltr", translate="no")[[(wbr, piece) for piece in pieces]]
    code = b(".code", data_code=board.code)[spaced_code(board.code)]
    typing = _("No QR code? You need the class code {code}")
    where = _("To type it in, tap “Play a friend” or “Players”, and then “Enter a code or link”.")
    games = counted("Play {count} game.", "Play {count} games.", board.games)
    number = _("Type your number, from 1 to {pupils}.").format(pupils=board.pupils)
    return (
        ol(".steps")[
            li[filled(_("Scan the QR code, or go to {address}"), address=as_typed)],
            li[filled(typing, code=code), small[where]],
            li[sentences(number, games)],
        ],
        qr_code(link, _("The class’s link as a QR code")),
        div("#board-choices.choices")[
            control(Action.VOTE)[labels()["vote"]],
            control(Action.SHOW, "firm", id="next-step", value=1)[labels()["results"]],
            control(Action.CHANGE)[labels()["change"]],
            copy_button("class-link", just_copied, _("Copy the pupils’ link")),
            copy_button("board-link", just_copied, _("Copy the board’s link")),
        ],
        span("#class-link", hidden=True, data_link=link)[link],
        span("#board-link", hidden=True)[address + write_board_link(board)],
    )
