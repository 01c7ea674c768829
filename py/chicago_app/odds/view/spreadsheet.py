"""Each chart as a CSV file."""

from chicago.formats.spreadsheet import write_table
from chicago.odds import OUTCOMES
from chicago_app.odds.state import Chart, OddsState
from chicago_app.odds.view.figures import standing_name

_OUTCOME_COLUMN = {
    Chart.THROWS: "sum",
    Chart.TOTALS: "total",
    Chart.TIES: "result",
    Chart.POOL: "sum",
}


def csv_of(state: OddsState, chart: Chart) -> str:
    if chart is Chart.WAYS:
        outcomes = [
            (*dice, sum(dice), state.target, sum(dice) == state.target) for dice in OUTCOMES
        ]
        return write_table([("die_1", "die_2", "sum", "target", "hit"), *outcomes])
    rows: list[tuple[str | float, ...]] = [
        (_OUTCOME_COLUMN[chart], "count", "expected_count", "share", "exact_chance")
    ]
    for each in state.frequencies(chart):
        outcome = standing_name(each.outcome) if chart is Chart.TIES else each.outcome
        rows.append((outcome, each.count, each.expected, each.share, float(each.chance)))
    return write_table(rows)
