"""The teacher's board. It works out its pupils' games from the code, a batch to an event."""

from dataclasses import replace

from chicago.classroom import new_code, read_size
from chicago.errors import InputError
from chicago.formats.class_link import BoardLink, read_board_link, write_board_link
from chicago.statistics.board import games_dealt
from chicago_app import events as on
from chicago_app.classroom.state import Action, Board, ClassroomState, Starting
from chicago_app.classroom.view.spreadsheet import csv_of
from chicago_app.effects import Download, DrawSeed, Focus, SendLater
from chicago_app.messages import Message
from chicago_app.storage.saves import LAST_BOARD
from chicago_app.tab import Tab
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain, phrase

SEED_PURPOSE = "class"
_GAMES_IN_A_BATCH = 100


def follow_address(state: ClassroomState, tab: Tab) -> None:
    state.board = None
    try:
        if link := read_board_link(tab.world.fragment):
            open_board(state, link, tab)
    except InputError as error:
        said = phrase("That board cannot be opened. {reason}", reason=explain(error))
        tab.notices.show(NoticeKind.LINK, said)


def last_board(tab: Tab) -> BoardLink | None:
    try:
        return read_board_link(tab.storage.get(LAST_BOARD) or "")
    except InputError:
        return None


def ask_for_code(starting: Starting, fields: dict[str, str], tab: Tab) -> None:
    try:
        starting.size = read_size(fields["pupils"], fields["games"])
    except InputError as error:
        starting.problem = explain(error)
    else:
        tab.do(DrawSeed(SEED_PURPOSE))


def begin(state: ClassroomState, starting: Starting, seed: str, tab: Tab) -> None:
    open_board(state, BoardLink(new_code(seed), *starting.size, is_hidden=True), tab)


def update(board: Board, event: on.Event | Message, tab: Tab) -> None:
    link = board.link
    match event:
        case on.BatchDue(ticket) if ticket == board.ticket:
            _deal(board, tab)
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
            name = tab.world.file_name(f"class-{link.code}.csv")
            tab.do(Download(name, "text/csv", csv_of(board)))
    if board.link != link:
        _remember(board.link, tab)


def open_board(state: ClassroomState, link: BoardLink, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    state.starting, state.board = None, Board(link)
    _remember(link, tab)
    _deal(state.board, tab)


def _remember(link: BoardLink, tab: Tab) -> None:
    tab.storage.put(LAST_BOARD, write_board_link(link))


def _deal(board: Board, tab: Tab) -> None:
    link = board.link
    batch = range(len(board.dealt) + 1, link.pupils + 1)[: _GAMES_IN_A_BATCH // link.games]
    board.dealt += tuple(games_dealt(link.code, number, link.games) for number in batch)
    if len(board.dealt) < link.pupils:
        board.ticket = tab.new_ticket()
        tab.do(SendLater(on.BatchDue(board.ticket), 0))
