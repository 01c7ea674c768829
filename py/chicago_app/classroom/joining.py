"""A pupil's way in: the code, and then their number. Each number has a save of its own."""

from chicago.classroom import Pupil, read_code, read_pupil
from chicago.errors import InputError
from chicago.formats.class_link import ClassLink, read_class_link
from chicago.formats.record import pupils_game
from chicago_app.classroom.state import Joining
from chicago_app.effects import Focus
from chicago_app.messages import OwnGameWanted, SeriesChosen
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
            pasted = read_class_link(fields["code"])
            tab.dialogs.open(Joining(pasted.code if pasted else read_code(fields["code"])))
            tab.screen.after_drawing(Focus("#pupil-number"))
        else:
            _join(Pupil(joining.code, read_pupil(fields["pupil"])), tab)
    except InputError as error:
        joining.problem = explain(error)


def _join(pupil: Pupil, tab: Tab) -> None:
    tab.dialogs.close(Joining)
    tab.storage.put(saves.LAST_PUPIL + pupil.code, str(pupil.number))
    tab.tell(SeriesChosen(pupils_game(pupil, tab.world.timestamp)))


def _last_pupil(code: str, tab: Tab) -> int | None:
    try:
        return read_pupil(tab.storage.get(saves.LAST_PUPIL + code) or "")
    except InputError:
        return None
