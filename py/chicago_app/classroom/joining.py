"""A pupil's way in: the code, and then their number. Each number has a save of its own."""

from chicago.classroom import Pupil, read_code, read_pupil
from chicago.errors import InputError
from chicago.formats.class_link import ClassLink
from chicago.formats.record import pupils_game
from chicago_app import route
from chicago_app.classroom.state import Joining
from chicago_app.effects import Focus
from chicago_app.messages import OwnGameWanted, RouteOpened, SeriesChosen
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain


def open_link(link: ClassLink, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    if number := link.pupil or _last_pupil(link.code, tab):
        _join(Pupil(link.code, number), tab)
    else:
        tab.dialogs.open(Joining(link.code))
        tab.tell(OwnGameWanted())


def submit(joining: Joining, fields: dict[str, str], tab: Tab) -> None:
    """A second submission of the code, made before the next question showed, changes nothing."""
    try:
        if "code" in fields:
            _follow(fields["code"], tab)
        else:
            _join(Pupil(joining.code, read_pupil(fields["pupil"])), tab)
    except InputError as error:
        joining.problem = explain(error)


def _follow(typed: str, tab: Tab) -> None:
    """A class's code leads on to the pupil's number. Any other link opens as it would if tapped."""
    # Without the words before the link, which could begin with "Match" or "Class" themselves.
    match place := route.read(typed[max(0, typed.find("#")) :]):
        case route.BadGameLink(error) | route.BadBoardLink(error):
            raise error
        case route.Home() | ClassLink():
            code = place.code if isinstance(place, ClassLink) else read_code(typed)
            tab.dialogs.open(Joining(code))
            tab.screen.after_drawing(Focus("#pupil-number"))
        case _:
            tab.dialogs.close(Joining)
            tab.tell(RouteOpened(place))


def _join(pupil: Pupil, tab: Tab) -> None:
    tab.dialogs.close(Joining)
    tab.storage.put(saves.LAST_PUPIL + pupil.code, str(pupil.number))
    tab.tell(SeriesChosen(pupils_game(pupil, tab.world.timestamp)))


def _last_pupil(code: str, tab: Tab) -> int | None:
    try:
        return read_pupil(tab.storage.get(saves.LAST_PUPIL + code) or "")
    except InputError:
        return None
