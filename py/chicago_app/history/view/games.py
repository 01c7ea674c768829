"""The list of past games. Each can be replayed or checked."""

from htpy import Node, b, li, ol, p, small, span

from chicago.dice import game_id
from chicago.formats.record import Record, game_of
from chicago_app.history.state import Action
from chicago_app.ui.controls import Opens, control, labelled
from chicago_app.ui.dates import date
from chicago_app.ui.dialogs import fold
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _
from chicago_app.ui.names import is_you, spoken_names, verbatim


@cached_html
def games(records: tuple[Record, ...], *, has_older: bool) -> Node:
    on_paper = _("There are older games too. To print them, choose “Show older games” first.")
    rows = (
        ol(".games")[[_game(record) for record in records]],
        has_older and control(Action.OLDER, value=len(records))[_("Show older games")],
        has_older and p(".note.on-paper")[on_paper],
    )
    return fold("games", _("Past games"), rows if records else None)


@cached_html
def _game(record: Record) -> Node:
    game, its_id = game_of(record), game_id(record.seed)
    first, second = names = [verbatim(name) for name in spoken_names(record.seats)]
    result: Node = _("Unfinished")
    if game.winner is not None:
        is_tie = game.totals[0] == game.totals[1]
        form = _("{name} won the tiebreaker") if is_tie else _("{name} won")
        if is_you(record.seats, game.winner):
            form = _("You won the tiebreaker") if is_tie else _("You won")
        result = filled(form, name=names[game.winner])
    when = date(record.started)
    who_and_when = filled(
        _("{first} against {second}, {when}"), first=first, second=second, when=when
    )
    check_label = _("Check game {id}").format(id=its_id)
    return li(tabindex=-1)[
        control(Action.REPLAY, "", value=record.seed)[
            b[f"{game.totals[0]}–{game.totals[1]}"],
            " ",
            span[result, " ", small[who_and_when], " ", small(translate="no")[its_id]],
            " ",
            span(".go")[_("Replay")],
        ],
        " ",
        labelled(Opens.CHECK, "go", _("Check"), check_label, value=record.seed),
    ]
