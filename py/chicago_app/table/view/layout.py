"""How the table's parts fit together."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node, div, template
from markupsafe import Markup

from chicago.dice import game_id
from chicago.match import their_games
from chicago_app.game import NO_GAME
from chicago_app.storage import saves
from chicago_app.table.phases import Beat, Phase, Table
from chicago_app.table.state import Action
from chicago_app.table.view.bar import bar
from chicago_app.table.view.card import card
from chicago_app.table.view.chance_chart import chart
from chicago_app.table.view.ending import confetti
from chicago_app.table.view.roll_button import roll_button
from chicago_app.table.view.seats import chance, seat
from chicago_app.table.view.stage import stage
from chicago_app.table.view.tray import dice_and_call
from chicago_app.ui.controls import SECOND_TAP
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import cached

_BOARD, _TRAY = div(".board"), div("#tray.tray")
_FLOOR = div("#floor.floor", aria_hidden="true", data_presses="roll")
_LOG = str(div("#log.unseen", role="log", data_keep=True))


def whole(table: Table, address: str, problems: Node = None, wait: Node = None) -> Markup:
    """`problems` and `wait` are for the built page. Later drawings leave those places alone."""
    top, aim, *seats, odds, dice, call, other_dice, other_call, line, paper, roll, stars = parts(
        table, address
    )
    # With JavaScript off nothing is loading, so a script shows the wait.
    tray = _TRAY[_kept("wait", wait, hidden=True), _FLOOR[dice, other_dice], call, other_call, line]
    board = _BOARD[seats, odds, tray]
    inside = (top, _kept("problems", problems), aim, str(board), paper, roll, stars, _LOG)
    return _appended(frame(table), "".join(inside))


def preview(table: Table, address: str) -> Markup:
    """For a return visit, until Python is up. After an ending, a tap brings the next table."""
    shown = whole(table, address)
    if table.phase is not Phase.OVER:
        return shown
    fresh = whole(Table(replace(NO_GAME, seats=table.record.seats)), address)
    return _appended(shown, str(template(id=f"early-{Action.NEXT}")[fresh]))


def frame(table: Table) -> Markup:
    """The table's own element, with nothing in it."""
    staged = table.staged
    turn, end = staged.turn, staged.ending
    return _frame(
        game=_id_of(table.record.seed),
        phase="over" if table.is_over else "rolling" if table.phase is Phase.ROLLING else "waiting",
        turn=turn.place.seat if turn and not table.is_left_unfinished else None,
        winner=end.winner if end and table.is_over else None,
        mood="cheer" if staged.cheer else "quiet" if end else None,
        held=table.beat is Beat.ONE_DOWN and table.position.held_breath,
        fresh=table.scored.record.rolled == 0,
        friend=staged.with_friend,
        replay=table.replay is not None,
        series=saves.is_in_series(table.record),
        match=table.record.match is not None,
        their_games=their_games(table.record) if table.record.match else None,
        tiebreak=bool(turn.place.extra if turn else end and end.extra_rounds),
        once=SECOND_TAP,
    )


@cached
def parts(table: Table, address: str) -> tuple[Markup, ...]:
    """What is on the table. Each has an id, so that it can be drawn alone."""
    scored, staged = table.scored, table.staged
    return (
        bar(table),
        stage(table, address),
        *(seat(scored.seats, number, total) for number, total in enumerate(scored.game.totals)),
        chance(scored),
        *dice_and_call(table, 0),
        *dice_and_call(table, 1),
        chart(staged if staged.ending else None),
        card(scored),
        roll_button(table),
        confetti(0 if table.phase is Phase.OVER else staged.cheer),
    )


@lru_cache(maxsize=2)
def _id_of(seed: str) -> str | None:
    return None if seed == NO_GAME.seed else game_id(seed)


@cached_html
def _frame(**data: str | int | None) -> Node:
    return div(
        "#table.table", {f"data-{name.replace('_', '-')}": value for name, value in data.items()}
    )


@cached_html
def _kept(name: str, messages: Node, *, hidden: bool = False) -> Node:
    return div(f"#{name}.{name}", data_keep=True, hidden=hidden)[messages]


def _appended(element: str, more: str) -> Markup:
    return Markup(f"{element.removesuffix('</div>')}{more}</div>")
