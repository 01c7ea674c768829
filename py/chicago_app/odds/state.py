"""What the Odds page knows. None of it is stored, so none of it can reach the history."""

from dataclasses import dataclass
from enum import StrEnum

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Frequency, Games, Throws, sums_against_odds
from chicago_app.route import OddsLink
from chicago_app.ui.dialog_stack import Dialog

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
    """It outlasts the page's dialog, so that a stray Escape does not cost a class its work."""

    # So that a class can guess first.
    hides_odds: bool = False
    target: int = TIEBREAK_TARGET
    throws: Throws = Throws()
    games: Games = Games()

    @property
    def has_results(self) -> bool:
        return bool(self.throws.count or self.games.count)

    def frequencies(self, chart: Chart) -> tuple[Frequency, ...]:
        if chart is Chart.TOTALS:
            return self.games.totals_against_odds()
        if chart is Chart.TIES:
            return self.games.standings_against_odds()
        return sums_against_odds(self.throws.sums)


@dataclass
class Grid(Dialog):
    target: int


@dataclass
class OddsPage(Dialog):
    state: OddsState

    @property
    def place(self) -> OddsLink:
        return OddsLink(self.state.hides_odds)
