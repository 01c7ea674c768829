"""Each seat's luck against the maths: hits, and the sums thrown over the curve of 36."""

from htpy import Node, b, div, h3, h4, p, table, td, th, tr

from chicago.formats.record import Kind, Seats
from chicago.statistics.figures import Figures
from chicago.statistics.luck import FALSE_ALARM_ONE_IN, Bar, Luck, Verdict
from chicago_app.game import NO_GAME
from chicago_app.ui.charts import Axes, Column, bar_chart, folded_table, ticks_for
from chicago_app.ui.dice import rolls_counted, verdict_on_sums
from chicago_app.ui.direction import isolated
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, counted
from chicago_app.ui.names import verbatim, whole_names
from chicago_app.ui.numbers import number


def luck(figures: Figures | None, whose: Seats = NO_GAME.seats) -> Node:
    if not (figures and figures.luck[0].sums.rolls):
        return None
    # The seats share one scale, so that their bars compare.
    ticks = ticks_for([column for each in figures.luck for column in _columns(each)])
    axes = Axes(_("Times thrown"), _("Sum of the two dice"), ticks)
    note = _(
        "Bars are the sums thrown, and the line is what the 36 outcomes predict. Each verdict "
        "calls fair dice unusual less than 1 time in {one_in}. Unfinished games count too."
    )
    return (
        h3("#luck")[_("Luck against the maths")],
        div(".seats")[
            [_seat_luck(seat, each, axes, whose) for seat, each in enumerate(figures.luck)]
        ],
        p(".note")[note.format(one_in=FALSE_ALARM_ONE_IN)],
    )


def _seat_luck(seat: int, judged: Luck, axes: Axes, whose: Seats) -> Node:
    name, sums = whole_names(whose)[seat], judged.sums
    heading, description = _captions(seat, whose[1].kind)
    return div(".luck", data_luck=seat)[
        h4[filled(heading, name=verbatim(name))],
        _hits(judged),
        bar_chart(_columns(judged), axes, description.format(name=isolated(name)), as_curve=True),
        p[b[rolls_counted(sums.rolls)], " ", verdict_on_sums(sums.verdict)],
        folded_table(_table(sums.bars)),
    ]


def _captions(seat: int, opponent: Kind) -> tuple[str, str]:
    """The seat's heading, and its chart in words."""
    if seat == 0 and opponent is not Kind.PERSON:
        chart = _("Your dice: sums thrown against those expected. The figures follow.")
        return _("Your dice"), chart
    if opponent is Kind.BOT:
        chart = _("The bot’s dice: sums thrown against those expected. The figures follow.")
        return _("The bot’s dice"), chart
    chart = _("{name}’s dice: sums thrown against those expected. The figures follow.")
    return _("{name}’s dice"), chart


def _hits(judged: Luck) -> Node:
    hits = judged.hits
    form = counted(
        "<b>{count} hit</b>, against {expected} expected.",
        "<b>{count} hits</b>, against {expected} expected.",
        hits.count,
    )
    verdict = {
        Verdict.TOO_FEW: _("Too few rolls to tell yet."),
        Verdict.ORDINARY: _("That gap is ordinary."),
        Verdict.LUCKY: _("That is unusually lucky."),
        Verdict.UNLUCKY: _("That is unusually unlucky."),
    }[hits.verdict]
    said = filled(form, expected=number(hits.expected))
    return p(data_verdict=hits.verdict)[said, " ", verdict]


def _columns(judged: Luck) -> list[Column]:
    return [Column(str(bar.sum), bar.thrown, bar.expected) for bar in judged.sums.bars]


def _table(bars: tuple[Bar, ...]) -> Node:
    return table(data_exact=True)[
        tr[[th(scope="col")[head] for head in (_("Sum"), _("Thrown"), _("Expected"))]],
        [
            tr[th(scope="row")[bar.sum], td[number(bar.thrown)], td[number(bar.expected)]]
            for bar in bars
        ],
    ]
