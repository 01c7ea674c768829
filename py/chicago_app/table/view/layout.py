"""How the table's parts fit together.

The table is one element, the frame, whose data attributes tell the style sheet what is going on.
Inside it are the parts, such as the bar, the card and each seat's dice. Each part has an id, so
the page can replace just those whose HTML has changed.

A roll draws the table about five times, and most parts are the same as the time before. So a part
is cached on what it shows, and not on the whole table.
"""

from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, fragment, template
from markupsafe import Markup

from chicago.dice import game_id
from chicago.match import their_games
from chicago_app.game import NO_GAME
from chicago_app.kinds import MatchGame, PupilGame
from chicago_app.table.phases import Beat, Phase, Table
from chicago_app.table.state import Action
from chicago_app.table.view.bar import bar
from chicago_app.table.view.card import card
from chicago_app.table.view.chance_chart import chart
from chicago_app.table.view.ending import confetti
from chicago_app.table.view.menus import main_menu, players_menu, side_button
from chicago_app.table.view.roll_button import roll_button
from chicago_app.table.view.seats import chance, seat
from chicago_app.table.view.stage import stage
from chicago_app.table.view.tray import dice_and_call
from chicago_app.ui.controls import SECOND_TAP
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import cached


class Parts(NamedTuple):
    bar: Markup
    stage: Markup
    first_seat: Markup
    second_seat: Markup
    chance: Markup
    first_dice: Markup
    first_call: Markup
    second_dice: Markup
    second_call: Markup
    chart: Markup
    card: Markup
    side_button: Markup
    roll_button: Markup
    confetti: Markup
    main_menu: Markup
    players_menu: Markup


def whole(
    table: Table, address: str, problems: Node = None, wait: Node = None, languages: Node = None
) -> Markup:
    """The frame with all its parts.

    Only the build passes the last three. Their places are marked `data-keep`, so later drawings
    leave them alone. The wait is hidden until a script shows it, because with JavaScript off
    nothing is loading.
    """
    drawn = parts(table, address)
    menu = main_menu(table, languages) if languages else drawn.main_menu
    # Every roll saves a preview, and all these pieces are HTML already, so they are just joined.
    inside = (
        f'{drawn.bar}<div id="problems" class="problems" data-keep>{fragment[problems]}</div>'
        f'<div class="play">{drawn.stage}'
        f'<div class="board">{drawn.first_seat}{drawn.second_seat}{drawn.chance}'
        '<div id="tray" class="tray">'
        f'<div id="wait" class="wait" data-keep hidden>{fragment[wait]}</div>'
        '<div id="floor" class="floor" aria-hidden="true" data-presses="roll">'
        f"{drawn.first_dice}{drawn.second_dice}</div>"
        f"{drawn.first_call}{drawn.second_call}{drawn.chart}</div></div></div>"
        f'{drawn.card}<div class="foot">{drawn.side_button}{drawn.roll_button}</div>'
        f"{drawn.confetti}{menu}{drawn.players_menu}"
        '<div id="log" class="unseen" role="log" data-keep></div>'
    )
    return _appended(frame(table), inside)


def preview(table: Table, address: str) -> Markup:
    """What a return visit shows until Python is up.

    A finished game carries a fresh table in a template, which the page shows at the next tap.
    """
    shown = whole(table, address)
    if table.phase is not Phase.OVER:
        return shown
    fresh = whole(Table(replace(NO_GAME, seats=table.record.seats)), address)
    return _appended(shown, str(template(id=f"early-{Action.NEXT}")[fresh]))


def frame(table: Table) -> Markup:
    """The table's own element, with nothing in it."""
    staged, kind = table.staged, table.kind
    turn, end, is_match = staged.turn, staged.ending, isinstance(kind, MatchGame)
    return _frame(
        table.record.seed,
        phase="over" if table.is_over else "rolling" if table.phase is Phase.ROLLING else "waiting",
        turn=turn.place.seat if turn and not table.is_left_unfinished else None,
        winner=end.winner if end and table.is_over else None,
        mood="cheer" if staged.cheer else "quiet" if end else None,
        held=table.beat is Beat.ONE_DOWN and table.position.held_breath,
        fresh=table.scored.record.rolled == 0,
        friend=staged.with_friend,
        replay=table.replay is not None,
        series=kind.is_series,
        match=is_match,
        in_class=isinstance(kind, PupilGame),
        their_games=their_games(table.record) if is_match else None,
        tiebreak=bool(turn.place.extra if turn else end and end.extra_rounds),
        once=SECOND_TAP,
    )


@cached
def parts(table: Table, address: str) -> Parts:
    scored, staged = table.scored, table.staged
    first_total, second_total = scored.game.totals
    return Parts(
        bar(table),
        stage(table, address),
        seat(scored.seats, 0, first_total),
        seat(scored.seats, 1, second_total),
        chance(scored),
        *dice_and_call(table, 0),
        *dice_and_call(table, 1),
        chart(staged if staged.ending else None),
        card(scored),
        side_button(table),
        roll_button(table),
        confetti(0 if table.phase is Phase.OVER else staged.cheer),
        main_menu(table),
        players_menu(table, address),
    )


@cached_html
def _frame(seed: str, **data: str | int | None) -> Node:
    game = None if seed == NO_GAME.seed else game_id(seed)
    attributes = {f"data-{name.replace('_', '-')}": value for name, value in data.items()}
    return div("#table.table", {"data-game": game}, attributes)


def _appended(element: str, more: str) -> Markup:
    """Adds HTML to the end of what a rendered `div` holds."""
    return Markup(f"{element.removesuffix('</div>')}{more}</div>")
