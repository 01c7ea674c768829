"""What each event does to a class."""

from chicago.formats.class_link import BoardLink, ClassLink
from chicago_app import events as on
from chicago_app.classroom import board, joining, teaching
from chicago_app.classroom.state import Action, Board, Handout, Handouts, Joining, Teaching
from chicago_app.kinds import PupilGame
from chicago_app.messages import Message, NextPupilWanted, RouteOpened, SeriesChosen
from chicago_app.route import BadBoardLink, Home, JoinLink, TeachLink
from chicago_app.storage.saves import LAST_CLASS
from chicago_app.tab import Tab
from chicago_app.ui import notices, problems
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind


def update(event: on.Event | Message, tab: Tab) -> None:
    _for_a_pupil(event, tab)
    _for_the_teacher(event, tab)


def _for_a_pupil(event: on.Event | Message, tab: Tab) -> None:
    if isinstance(event, RouteOpened | SeriesChosen):
        tab.notices.withdraw(NoticeKind.CLASS)
    match event:
        case RouteOpened(ClassLink() as link):
            joining.open_link(link, tab)
        case RouteOpened(JoinLink()) | on.Clicked(Opens.JOIN):
            tab.dialogs.open(Joining())
        case on.Submitted(Opens.JOIN, fields) if form := tab.dialogs.find(Joining):
            joining.submit(form, fields, tab)
        case on.Clicked(Opens.PUPIL) | NextPupilWanted() if pupil := tab.current.record.pupil:
            tab.dialogs.open(Joining(ClassLink(pupil.code), games=pupil.games))
        case on.Clicked(Opens.RESTART, game) if isinstance(kind := tab.current.kind, PupilGame):
            joining.start_again(kind.pupil, int(game), tab)

        # The class is offered at the plain address, until the pupil has chosen to leave it.
        case RouteOpened(Home()):
            joining.offer_last_class(tab)
        case on.Clicked(Opens.LAST_CLASS) if last := joining.last_class(tab):
            joining.open_link(ClassLink(last.code), tab)
        case on.Clicked(Opens.LEAVE) | on.Clicked(notices.Action.DISMISS, NoticeKind.CLASS):
            if LAST_CLASS in tab.storage:
                tab.storage.remove(LAST_CLASS)


def _for_the_teacher(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case RouteOpened(TeachLink()) | on.Clicked(Opens.TEACH):
            tab.dialogs.open(Teaching())
        case RouteOpened(BoardLink() as link):
            board.open_board(link, tab)
        case RouteOpened(BadBoardLink(error)):
            tab.notices.show(NoticeKind.LINK, *problems.with_a_link(error))
        case on.Clicked(Action.HANDOUT, which):
            tab.dialogs.open(Handouts(Handout(which)))
        case _ if shown := tab.dialogs.find(Board):
            board.update(shown, event, tab)
        case _ if page := tab.dialogs.find(Teaching):
            teaching.update(page, event, tab)
