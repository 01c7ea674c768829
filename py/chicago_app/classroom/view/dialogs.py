"""A class's dialogs, and the forms by which one is started and joined."""

from htpy import Node, button, form, input, label, p

from chicago.classroom import MAX_GAMES, MAX_PUPILS
from chicago_app.classroom.state import Action, Board, Handouts, Joining, Starting
from chicago_app.classroom.view.handouts import handout
from chicago_app.classroom.view.results import results
from chicago_app.classroom.view.welcome import welcome
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView, Views
from chicago_app.ui.language import _
from chicago_app.ui.numbers import class_name, spaced_code
from chicago_app.ui.problems import refusal

_USUAL_PUPILS, _USUAL_GAMES = 30, 3


def _board(board: Board, tab: Tab) -> DialogView:
    link, address = board.link, tab.world.address
    body = welcome(link, address, tab.screen.just_copied) if link.is_hidden else results(board)
    return DialogView("odds classroom", class_name(link.code), body)


def _join(joining: Joining, tab: Tab) -> DialogView:
    title, go = _("Enter a code or link"), _("Next")
    field = _field("class-code", "code", _("Type your class’s six digits, or paste a link."))
    note = _("Your own game will wait for you.")
    if joining.code:
        title, go = class_name(joining.code), _("Play")
        field = _field("pupil-number", "pupil", _("Your number in the class"))
        note = _("Your teacher gives you one. Each number keeps its own games on this device.")
    body = form(name=Opens.JOIN)[
        field, refusal(joining.problem), p(".choices")[button(".firm")[go]], p(".note")[note]
    ]
    return DialogView("class-form", title, body)


def _start(starting: Starting, tab: Tab) -> DialogView:
    pupils = _("Pupils, up to {limit}").format(limit=MAX_PUPILS)
    games = _("Games each, up to {limit}").format(limit=MAX_GAMES)
    note = _("A game takes a minute. Nothing is handed in: the board works out everyone’s dice.")
    resume = None
    if starting.last:
        back = _("Back to class {code}").format(code=spaced_code(starting.last.code))
        resume = control(Action.RESUME)[back]
    body = form(name=Opens.TEACH)[
        _field("class-pupils", "pupils", pupils, _USUAL_PUPILS),
        _field("class-games", "games", games, _USUAL_GAMES),
        refusal(starting.problem),
        p(".choices")[button(".firm")[_("Show the code")], resume],
        p(".note")[note],
    ]
    return DialogView("class-form", _("Start a class"), body)


def _field(its_id: str, name: str, caption: str, usual: int | None = None) -> Node:
    """It is kept as it is, or a refusal would undo what was typed."""
    box = input(
        id=its_id,
        name=name,
        value=usual,
        dir="ltr",
        inputmode="numeric",
        autocomplete="off",
        autofocus=True,
        data_keep=True,
    )
    return label[caption, box]


VIEWS: Views = {Joining: _join, Starting: _start, Board: _board, Handouts: handout}
