"""What each event does to a class."""

from chicago.formats.class_link import BoardLink, ClassLink
from chicago_app import events as on
from chicago_app.classroom import board, joining
from chicago_app.classroom.state import Action, Board, Handout, Handouts, Joining, Starting
from chicago_app.effects import Print
from chicago_app.kinds import PupilGame
from chicago_app.messages import Message, RouteOpened
from chicago_app.route import BadBoardLink
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain, phrase


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        # A pupil
        case RouteOpened(ClassLink() as link):
            joining.open_link(link, tab)
        case on.Clicked(Opens.JOIN):
            tab.dialogs.open(Joining())
        case on.Clicked(Opens.PUPIL) if isinstance(game := tab.current.kind, PupilGame):
            tab.dialogs.open(Joining(game.pupil.code))
        case on.Submitted(Opens.JOIN, fields) if form := tab.dialogs.find(Joining):
            joining.submit(form, fields, tab)

        # The teacher
        case RouteOpened(BoardLink() as board_link):
            board.open_board(board_link, tab)
        case RouteOpened(BadBoardLink(error)):
            said = phrase("That board cannot be opened. {reason}", reason=explain(error))
            tab.notices.show(NoticeKind.LINK, said)
        case on.Clicked(Opens.TEACH):
            tab.dialogs.open(Starting(board.last_board(tab)))
        case on.Clicked(Action.RESUME) if (
            starting := tab.dialogs.find(Starting)
        ) and starting.last:
            board.open_board(starting.last, tab)
        case on.Submitted(Opens.TEACH, fields) if starting := tab.dialogs.find(Starting):
            board.start_class(starting, fields, tab)
        case on.Clicked(Opens.HANDOUT, which):
            tab.dialogs.open(Handouts(Handout(which or Handout.PLAN)))
        case on.Clicked(Action.PRINT):
            tab.screen.after_drawing(Print())
        case _ if shown := tab.dialogs.find(Board):
            board.update(shown, event, tab)
