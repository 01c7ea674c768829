"""The head of the table: the target and its stakes, and in the end the result."""

from htpy import Element, Node, button, div, p, span
from markupsafe import Markup, escape

from chicago.commentary import Turn
from chicago.formats.record import Kind, Record
from chicago.match import SENDER
from chicago.rules import ROUNDS
from chicago_app.game import Replay
from chicago_app.kinds import MatchGame, PupilGame, kind_of
from chicago_app.table.phases import Table
from chicago_app.table.position import Position
from chicago_app.table.state import Action
from chicago_app.table.view import ending, stakes
from chicago_app.ui import icons
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.names import with_names
from chicago_app.ui.numbers import ways_in_36


def stage(table: Table, address: str) -> Markup:
    scored, staged = table.scored, table.staged
    if staged.turn is None:
        return Markup(div("#stage.stage")[ending.result(table, address)])
    if table.is_left_unfinished:
        return _aim_stage(staged, stakes.left_unfinished(), None)
    if scored.record.rolled > staged.record.rolled and scored.last_throw.hit:
        return _aim_stage(staged, stakes.hit(scored.seats, scored.last_throw), table.replay)
    return _aim_stage(staged, None, table.replay)


@cached_html
def _aim_stage(position: Position, news: str | None, replay: Replay | None) -> Node:
    """The target, and under it `news` or else what hangs on the next roll."""
    turn = position.turn
    assert turn
    line, is_loud = (news, True) if news else stakes.line_before(position, turn)
    target = _target(_round_name(turn), turn.place.target, turn.ways, replay)
    look = "stakes loud" if is_loud else "stakes"
    seating = None if replay or position.record.rolled else _seating(position.record)
    # It is new at every roll, and an f-string is several times quicker than htpy.
    return Markup(
        f'<div id="stage" class="stage"><div id="aim" class="aim">{target}'
        # This is a flex box. Without the span, a name would stand apart from its sentence.
        f'<p id="stakes" class="{look}"><span>{escape(with_names(line))}</span></p>'
        f"{seating or ''}</div></div>"
    )


def _round_name(turn: Turn) -> str:
    if turn.place.extra:
        return _("Tiebreaker, round {round}").format(round=turn.place.extra)
    return _("Round {round} of {rounds}").format(round=turn.place.round, rounds=ROUNDS)


@cached_html
def _target(round_name: str, target: int, ways: int, replay: Replay | None) -> Node:
    return (
        div(".progress")[p("#round.round")[round_name], _pause(replay) if replay else None],
        p(".target")[span(".label")[_("Target")], " ", span(".numeral")[span("#target")[target]]],
        control(Opens.GRID, "ways")[icons.GRID, span("#ways")[ways_in_36(ways)]],
    )


def _pause(replay: Replay) -> Node:
    icon, label = (icons.PLAY, _("Resume")) if replay.is_paused else (icons.PAUSE, _("Pause"))
    toggle = control(Action.PAUSE, "pause", value=int(not replay.is_paused), aria_label=label)
    return toggle[icon, span[label]]


def _seating(record: Record) -> Element | None:
    """What is offered before a game's first roll."""
    match kind_of(record):
        case PupilGame():
            return None
        case MatchGame(number=1) if record.side == SENDER:
            return div(".seating")[control(Opens.LINK)[_("Send the link")]]
        case MatchGame():
            return div(".seating")[control(Opens.LINK)[_("Write back")]]
    join = control(Opens.JOIN, aria_label=_("Class: join with a code"))[
        pgettext("seating, 6 letters", "Class")
    ]
    names = control(Opens.NAMES)[pgettext("seating, 6 letters", "Names")]
    return div(".seating")[_opponents(record.seats[1].kind), names, join]


def _opponents(chosen: Kind) -> Node:
    def choice(kind: Kind, label: str) -> Node:
        # The chosen button has no action, so `[data-action="friend"]` always finds the other one.
        if kind is chosen:
            return button(type="button", aria_pressed="true")[label]
        return control(Action.FRIEND, "", value=kind, aria_pressed="false")[label]

    return div(".chooser", role="group", aria_label=_("Opponent"))[
        choice(Kind.BOT, _("Bot")),
        choice(Kind.PERSON, pgettext("seating, 2 lines of 8 letters", "Friend here")),
        control(Opens.INVITE, "", aria_haspopup="dialog")[
            pgettext("seating, 2 lines of 8 letters", "Friend elsewhere")
        ],
    ]
