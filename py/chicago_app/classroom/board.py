"""The teacher's board. It works out its pupils' games from the class's code alone."""

from dataclasses import replace

from chicago.classroom import new_code, read_size
from chicago.errors import InputError
from chicago.formats.class_link import BoardLink
from chicago.statistics.board import games_dealt
from chicago_app import events as on
from chicago_app import route
from chicago_app.classroom.state import Action, Board, Starting
from chicago_app.classroom.view.spreadsheet import rows_of
from chicago_app.effects import Focus
from chicago_app.messages import Message
from chicago_app.requests import DrawSeed, Sleep
from chicago_app.storage.saves import LAST_BOARD
from chicago_app.tab import Tab
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain

_GAMES_IN_A_BATCH = 100


def last_board(tab: Tab) -> BoardLink | None:
    last = route.read(tab.storage.get(LAST_BOARD) or "")
    return last if isinstance(last, BoardLink) else None


def start_class(starting: Starting, fields: dict[str, str], tab: Tab) -> None:
    try:
        pupils, games = read_size(fields["pupils"], fields["games"])
    except InputError as error:
        starting.problem = explain(error)
    else:
        tab.tasks.start(_open_with_a_new_code, pupils, games)


async def _open_with_a_new_code(tab: Tab, pupils: int, games: int) -> None:
    open_board(BoardLink(new_code(await DrawSeed()), pupils, games, is_hidden=True), tab)


def open_board(link: BoardLink, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    tab.dialogs.close(Starting)
    tab.dialogs.open(board := Board(link))
    tab.storage.put(LAST_BOARD, route.write(link))
    tab.tasks.start(_deal, board, owner=board)


async def _deal(tab: Tab, board: Board) -> None:
    """Closing the board cancels this. A second run goes on after the pupils who are done."""
    code, pupils, games = board.link.code, board.link.pupils, board.link.games
    for number in range(len(board.dealt) + 1, pupils + 1):
        board.dealt += (games_dealt(code, number, games),)
        if number < pupils and number % (_GAMES_IN_A_BATCH // games) == 0:
            await Sleep(0)


def update(board: Board, event: on.Event | Message, tab: Tab) -> None:
    link = board.link
    match event:
        case on.Clicked(Action.HIDE):
            board.link = replace(link, is_hidden=True, rounds=None)
            tab.screen.after_drawing(Focus("#board-choices button"))
        case on.Clicked(Action.ROUNDS, rounds):
            board.link = replace(link, is_hidden=False, rounds=int(rounds) or None)
            if link.is_hidden:
                tab.screen.after_drawing(Focus("#next-round"))
        case on.Clicked(Action.ABSENT, number):
            board.link = replace(link, absent=link.absent ^ {int(number)})
        case on.Clicked(Action.EXPORT):
            tab.download_csv(f"class-{link.code}", rows_of(board))
    if board.link != link:
        tab.storage.put(LAST_BOARD, route.write(board.link))
