"""The teacher's page: starting a class, and finding the board of an earlier one."""

from chicago.classroom import new_code, read_code, read_size
from chicago.errors import InputError
from chicago.formats.class_link import BoardLink
from chicago_app import events as on
from chicago_app.classroom import board
from chicago_app.classroom.state import Action, Teaching
from chicago_app.messages import Message
from chicago_app.requests import DrawSeed
from chicago_app.tab import Tab
from chicago_app.ui.phrases import explain

USUAL_PUPILS, USUAL_GAMES = 30, 3


def update(page: Teaching, event: on.Event | Message, tab: Tab) -> None:
    try:
        match event:
            case on.Submitted(Action.START, fields):
                tab.tasks.start(_start_class, *read_size(fields["pupils"], fields["games"]))
            case on.Submitted(Action.FIND, fields):
                _open_by_code(read_code(fields["board"]), tab)
            case on.Clicked(Action.RECENT, code):
                _open_by_code(code, tab)
            case _:
                return
        page.problem = None
    except InputError as error:
        assert isinstance(event, on.Submitted)
        page.problem = Action(event.action), explain(error)


async def _start_class(tab: Tab, pupils: int, games: int) -> None:
    board.open_board(BoardLink(new_code(await DrawSeed()), pupils, games, is_hidden=True), tab)


def _open_by_code(code: str, tab: Tab) -> None:
    """As it was left. A code says nothing of its class's size, which can be set on the board."""
    unknown = BoardLink(code, USUAL_PUPILS, USUAL_GAMES, is_hidden=True)
    board.open_board(next((it for it in board.recent(tab) if it.code == code), unknown), tab)
