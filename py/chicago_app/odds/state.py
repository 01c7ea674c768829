"""What the Odds page knows. None of it is stored, so none of it can reach the history."""

from dataclasses import dataclass
from enum import StrEnum

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Frequency, Games, Throws, sums_against_odds
from chicago_app.effects import NO_TICKET
from chicago_app.ui.progress import Progress

GRID_DIALOG = "Grid"
PAGE_DIALOG = "OddsPage"
# Until a class has made its guess.
NO_TARGET = 0


class Action(StrEnum):
    TARGET = "target"
    PREDICT = "predict"
    THROW = "throw"
    SIMULATE = "simulate"
    STOP = "stop"
    RESET = "reset"
    EXPORT_CHART = "export-chart"


class Part(StrEnum):
    """Each runs, stops and starts again by itself."""

    THROWS = "throws"
    GAMES = "games"


class Chart(StrEnum):
    """Each has a CSV of this name."""

    WAYS = "ways"
    THROWS = "throws"
    TOTALS = "totals"
    TIES = "ties"


@dataclass
class OddsState:
    # The target of the grid's own dialog, while that is open.
    grid: int | None = None
    is_open: bool = False
    # So that a class can guess first.
    hides_odds: bool = False
    target: int = TIEBREAK_TARGET
    throws: Throws = Throws()
    games: Games = Games()
    # Each is None unless it is under way.
    throwing: Progress | None = None
    playing: Progress | None = None
    batch_ticket: int = NO_TICKET

    @property
    def has_results(self) -> bool:
        return bool(self.throws.count or self.games.count)

    def frequencies(self, chart: Chart) -> tuple[Frequency, ...]:
        if chart is Chart.TOTALS:
            return self.games.totals_against_odds()
        if chart is Chart.TIES:
            return self.games.standings_against_odds()
        return sums_against_odds(self.throws.sums)
