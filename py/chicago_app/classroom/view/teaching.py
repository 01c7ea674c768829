"""The teacher's page. It may be on a projector, so nothing on it gives the answer away."""

from htpy import Node, b, button, div, form, h3, li, p, section, ul

from chicago.formats.class_link import BoardLink
from chicago_app.classroom import board
from chicago_app.classroom.state import Action, Teaching
from chicago_app.classroom.teaching import USUAL_GAMES, USUAL_PUPILS
from chicago_app.classroom.view.fields import field, size_fields
from chicago_app.classroom.view.handouts import handout_buttons
from chicago_app.classroom.view.labels import labels
from chicago_app.tab import Tab
from chicago_app.ui.controls import control
from chicago_app.ui.dialogs import DialogView
from chicago_app.ui.language import _, counted, listed
from chicago_app.ui.numbers import class_name
from chicago_app.ui.problems import refusal


def teaching(page: Teaching, tab: Tab) -> DialogView:
    refused = dict([page.problem] if page.problem else [])
    about = _(
        "A lesson on probability, with a plan to print. Pupils play on their own devices. "
        "Your screen, called the board, shows the whole class’s dice. Nobody has to sign "
        "in."
    )
    code = _("Its 6-digit class code")
    body = (
        section[p[about], div(".choices")[handout_buttons()]],
        form(name=Action.START)[
            h3[_("A new class")],
            size_fields("class", USUAL_PUPILS, USUAL_GAMES),
            refusal(refused.get(Action.START)),
            p(".choices")[button(".firm")[labels()["start"]]],
        ],
        _recent(board.recent(tab)),
        form(name=Action.FIND)[
            h3[_("Open an earlier class")],
            field("board-code", "board", code),
            refusal(refused.get(Action.FIND)),
            p(".choices")[button(".quiet")[_("Open the board")]],
        ],
    )
    return DialogView("class-form teaching", labels()["teach"], body, is_page=True)


def _recent(links: list[BoardLink]) -> Node:
    def row(link: BoardLink) -> Node:
        pupils = counted("{count} pupil", "{count} pupils", link.pupils)
        games = counted("{count} game each", "{count} games each", link.games)
        go = control(Action.RECENT, value=link.code)
        return li[go[b[class_name(link.code)], " ", listed((pupils, games))]]

    return section(hidden=not links)[h3[_("Recent classes")], ul(".recent")[map(row, links)]]
