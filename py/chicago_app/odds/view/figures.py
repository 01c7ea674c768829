"""A count against its exact odds: as a chart, as a table, and in a sentence."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from htpy import Node, div, line, p, rect, span, svg, table, td, th, tr

from chicago.rules import TARGETS
from chicago.statistics.experiments import FIRST_AHEAD, SECOND_AHEAD, TIED, Frequency
from chicago_app.odds.state import Chart
from chicago_app.odds.view.controls import export_button
from chicago_app.ui.charts import Axes, Column, bar_chart, folded_table, ticks_for
from chicago_app.ui.language import _, ngettext
from chicago_app.ui.numbers import number, percentage

# Higher totals are too rare to show as bars of their own. The CSV has them all.
_LAST_TOTAL = 30
_TOTALS_PER_LABEL = 5


class Captions(NamedTuple):
    # The chart's axes, and the head of the table's first column.
    up: str
    along: str
    outcome: str
    # For a screen reader: the chart, and its button.
    description: str
    export: str


def figure(
    chart: Chart,
    counts: Sequence[Frequency],
    captions: Captions,
    said: Node,
    *,
    lit: int | None = None,
    reset: Node = None,
    source: Node = None,
) -> Node:
    rows = _rows(chart, counts)
    return div(".figure", data_chart=chart)[
        _chart(chart, rows, captions, lit),
        said,
        div(".choices")[export_button(chart, captions.export), reset],
        folded_table(_table(rows, captions), p(".note")[source]),
    ]


def target_came(sums: Sequence[Frequency], target: int) -> str:
    came = sums[TARGETS.index(target)]
    if came.count == 1:
        form = _("The {target} came up once: {share}, where the odds say {chance}.")
    else:
        form = ngettext(
            "The {target} came up {count} time: {share}, where the odds say {chance}.",
            "The {target} came up {count} times: {share}, where the odds say {chance}.",
            came.count,
        )
    return form.format(target=target, **blanks_of(came))


def blanks_of(frequency: Frequency) -> dict[str, str]:
    return {
        "count": number(frequency.count),
        "share": percentage(Fraction(frequency.count, frequency.trials or 1)),
        "chance": percentage(frequency.chance),
    }


def standing_name(standing: int) -> str:
    return {
        FIRST_AHEAD: _("First seat wins"),
        TIED: _("Tied"),
        SECOND_AHEAD: _("Second seat wins"),
    }[standing]


def _rows(chart: Chart, counts: Sequence[Frequency]) -> list[tuple[str, Frequency]]:
    if chart is Chart.TIES:
        return [(standing_name(each.outcome), each) for each in counts]
    rows = [(str(each.outcome), each) for each in counts[:_LAST_TOTAL]]
    if rare := counts[_LAST_TOTAL:]:
        count, chance = sum(each.count for each in rare), sum(each.chance for each in rare)
        together = Frequency(_LAST_TOTAL, count, rare[0].trials, Fraction(chance))
        rows.append((_("{total}+").format(total=_LAST_TOTAL), together))
    return rows


def _chart(
    chart: Chart, rows: list[tuple[str, Frequency]], captions: Captions, lit: int | None
) -> Node:
    columns = [
        Column(
            "" if chart is Chart.TOTALS and each.outcome % _TOTALS_PER_LABEL else label,
            100 * each.share,
            100 * float(each.chance),
            each.outcome == lit,
        )
        for label, each in rows
    ]
    key = span(".key")[
        span[svg[rect(width="100%", height="100%")], _("Counted")],
        span[svg[line(x2="100%", y1="50%", y2="50%")], _("Exact odds")],
    ]
    axes = Axes(captions.up, captions.along, ticks_for(columns), "%")
    is_of_sums = chart in (Chart.THROWS, Chart.POOL)
    return bar_chart(columns, axes, captions.description, as_curve=is_of_sums, key=key)


def _table(rows: list[tuple[str, Frequency]], captions: Captions) -> Node:
    heads = (captions.outcome, _("Count"), _("Share"), _("Exact"))
    return table[
        tr[[th(scope="col")[head] for head in heads]],
        [
            tr[th(scope="row")[label], [td[cell] for cell in blanks_of(each).values()]]
            for label, each in rows
        ],
    ]
