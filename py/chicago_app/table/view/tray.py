"""What is in the tray: each seat's dice, and their call, the line that says what they show.

A seat's dice are away, ready for a tap, thrown, or being swept off at the end of a round. They
change at every beat of a roll, so they are written as f-strings, which are several times quicker
than htpy. Any text that goes into one must pass through `escape`.
"""

from htpy import b, i, svg
from markupsafe import Markup, escape

from chicago.commentary import Throw
from chicago.rules import FACES
from chicago_app.table.dice.flight import place, pose
from chicago_app.table.dice.throws import Frame, Recording, recording_for
from chicago_app.table.phases import Beat, Table
from chicago_app.ui import icons
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _

_DICE_DOWN = {Beat.IN_THE_AIR: 0, Beat.ONE_DOWN: 1}
# A smaller cube inside fills the gaps at the faces' rounded corners.
_FILLING = [b] * len(FACES)
_SIDES = Markup("").join([*_FILLING, *(i(data_face=pips) for pips in FACES)])
_BLANK_SIDES = Markup("").join([*_FILLING, *[i] * len(FACES)])


def dice_and_call(table: Table, seat: int) -> tuple[Markup, Markup]:
    position, turn = table.position, table.staged.turn
    throw = position.last_throw_of(seat)
    if throw and turn and throw.place.round == turn.place.round:
        recording = recording_for(table.record.seed, throw.place.number)
        if table.beat is Beat.SWEPT:
            return thrown(recording, throw, 2, "swept"), _past_call(throw)
        is_latest = throw.place.number == position.record.rolled - 1
        down = _DICE_DOWN.get(table.beat, 2) if is_latest else 2
        return thrown(recording, throw, down), _call(throw, down)
    is_due = turn and turn.place.seat == seat and table.beat is Beat.DONE
    is_ready = is_due and not position.rolls_itself(seat) and not table.is_left_unfinished
    dice = _ready(seat) if is_ready else _hand(seat, "away")
    is_between_rounds = table.record.rolled % 2 == 0 and table.beat is Beat.DONE
    if throw and turn and is_between_rounds:
        return dice, _past_call(throw)
    return dice, _no_call(seat)


def _hand(seat: int, state: str, dice: str = "") -> Markup:
    return Markup(f'<div id="dice-{seat}" class="dice" data-hand="{state}">{dice}</div>')


def _ready(seat: int) -> Markup:
    """They have no pips, so that they are not read as a roll. The style sheet adds a "?"."""
    cube = f'<div class="cube">{_BLANK_SIDES}</div>'
    die = f'<div class="way"><div class="die"><div class="turn">{cube}</div></div></div>'
    return _hand(seat, "ready", die + die)


def thrown(recording: Recording, throw: Throw, down: int, state: str = "thrown") -> Markup:
    """The dice where they will rest, once `down` of them have landed.

    Their flight is an animation that ends here, so they lie right even if it is cut short.
    """
    first = _die(recording.dice[0][-1], throw.dice[0], is_down=down > 0)
    second = _die(recording.dice[1][-1], throw.dice[1], is_down=down > 1)
    burst = svg(".burst")[icons.STAR] if down > 1 and throw.hit else ""
    return _hand(throw.place.seat, state, f"{first}{second}{burst}")


def _die(last_frame: Frame, face: int, *, is_down: bool) -> str:
    """The class `up-N` turns the cube before it is thrown, so that it lands with N on top."""
    body = f'class="die" data-value="{face}"' if is_down else 'class="die airborne"'
    return (
        f'<div class="way" data-style="transform: {place(last_frame)}">'
        f"<div {body}>"
        f'<div class="turn" data-style="transform: {pose(last_frame)}">'
        f'<div class="cube up-{face}">{_SIDES}</div>'
        "</div></div></div>"
    )


def _no_call(seat: int) -> Markup:
    return Markup(f'<p id="call-{seat}" class="call"></p>')


def _called(seat: int, kind: str, inside: str) -> Markup:
    return Markup(f'<p id="call-{seat}" class="call" data-call="{kind}">{inside}</p>')


def _call(throw: Throw, down: int) -> Markup:
    seat = throw.place.seat
    if down == 2:
        first, second = throw.dice
        said = f"<span>{first} + {second} = {throw.sum}</span>"
        # Translators: the sum was one below the target, or one above. At most 20 letters.
        if remark := {-1: _("too low by 1"), 1: _("too high by 1")}.get(
            throw.sum - throw.place.target
        ):
            said += f" <small>{escape(remark)}</small>"
        return _called(seat, "hit" if throw.hit else "miss", said)
    if down == 1 and throw.needs:
        # Translators: the face that the second die must show. At most 13 letters.
        needs = _("needs a {face}").format(face=throw.needs)
        return _called(seat, "needs", f"<span>{escape(needs)}</span>")
    return _no_call(seat)


@cached_html
def _past_call(throw: Throw) -> Markup:
    """The call of a round that has just ended. It names its target, as the stage shows the next."""
    # Translators: under either player's dice. At most 20 letters.
    remark = _("hit the {target}") if throw.hit else _("missed the {target}")
    remark = remark.format(target=throw.place.target)
    said = f"{small_dice(throw.dice)}<small>{escape(remark)}</small>"
    return _called(throw.place.seat, "past", said)
