"""The friends elsewhere. One tap goes back to a match."""

from htpy import Node, b, h3, li, section, small, span, time, ul

from chicago.formats.record import game_of
from chicago.names import told_apart
from chicago.statistics.rivals import Standing
from chicago_app.history.state import Action
from chicago_app.ui.controls import control
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.names import verbatim
from chicago_app.ui.numbers import number


@cached_html(1)
def rivals(known: tuple[Standing, ...]) -> Node:
    return section(aria_labelledby="rivals", hidden=not known)[
        h3("#rivals")[_("Rivals")], ul(".rivals")[[li[_rival(rival)] for rival in known]]
    ]


def _rival(rival: Standing) -> Node:
    record = rival.latest
    assert record.match
    score = _("{won} won, {lost} lost").format(won=number(rival.won), lost=number(rival.lost))
    go_on = _("Back to the match")
    if game_of(record).winner is None:
        go_on = _("Play game {game}").format(game=number(record.match.game + 1))
    return control(Action.RIVAL, value=record.match.seed)[
        span[b[verbatim(told_apart(record.seats)[1])], " ", span[score]],
        " ",
        span(".go")[go_on],
        " ",
        small[time(datetime=record.started)],
    ]
