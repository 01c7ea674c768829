"""The top of the table: what is being played, and the three tools."""

from htpy import Node, a, div, h1, header, small, span
from markupsafe import Markup

from chicago.classroom import Pupil
from chicago.formats.record import Seats, given_names
from chicago.match import their_games
from chicago_app.kinds import MatchGame, PupilGame
from chicago_app.table import sounds
from chicago_app.table.phases import Table
from chicago_app.table.state import Action
from chicago_app.ui import icons
from chicago_app.ui.controls import control
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.match_words import standing, their_progress
from chicago_app.ui.names import spoken_names, verbatim, with_names
from chicago_app.ui.numbers import class_name, number


def bar(table: Table) -> Markup:
    match game := table.kind:
        case PupilGame():
            return _class_bar(game.pupil)
        case MatchGame(record=record):
            score, theirs = table.match_score(table.staged), their_games(record)
            return _match_bar(record.seats, game.number, score, theirs)
    return _replay_bar(table.record.seats) if table.replay else _own_bar()


@cached_html
def _own_bar() -> Node:
    return _bar(h1(".name-of-the-game")[_("Chicago")])


@cached_html
def _replay_bar(seats: Seats) -> Node:
    first, second = map(verbatim, spoken_names(seats))
    players = filled(_("{first} against {second}"), first=first, second=second)
    return _bar(_heading(pgettext("badge, 7 letters", "Replay"), players))


@cached_html
def _match_bar(seats: Seats, game: int, score: tuple[int, int] | None, theirs: int) -> Node:
    """A match of hundreds of games has no `score` for its first moments."""
    form = _("Game {game} with {name}") if given_names(seats)[1] else _("Game {game} with a friend")
    title = filled(form, game=number(game), name=verbatim(spoken_names(seats)[1]))
    if not score:
        return _bar(_heading(title, _("Counting…")))
    news = small("#news")[with_names(their_progress(seats, theirs))] if theirs else None
    return _bar(_heading(title, standing(*score), news))


@cached_html
def _class_bar(pupil: Pupil) -> Node:
    game = _("Game {game} of {games}") if pupil.games else _("Game {game}")
    place = game.format(game=number(pupil.game + 1), games=pupil.games)
    title = _("Pupil {number}").format(number=pupil.number)
    return _bar(_heading(title, place, small[class_name(pupil.code)]))


def _heading(title: Node, tagline: Node, news: Node = None) -> Node:
    return h1[span[title], " ", small("#tagline")[tagline], news and (" ", news)]


def _bar(heading: Node) -> Node:
    rules = a("#to-rules", href="#rules", data_opens="rules")
    sound = control(
        Action.SOUND,
        "",
        id="sound",
        aria_pressed="true",
        data_mutes=True,
        data_once=0,
        data_keep="aria-pressed",
        data_sound=sounds.as_attribute(sounds.CLICK),
    )
    menu = control(Action.MENU, "", id="to-menu", data_opens=Action.MENU, aria_haspopup="dialog")
    tools = (
        rules[icons.BOOK, span[pgettext("tool, 7 letters", "Rules")]],
        sound[icons.SPEAKER, span[pgettext("tool, 7 letters", "Sound")]],
        # The globe tells someone who cannot read the page where to change its language.
        menu[icons.GLOBE, icons.MENU, span[pgettext("tool, 7 letters", "Menu")]],
    )
    return header("#bar.bar")[heading, div(".tools")[tools]]
