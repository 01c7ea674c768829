"""A pupil's way in: the code, and then their number. Each number has a save of its own."""

import re
from dataclasses import replace

from chicago.classroom import MAX_PUPILS, Pupil, number_up_to, read_code, read_games, read_pupil
from chicago.dice import play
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
    games = link.games or (last.games if last and last.code == link.code else None)
    offered = number_up_to(MAX_PUPILS, tab.storage.get(saves.LAST_PUPIL + link.code) or "")
    tab.dialogs.open(Joining(replace(link, games=games), offered))
    tab.screen.after_drawing(Focus("#pupil-number", select=True))
    tab.tell(OwnGameWanted())


def submit(joining: Joining, fields: dict[str, str], tab: Tab) -> None:
    """A second submission of the code, made before the next question showed, changes nothing."""
    try:
        if "code" in fields:
            _follow(fields["code"], tab)
        elif link := joining.link:
            number, typed = read_pupil(fields["pupil"]), fields.get("games", "").strip()
            _join(Pupil(link.code, number, games=read_games(typed) if typed else link.games), tab)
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
            "You were playing in class {code}. This game is not part of it.",
            code=spaced_code(last.code),
        )
        tab.notices.show(NoticeKind.CLASS, said, while_stored=(saves.LAST_CLASS,))


def _follow(typed: str, tab: Tab) -> None:
    """A class's code stands for its link. Any link opens as it would if tapped."""
    # Of several links, the last is the latest. The words before it may begin with "Match" or such.
    last = re.split("(?=https?://[^ ]*(?:#|%23))", typed)[-1]
    match place := route.read(f" {last}"):
        case route.BadGameLink(error) | route.BadBoardLink(error):
            raise error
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
    """Where this number was left. One that is past the games now set is at the end of the last."""
    fresh = pupils_game(pupil, tab.world.timestamp)
    saved = saves.read(tab.storage, kind_of(fresh).save_key) or fresh
    assert saved.pupil
    games = pupil.games or saved.pupil.games
    if games and saved.pupil.game >= games:
        last = pupils_game(replace(pupil, game=games - 1, games=games), saved.started)
        return replace(last, rolled=len(play(last.seed).rolls))
    return replace(saved, pupil=replace(saved.pupil, games=games))
