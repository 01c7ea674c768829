"""What the Odds page knows. None of it is stored, so none of it can reach the history."""

from dataclasses import dataclass, field
from enum import StrEnum

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Frequency, Games, Throws, sums_against_odds
from chicago.statistics.pool import Pool
from chicago_app.effects import NO_TICKET
from chicago_app.storage.backup_file import BackupFile
from chicago_app.storage.sieve import Sieve
from chicago_app.ui.problems import Problem
from chicago_app.ui.progress import Progress

GRID_DIALOG = "Grid"
PAGE_DIALOG = "OddsPage"


class Action(StrEnum):
    TARGET = "target"
    THROW = "throw"
    SIMULATE = "simulate"
    POOL = "pool"
    STOP = "stop"
    RESET = "reset"
    EXPORT_CHART = "export-chart"


class Part(StrEnum):
    """Each runs, stops and starts again by itself."""

    THROWS = "throws"
    GAMES = "games"
    POOL = "pool"


class Chart(StrEnum):
    """Each has a CSV of this name."""

    WAYS = "ways"
    THROWS = "throws"
    TOTALS = "totals"
    TIES = "ties"
    POOL = "pool"


@dataclass(frozen=True)
class Pooled:
    """Frozen, so that its rendering can be cached."""

    pool: Pool = Pool()
    files: int = 0
    # Each with the name of its file, and a count of those that there was no room to list.
    problems: tuple[tuple[str, Problem], ...] = ()
    unlisted: int = 0
    # How many files were still to be read when the last reading was stopped.
    unread: int = 0


@dataclass
class Pooling:
    """The reading of the first of some files. Its games join the pool only if it ends well."""

    files: list[BackupFile]
    draft: Pool
    # Of the files that were added with these, and have been read.
    bytes_done: int = 0
    ticket: int = NO_TICKET
    sieve: Sieve = field(default_factory=Sieve)

    @property
    def progress(self) -> Progress:
        file, left = self.files[0], sum(file.size for file in self.files)
        share = file.size * file.done // file.total if file.total else 0
        return Progress(self.bytes_done + share, self.bytes_done + left)


@dataclass
class OddsState:
    # The target of the grid's own dialog, while that is open.
    grid: int | None = None
    is_open: bool = False
    target: int = TIEBREAK_TARGET
    throws: Throws = Throws()
    games: Games = Games()
    pooled: Pooled = Pooled()
    # Each is None unless it is under way.
    throwing: Progress | None = None
    playing: Progress | None = None
    pooling: Pooling | None = None
    batch_ticket: int = NO_TICKET

    @property
    def has_results(self) -> bool:
        return bool(self.throws.count or self.games.count or self.pooled != Pooled())

    def frequencies(self, chart: Chart) -> tuple[Frequency, ...]:
        if chart is Chart.TOTALS:
            return self.games.totals_against_odds()
        if chart is Chart.TIES:
            return self.games.standings_against_odds()
        return sums_against_odds(self.pooled.pool.sums if chart is Chart.POOL else self.throws.sums)
