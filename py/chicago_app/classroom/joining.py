"""A pupil's way in: the code, and then their number. Each number has a save of its own."""

from chicago.classroom import Pupil, read_code, read_pupil
from chicago.errors import InputError
from chicago.formats.class_link import ClassLink, read_class_link
from chicago.formats.record import Record, pupils_game
from chicago_app.classroom.state import ClassroomState, Joining
from chicago_app.effects import Focus, Hush, Send
from chicago_app.events import SeriesBegun
from chicago_app.messages import GameChosen, OwnGameWanted
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain


def open_link(state: ClassroomState, link: ClassLink, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    if number := link.pupil or _last_pupil(link.code, tab):
        _join(state, Pupil(link.code, number), tab)
    else:
        state.joining = Joining(link.code)
        tab.tell(OwnGameWanted())


def submit(state: ClassroomState, joining: Joining, fields: dict[str, str], tab: Tab) -> None:
    """A second submission of the code, made before the next question showed, changes nothing."""
    try:
        if "code" in fields:
            pasted = read_class_link(fields["code"])
            state.joining = Joining(pasted.code if pasted else read_code(fields["code"]))
            tab.screen.after_drawing(Focus("#pupil-number"))
        else:
            _join(state, Pupil(joining.code, read_pupil(fields["pupil"])), tab)
    except InputError as error:
        joining.problem = explain(error)


def sit_down(game: Record, tab: Tab) -> None:
    """At this game, or where its pupil's save is if that is further on."""
    assert game.pupil
    save = saves.furthest(tab.storage, game)
    saves.write(tab.storage, save)
    tab.storage.put(saves.LAST_PUPIL + game.pupil.code, str(game.pupil.number))
    tab.do(Hush(), Send(SeriesBegun()))
    tab.tell(GameChosen(save))
    tab.screen.show_table()


def _join(state: ClassroomState, pupil: Pupil, tab: Tab) -> None:
    state.joining = None
    sit_down(pupils_game(pupil, tab.world.timestamp), tab)


def _last_pupil(code: str, tab: Tab) -> int | None:
    try:
        return read_pupil(tab.storage.get(saves.LAST_PUPIL + code) or "")
    except InputError:
        return None
