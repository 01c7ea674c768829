"""The big button. It rolls, and when the game is over it starts the next from the same spot."""

from htpy import Node, button, span
from markupsafe import Markup

from chicago.formats.record import Seats
from chicago.graphemes import shorten
from chicago.names import IN_A_SENTENCE, labels, one_line
from chicago.rules import seat_of
from chicago_app.kinds import PupilGame, SeriesGame, kind_of
from chicago_app.table import pace, sounds
from chicago_app.table.phases import Phase, Table
from chicago_app.table.state import Action
from chicago_app.table.view.speaking import width
from chicago_app.ui.direction import isolated
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _, cached
from chicago_app.ui.names import Sentence, as_read, with_names
from chicago_app.ui.numbers import number

_ROOM_FOR_A_NAME = 10
# A label wider than this many letters gets the class "wordy", and so smaller type.
_ROOMY_LABEL = 10


def roll_button(table: Table) -> Markup:
    if table.is_over:
        return _button(Action.NEXT, next_label(table), paused=table.phase is Phase.JUST_OVER)
    if table.phase is Phase.ROLLING:
        return _button(Action.ROLL, _roll_label(table, seat_of(table.record.rolled - 1)))
    due = seat_of(table.record.rolled)
    return _button(Action.ROLL, _roll_label(table, due), throws=due)


def next_label(table: Table) -> str:
    if isinstance(game := table.kind, PupilGame) and game.is_last:
        return _("Next pupil")
    if isinstance(game, SeriesGame):
        return _("Play game {game}").format(game=number(game.number + 1))
    if table.replay and (back_to := table.replay.back_to):
        is_class = isinstance(kind_of(back_to), PupilGame)
        return _("Back to the class") if is_class else _("Back to the match")
    return _("Play your own game") if table.replay else _("Play again")


def _roll_label(table: Table, roller: int) -> str:
    if table.replay:
        # Translators: the big button holds about 18 letters.
        return _("Next roll")
    return _roll_for(table.record.seats, roller) if table.position.with_friend else _("Roll")


@cached
def _roll_for(seats: Seats, seat: int) -> Sentence:
    name = shorten(one_line(labels(as_read(seats), _ROOM_FOR_A_NAME)[seat]), IN_A_SENTENCE)
    return Sentence(_("Roll, {name}"), {"name": isolated(name)})


@cached_html
def _button(action: Action, label: str, throws: int | None = None, *, paused: bool = False) -> Node:
    starts_next = action is Action.NEXT and not paused
    is_wordy = width(label) > _ROOMY_LABEL
    return button(
        "#roll.roll",
        type="button",
        data_action=action,
        aria_disabled="true" if paused else None,
        data_throws=throws,
        data_sound=None if throws is None else sounds.as_attribute(sounds.RATTLE),
        data_once=pace.DOUBLE_CLICK if starts_next else 0,
        data_early=Action.NEXT if starts_next else None,
        data_double_click=pace.DOUBLE_CLICK,
        data_hurried=pace.HURRIED,
    )[span(class_=is_wordy and "wordy")[with_names(label)]]
