"""The top of the table: what is being played, and the tools."""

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
from chicago_app.ui.catching_up import their_progress
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.names import spoken_names, verbatim, with_names
from chicago_app.ui.numbers import class_name, number


def bar(table: Table) -> Markup:
    match game := table.kind:
        case PupilGame():
            return _class_bar(game.pupil, is_over=table.is_over)
        case MatchGame(record=record):
            score, theirs = table.match_score(table.staged), their_games(record)
            return _match_bar(record.seats, game.number, score, theirs, is_over=table.is_over)
    return _own_bar(is_replay=table.replay is not None)


@cached_html
def _own_bar(*, is_replay: bool) -> Node:
    tagline = pgettext("badge, 7 letters", "Replay") if is_replay else _("two dice, eleven rounds")
    new_game = control(Action.NEW_GAME, "")[
        icons.AGAIN,
        span[
            pgettext("tool, 7 letters", "Play") if is_replay else pgettext("tool, 7 letters", "New")
        ],
    ]
    return _bar(span[_("Chicago")], tagline, (_tools(), new_game))


@cached_html
def _match_bar(
    seats: Seats, game: int, score: tuple[int, int] | None, theirs: int, *, is_over: bool
) -> Node:
    """A match of hundreds of games has no `score` for its first moments."""
    names = control(Opens.NAMES, "", id="names")[
        icons.PERSON, span[pgettext("tool, 7 letters", "Names")]
    ]
    form = _("Game {game} with {name}") if given_names(seats)[1] else _("Game {game} with a friend")
    title = filled(form, game=number(game), name=verbatim(spoken_names(seats)[1]))
    if not score:
        return _bar(span[title], _("Counting…"), _in_series(names, is_over))
    news = theirs and span("#news")[with_names(their_progress(seats, sum(score), theirs))]
    return _bar(span[title], _standing(*score), _in_series(names, is_over), news or None)


@cached_html
def _class_bar(pupil: Pupil, *, is_over: bool) -> Node:
    title = _("Pupil {number}, game {game}").format(number=pupil.number, game=pupil.game + 1)
    change = control(Opens.PUPIL, "", id="pupil")[
        icons.PERSON, span[pgettext("tool, 7 letters", "Pupil")]
    ]
    return _bar(span[title], class_name(pupil.code), _in_series(change, is_over))


def _in_series(who: Node, is_over: bool) -> Node:
    """The tools of a match or a class. Next is off during a game, as none may be skipped."""
    leave = control(Opens.LEAVE, "", id="leave")[
        icons.LEAVE, span[pgettext("tool, 7 letters", "Leave")]
    ]
    next_game = control(Action.NEW_GAME, "", disabled=not is_over)[
        icons.AGAIN, span[pgettext("tool, 7 letters", "Next")]
    ]
    return leave, who, _tools(), next_game


def _standing(won: int, lost: int) -> str:
    if won == lost:
        form = _("Level at {won}–{lost}")
    else:
        form = _("You lead {won}–{lost}") if won > lost else _("You trail {won}–{lost}")
    return form.format(won=number(won), lost=number(lost))


def _bar(title: Node, tagline: str, tools: Node, news: Node = None) -> Node:
    heading = h1[title, " ", small("#tagline")[tagline], news and (" ", news)]
    return header("#bar.bar")[heading, div(".tools")[tools]]


def _tools() -> Node:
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
    return (
        a("#to-rules", href="#rules", data_opens=True)[
            icons.BOOK, span[pgettext("tool, 7 letters", "Rules")]
        ],
        control(Opens.HISTORY, "", data_early=Opens.HISTORY)[
            icons.BARS, span[pgettext("tool, 7 letters", "History")]
        ],
        control(Opens.ODDS, "", data_early=Opens.ODDS)[
            icons.GRID, span[pgettext("tool, 7 letters", "Odds")]
        ],
        control(Opens.FAIR, "", data_early=Opens.FAIR)[
            icons.CHECKED_DIE, span[pgettext("tool, 7 letters", "Fair?")]
        ],
        sound[icons.SPEAKER, span[pgettext("tool, 7 letters", "Sound")]],
    )
