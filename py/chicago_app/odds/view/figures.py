"""A count against its exact odds: as a chart, as a table, and in a sentence."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from htpy import Node, div, table, td, th, tr

from chicago.rules import TARGETS
from chicago.statistics.experiments import FIRST_AHEAD, SECOND_AHEAD, TIED, Frequency
from chicago_app.odds.state import Chart
from chicago_app.odds.view.controls import export_button
from chicago_app.ui.charts import (
    Axes,
    Column,
    bar_chart,
    counted_against_odds,
    folded_table,
    ticks_for,
)
from chicago_app.ui.language import _, counted
from chicago_app.ui.numbers import blanks_of
from chicago_app.ui.problems import folded

# Higher totals are too rare to show as bars of their own. The CSV has them all.
_LAST_TOTAL = 30
_TOTALS_PER_LABEL = 5


class Captions(NamedTuple):
    # The chart's axes, and the head of the table's first column.
    up: str
    along: str
    outcome: str
    # What a screen reader calls its button.
    export: str


def figure(
    chart: Chart,
    counts: Sequence[Frequency],
    captions: Captions,
    said: Node,
    *,
    lit: int | None = None,
    reset: Node = None,
    seed: str = "",
    hides_odds: bool = False,
) -> Node:
    rows = _rows(chart, counts)
    return div(".figure", data_chart=chart)[
        _chart(chart, rows, captions, lit, hides_odds),
        said,
        div(".choices")[None if hides_odds else export_button(chart, captions.export), reset],
        folded_table(_table(rows, captions, hides_odds), folded(seed and f"Seed {seed}")),
    ]


def target_came(sums: Sequence[Frequency], target: int) -> str:
    came = sums[TARGETS.index(target)]
    form = counted(
        "The {target} came up once, which is {share} of the rolls. The exact chance is {chance}.",
        "The {target} came up {count} times, which is {share} of the rolls. The exact "
        "chance is {chance}.",
        came.count,
    )
    return form.format(target=target, **blanks_of(came))


def guess_came(sums: Sequence[Frequency], target: int) -> str:
    came = sums[TARGETS.index(target)]
    form = counted(
        "The {target} came up once, which is {share} of the rolls.",
        "The {target} came up {count} times, which is {share} of the rolls.",
        came.count,
    )
    return form.format(target=target, **blanks_of(came))


def _standing_name(standing: int) -> str:
    return {
        FIRST_AHEAD: _("Player 1 wins"),
        TIED: _("Tied"),
        SECOND_AHEAD: _("Player 2 wins"),
    }[standing]


def _rows(chart: Chart, counts: Sequence[Frequency]) -> list[tuple[str, Frequency]]:
    if chart is Chart.TIES:
        return [(_standing_name(each.outcome), each) for each in counts]
    rows = [(str(each.outcome), each) for each in counts[:_LAST_TOTAL]]
    if rare := counts[_LAST_TOTAL:]:
        count, chance = sum(each.count for each in rare), sum(each.chance for each in rare)
        together = Frequency(_LAST_TOTAL, count, rare[0].trials, Fraction(chance))
        rows.append((_("{total}+").format(total=_LAST_TOTAL), together))
    return rows


def _chart(
    chart: Chart,
    rows: list[tuple[str, Frequency]],
    captions: Captions,
    lit: int | None,
    hides_odds: bool,
) -> Node:
    columns = [
        Column(
            "" if chart is Chart.TOTALS and each.outcome % _TOTALS_PER_LABEL else label,
            100 * each.share,
            None if hides_odds else 100 * float(each.chance),
            each.outcome == lit,
        )
        for label, each in rows
    ]
    key = None if hides_odds else counted_against_odds()
    axes = Axes(captions.up, captions.along, ticks_for(columns), in_percent=True)
    return bar_chart(columns, axes, as_curve=chart is Chart.THROWS, key=key)


def _table(rows: list[tuple[str, Frequency]], captions: Captions, hides_odds: bool) -> Node:
    columns = {"count": _("Times"), "share": _("Percent")}
    if not hides_odds:
        columns["chance"] = _("Exact chance")
    return table(data_exact=not hides_odds)[
        tr[[th(scope="col")[head] for head in (captions.outcome, *columns.values())]],
        [
            tr[th(scope="row")[label], [td[blanks[name]] for name in columns]]
            for label, each in rows
            for blanks in [blanks_of(each)]
        ],
    ]
