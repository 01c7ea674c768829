"""What each event does to a class."""

from chicago.formats.class_link import ClassLink, write_board_link, write_class_link
from chicago.formats.record import Record
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.classroom import board, joining
from chicago_app.classroom.state import (
    BOARD_DIALOG,
    HANDOUT_DIALOG,
    JOIN_DIALOG,
    START_DIALOG,
    Action,
    ClassroomState,
    Handout,
    Joining,
    Starting,
)
from chicago_app.effects import Print
from chicago_app.game import CurrentGame
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens


def update(
    state: ClassroomState, event: on.Event | told.Message, current: CurrentGame, tab: Tab
) -> None:
    match event:
        # A pupil
        case told.ClassOpened(link):
            joining.open_link(state, link, tab)
        case on.Clicked(Opens.JOIN):
            state.joining = Joining()
        case on.Clicked(Opens.PUPIL) if current.record.pupil:
            state.joining = Joining(current.record.pupil.code)
        case on.Submitted(Opens.JOIN, fields) if state.joining:
            joining.submit(state, state.joining, fields, tab)
        case told.SeriesChosen(record) if record.pupil:
            joining.sit_down(record, tab)

        # The teacher
        case on.Navigated():
            state.joining = None
            board.follow_address(state, tab)
        case on.Clicked(Opens.TEACH):
            state.starting = Starting(board.last_board(tab))
        case on.Clicked(Action.RESUME) if state.starting and state.starting.last:
            board.open_board(state, state.starting.last, tab)
        case on.Submitted(Opens.TEACH, fields) if state.starting:
            board.ask_for_code(state.starting, fields, tab)
        case on.SeedDrawn(seed, board.SEED_PURPOSE) if state.starting:
            board.begin(state, state.starting, seed, tab)
        case on.Clicked(Opens.HANDOUT, which):
            state.handout = Handout(which or Handout.PLAN)
        case on.Clicked(Action.PRINT):
            tab.screen.after_drawing(Print())

        case on.DialogClosed(name) if name == JOIN_DIALOG:
            state.joining = None
        case on.DialogClosed(name) if name == START_DIALOG:
            state.starting = None
        case on.DialogClosed(name) if name == BOARD_DIALOG:
            state.board = None
        case on.DialogClosed(name) if name == HANDOUT_DIALOG:
            state.handout = None
        case on.CallLost():
            state.joining = state.starting = state.board = state.handout = None
        case _ if state.board:
            board.update(state.board, event, tab)


def fragment(state: ClassroomState, on_table: Record) -> str:
    if state.board:
        return write_board_link(state.board.link)
    if pupil := on_table.pupil:
        return write_class_link(ClassLink(pupil.code, pupil.number))
    code = state.joining.code if state.joining and not on_table.match else ""
    return write_class_link(ClassLink(code)) if code else ""
