"""What is in the tray: each seat's dice, and the call that goes with them."""

from functools import cache

from htpy import Element, Node, b, div, i, p, small, span, svg
from markupsafe import Markup

from chicago.commentary import Throw
from chicago.rules import FACES
from chicago.stakes import Stakes
from chicago_app.table.dice.flight import place, pose
from chicago_app.table.dice.throws import Frame, Recording, recording_for
from chicago_app.table.phases import Beat, Table
from chicago_app.table.position import Position
from chicago_app.ui import icons
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _

_DICE_DOWN = {Beat.IN_THE_AIR: 0, Beat.ONE_DOWN: 1}
_BURST = svg(".burst")[icons.STAR]
# A smaller cube inside fills the gaps at the faces' rounded corners.
_SIDES = Markup("").join([*[b] * len(FACES), *(i(data_face=pips) for pips in FACES)])


def dice_and_call(table: Table, seat: int) -> tuple[Markup, Markup]:
    position, turn = table.position, table.staged.turn
    throw = position.last_throw_of(seat)
    if throw and turn and throw.place.round == turn.place.round:
        recording = recording_for(table.record.seed, throw.place.number)
        if table.beat is Beat.SWEPT:
            return thrown(recording, throw, 2, "swept"), _past_call(position, throw)
        is_latest = throw.place.number == position.record.rolled - 1
        down = _DICE_DOWN.get(table.beat, 2) if is_latest else 2
        return thrown(recording, throw, down), _call(throw, down)
    is_due = turn and turn.place.seat == seat and table.beat is Beat.DONE
    is_ready = is_due and not position.rolls_itself(seat) and not table.is_left_unfinished
    dice = _ready(seat) if is_ready else _away(seat)
    is_between_rounds = table.record.rolled % 2 == 0 and table.beat is Beat.DONE
    if throw and turn and is_between_rounds:
        return dice, _past_call(position, throw)
    return dice, _no_call(seat)


@cache
def _hand(seat: int, state: str) -> Element:
    return div(f"#dice-{seat}.dice", data_hand=state)


@cached_html
def _away(seat: int) -> Node:
    return _hand(seat, "away")


@cached_html
def _ready(seat: int) -> Node:
    """They stand on their corners, so that they cannot be misread."""
    die = div(".way")[div(".die")[div(".turn")[div(".cube")[_SIDES]]]]
    return _hand(seat, "ready")[die, die]


@cached_html
def thrown(recording: Recording, throw: Throw, down: int, state: str = "thrown") -> Node:
    """Drawn where they will rest. A flight only leads there, however it is cut short."""
    first, second = (frames[-1] for frames in recording.dice)
    return _hand(throw.place.seat, state)[
        _die(first, throw.dice[0], is_down=down > 0),
        _die(second, throw.dice[1], is_down=down > 1),
        down > 1 and throw.hit and _BURST,
    ]


@cached_html
def _die(last_frame: Frame, face: int, *, is_down: bool) -> Node:
    way, turn = _resting(last_frame)
    return way[_body(face if is_down else None)[turn[_cube(face)]]]


@cache
def _resting(last_frame: Frame) -> tuple[Element, Element]:
    way = div(".way", data_style=f"transform: {place(last_frame)}")
    return way, div(".turn", data_style=f"transform: {pose(last_frame)}")


@cache
def _body(value: int | None) -> Element:
    return div(".die", data_value=value) if value else div(".die.airborne")


@cached_html
def _cube(face: int) -> Node:
    """Turned before it is thrown, so that the throw leaves this face on top."""
    return div(f".cube.up-{face}")[_SIDES]


@cache
def _caller(seat: int, kind: str | None) -> Element:
    return p(f"#call-{seat}.call", data_call=kind)


@cached_html
def _no_call(seat: int) -> Node:
    return _caller(seat, None)


@cached_html
def _call(throw: Throw, down: int) -> Node:
    seat = throw.place.seat
    if down == 2:
        first, second = throw.dice
        # Translators: the sum was one below the target, or one above. At most 20 letters.
        remark = {-1: _("one short"), 1: _("one over")}.get(throw.sum - throw.place.target)
        return _caller(seat, "hit" if throw.hit else "miss")[
            span[f"{first} + {second} = {throw.sum}"], remark and (" ", small[remark])
        ]
    if down == 1 and throw.needs:
        # Translators: the face that the second die must show. At most 13 letters.
        return _caller(seat, "needs")[span[_("needs a {face}").format(face=throw.needs)]]
    return _no_call(seat)


@cached_html
def _past_call(position: Position, throw: Throw) -> Node:
    """Of a round just ended. It names its own target, and keeps what hung on the last roll."""
    turn = position.before.turn
    if throw.hit:
        # Translators: under either seat's dice, as are the next two. At most 20 letters.
        remark = _("hit the {target}")
    elif turn and turn.place == throw.place and turn.stakes is Stakes.HIT_WINS:
        remark = _("missed the win")
    else:
        remark = _("missed the {target}")
    remark = remark.format(target=throw.place.target)
    return _caller(throw.place.seat, "past")[small_dice(throw.dice), small[remark]]
