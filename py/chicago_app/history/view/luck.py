"""Each player's luck: their hits and the sums that they rolled, beside the exact odds."""

from htpy import Node, b, div, h3, h4, p, table, td, th, tr

from chicago.formats.record import Kind, Seats
from chicago.statistics.figures import Figures
from chicago.statistics.luck import Bar, Luck, Verdict
from chicago_app.game import NO_GAME
from chicago_app.ui.charts import Axes, Column, bar_chart, folded_table, ticks_for
from chicago_app.ui.dice import rolls_counted, verdict_on_sums
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, counted
from chicago_app.ui.names import verbatim, whole_names
from chicago_app.ui.numbers import number


def luck(figures: Figures | None, whose: Seats = NO_GAME.seats) -> Node:
    if not (figures and figures.luck[0].sums.rolls):
        return None
    # The seats share one scale, so that their bars compare.
    ticks = ticks_for([column for each in figures.luck for column in _columns(each)])
    axes = Axes(_("Times rolled"), _("Sum of the two dice"), ticks)
    note = _(
        "The bars show how often each sum was rolled. The line shows what fair dice give on "
        "average. Unfinished games count too."
    )
    return (
        h3("#luck")[_("How lucky were the dice?")],
        div(".seats")[
            [_seat_luck(seat, each, axes, whose) for seat, each in enumerate(figures.luck)]
        ],
        p(".note")[note],
    )


def _seat_luck(seat: int, judged: Luck, axes: Axes, whose: Seats) -> Node:
    name, sums = whole_names(whose)[seat], judged.sums
    return div(".luck", data_luck=seat)[
        h4[filled(_heading(seat, whose[1].kind), name=verbatim(name))],
        _hits(judged),
        bar_chart(_columns(judged), axes, as_curve=True),
        p[b[rolls_counted(sums.rolls)], " ", verdict_on_sums(sums.verdict)],
        folded_table(_table(sums.bars)),
    ]


def _heading(seat: int, opponent: Kind) -> str:
    if seat == 0 and opponent is not Kind.PERSON:
        return _("Your dice")
    return _("The bot’s dice") if opponent is Kind.BOT else _("{name}’s dice")


def _hits(judged: Luck) -> Node:
    hits = judged.hits
    form = counted(
        "<b>{count} hit</b>. The average for this many rolls is {expected}.",
        "<b>{count} hits</b>. The average for this many rolls is {expected}.",
        hits.count,
    )
    verdict = {
        Verdict.TOO_FEW: _("It is too early to tell how lucky these dice are."),
        Verdict.ORDINARY: _("A difference of this size is normal."),
        Verdict.LUCKY: _("These dice have been unusually lucky."),
        Verdict.UNLUCKY: _("These dice have been unusually unlucky."),
    }[hits.verdict]
    said = filled(form, expected=number(hits.expected))
    return p(data_verdict=hits.verdict)[said, " ", verdict]


def _columns(judged: Luck) -> list[Column]:
    return [Column(str(bar.sum), bar.thrown, bar.expected) for bar in judged.sums.bars]


def _table(bars: tuple[Bar, ...]) -> Node:
    return table(data_exact=True)[
        tr[[th(scope="col")[head] for head in (_("Sum"), _("Rolled"), _("Expected"))]],
        [
            tr[th(scope="row")[bar.sum], td[number(bar.thrown)], td[number(bar.expected)]]
            for bar in bars
        ],
    ]
