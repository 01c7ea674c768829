"""A pupil's way in: the code, and then their number. Each number has a save of its own."""

import re
from dataclasses import replace

from chicago.classroom import MAX_PUPILS, Pupil, number_up_to, read_code, read_games, read_pupil
from chicago.errors import InputError
from chicago.formats.class_link import ClassLink
from chicago.formats.record import Record, pupils_game
from chicago_app import route
from chicago_app.classroom.state import Joining
from chicago_app.effects import Focus
from chicago_app.kinds import kind_of
from chicago_app.messages import OwnGameWanted, RouteOpened, SaveChanged, SeriesChosen
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.ui import problems
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.numbers import spaced_code
from chicago_app.ui.phrases import explain, phrase


def open_link(link: ClassLink, tab: Tab) -> None:
    """The class's own link always asks, as the device may have been handed to another pupil."""
    tab.notices.withdraw(NoticeKind.LINK)
    if link.pupil:
        _join(Pupil(link.code, link.pupil, games=link.games), tab)
        return
    last = last_class(tab)
    games = last.games if last and last.code == link.code else None
    offered = number_up_to(MAX_PUPILS, tab.storage.get(saves.LAST_PUPIL + link.code) or "")
    tab.dialogs.open(Joining(link, offered, games))
    tab.screen.after_drawing(Focus("#pupil-number", select=True))
    tab.tell(OwnGameWanted())
    # For a pupil who closes the question.
    offer_last_class(tab)


def submit(joining: Joining, fields: dict[str, str], tab: Tab) -> None:
    """A second submission of the code, made before the next question showed, changes nothing."""
    try:
        if "code" in fields:
            _follow(fields["code"], joining, tab)
        elif not fields["pupil"].strip():
            joining.problem = phrase("Type your number.")
        elif link := joining.link:
            number, typed = read_pupil(fields["pupil"]), fields.get("games", "").strip()
            games = read_games(typed) if typed else link.games or joining.games
            _join(Pupil(link.code, number, games=games), tab)
    except InputError as error:
        joining.problem = explain(error)


def start_again(pupil: Pupil, game: int, tab: Tab) -> None:
    """It has the same dice as before, so the board still agrees."""
    saves.write(tab.storage, pupils_game(replace(pupil, game=game), tab.world.timestamp))
    tab.tell(SaveChanged())
    tab.screen.show_table()


def last_class(tab: Tab) -> ClassLink | None:
    last = route.read(tab.storage.get(saves.LAST_CLASS) or "")
    return last if isinstance(last, ClassLink) else None


def offer_last_class(tab: Tab) -> None:
    if last := last_class(tab):
        said = phrase(
            "You joined class {code} earlier. The game that you see now is not a class game.",
            code=spaced_code(last.code),
        )
        tab.notices.show(NoticeKind.CLASS, said, while_stored=(saves.LAST_CLASS,))


def _follow(typed: str, joining: Joining, tab: Tab) -> None:
    """A class's code stands for its link. Any link opens as it would if tapped."""
    # Of several links, the last is the latest. The words before it may begin with "Match" or such.
    last = re.split("(?=https?://[^ ]*(?:#|%23))", typed)[-1]
    match place := route.read(f" {last}"):
        case route.BadGameLink(error) | route.BadBoardLink(error):
            joining.problem = problems.with_a_link(error)
            return
        case route.Home() | route.JoinLink():
            place = ClassLink(read_code(typed))
    tab.dialogs.close(Joining)
    tab.tell(RouteOpened(place))


def _join(pupil: Pupil, tab: Tab) -> None:
    save = _place_of(pupil, tab)
    assert save.pupil
    saves.write(tab.storage, save)
    tab.storage.put(saves.LAST_PUPIL + pupil.code, str(pupil.number))
    tab.storage.put(saves.LAST_CLASS, route.write(ClassLink(pupil.code, games=save.pupil.games)))
    tab.dialogs.close(Joining)
    tab.tell(SeriesChosen(save))


def _place_of(pupil: Pupil, tab: Tab) -> Record:
    """Where this number was left. A pupil who is past the games now set finishes that game."""
    fresh = pupils_game(pupil, tab.world.timestamp)
    saved = saves.read(tab.storage, kind_of(fresh).save_key) or fresh
    assert saved.pupil
    games = pupil.games or saved.pupil.games
    games = games and max(games, saved.pupil.game + 1)
    return replace(saved, pupil=replace(saved.pupil, games=games))
