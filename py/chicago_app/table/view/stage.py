"""The head of the table: the target and its stakes, and in the end the result."""

from htpy import Node, div, p, span
from markupsafe import Markup, escape

from chicago.commentary import Turn
from chicago.rules import ROUNDS
from chicago_app.game import Replay
from chicago_app.table.phases import Table
from chicago_app.table.position import Position
from chicago_app.table.state import Action
from chicago_app.table.view import ending, stakes
from chicago_app.ui import icons
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.names import with_names
from chicago_app.ui.numbers import ways_in_36


def stage(table: Table, address: str) -> Markup:
    scored, staged, replay = table.scored, table.staged, table.replay
    if staged.turn is None:
        return Markup(div("#stage.stage")[ending.result(table, address)])
    if table.is_left_unfinished:
        return _aim_stage(staged, stakes.left_unfinished(), None)
    if scored.record.rolled > staged.record.rolled and scored.last_throw.hit:
        return _aim_stage(staged, stakes.hit(scored.seats, scored.last_throw), replay)
    if replay and not staged.record.rolled:
        return _aim_stage(staged, stakes.whose_replay(staged.seats), replay)
    return _aim_stage(staged, None, replay)


@cached_html
def _aim_stage(position: Position, news: str | None, replay: Replay | None) -> Node:
    """The target, and under it `news` or else what hangs on the next roll."""
    turn = position.turn
    assert turn
    line, is_loud = (news, True) if news else stakes.line_before(position, turn)
    # The first round explains only how to play, so the odds join in from the second.
    # A class is to find them out for itself.
    ways = turn.ways if turn.place.round > 1 and not position.record.pupil else None
    target = _target(_round_name(turn), turn.place.target, ways, replay)
    look = "stakes loud" if is_loud else "stakes"
    # It is new at every roll, and an f-string is several times quicker than htpy.
    return Markup(
        f'<div id="stage" class="stage"><div id="aim" class="aim">{target}'
        # This is a flex box. Without the span, a name would stand apart from its sentence.
        f'<p id="stakes" class="{look}"><span>{escape(with_names(line))}</span></p></div></div>'
    )


def _round_name(turn: Turn) -> str:
    if turn.place.extra:
        return _("Tiebreaker: extra round {round}").format(round=turn.place.extra)
    return _("Round {round} of {rounds}").format(round=turn.place.round, rounds=ROUNDS)


@cached_html
def _target(round_name: str, target: int, ways: int | None, replay: Replay | None) -> Node:
    to_grid = control(Opens.GRID, "ways", data_exact=True)
    odds = to_grid[icons.GRID, span("#ways")[ways_in_36(ways)]] if ways else None
    return (
        p("#round.round")[round_name],
        p(".label")[_("Target")],
        p(".target")[span("#target")[target]],
        _pause(replay) if replay else odds,
    )


def _pause(replay: Replay) -> Node:
    icon, label = (icons.PLAY, _("Continue")) if replay.is_paused else (icons.PAUSE, _("Pause"))
    return control(Action.PAUSE, "pause", value=int(not replay.is_paused))[icon, span[label]]
