"""Each chart as the rows of a CSV file."""

from chicago.formats.spreadsheet import Rows
from chicago.rules import OUTCOMES
from chicago.statistics.experiments import FIRST_AHEAD, SECOND_AHEAD, TIED
from chicago_app.odds.state import Chart, OddsState

_OUTCOME_COLUMN = {Chart.THROWS: "sum", Chart.TOTALS: "total", Chart.TIES: "result"}
# Like the columns' names, these are the same in every language.
_STANDINGS = {FIRST_AHEAD: "First seat wins", TIED: "Tied", SECOND_AHEAD: "Second seat wins"}


def rows_of(state: OddsState, chart: Chart) -> Rows:
    if chart is Chart.WAYS:
        outcomes = [
            (*dice, sum(dice), state.target, sum(dice) == state.target) for dice in OUTCOMES
        ]
        return [("die_1", "die_2", "sum", "target", "hit"), *outcomes]
    rows: list[tuple[str | float, ...]] = [
        (_OUTCOME_COLUMN[chart], "count", "expected_count", "share", "exact_chance")
    ]
    for each in state.frequencies(chart):
        outcome = _STANDINGS[each.outcome] if chart is Chart.TIES else each.outcome
        rows.append((outcome, each.count, each.expected, each.share, float(each.chance)))
    return rows
