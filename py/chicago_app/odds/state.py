"""What the Odds page knows. None of it is stored, so none of it can reach the history."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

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
EMPTYING_DIALOG = "ConfirmEmptying"
# Until a class has made its guess.
NO_TARGET = 0


class Action(StrEnum):
    TARGET = "target"
    PREDICT = "predict"
    THROW = "throw"
    SIMULATE = "simulate"
    POOL = "pool"
    STOP = "stop"
    FORGET_UNREAD = "forget-unread"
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


class Choice(NamedTuple):
    """Files that were added together."""

    # Of their names and sizes, so that adding them all again is noticed.
    digest: str
    # The page's numbers for those that are not yet read.
    numbers: range


class BadFile(NamedTuple):
    name: str
    size: int
    problem: Problem


@dataclass(frozen=True)
class Pooled:
    """Frozen, so that its rendering can be cached."""

    pool: Pool = Pool()
    # Those that added to the pool.
    files: int = 0
    bad_files: tuple[BadFile, ...] = ()
    # So many more, that there was no room to list.
    unlisted: int = 0
    # What was still to be read when a reading was stopped.
    unread: tuple[Choice, ...] = ()


@dataclass
class Reading:
    """Of one file. Its games join the pool only if it ends well."""

    file: BackupFile
    draft: Pool
    sieve: Sieve = field(default_factory=Sieve)


@dataclass
class Pooling:
    """Files on their way in. The page keeps their names, so thousands cost the state nothing."""

    waiting: list[Choice] = field(default_factory=list)
    reading: Reading | None = None
    bytes_done: int = 0
    all_bytes: int = 0
    ticket: int = NO_TICKET

    @property
    def progress(self) -> Progress | None:
        file = self.reading.file if self.reading else None
        share = file.size * file.done // file.total if file and file.total else 0
        return Progress(self.bytes_done + share, self.all_bytes) if self.waiting else None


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
    pooled: Pooled = Pooled()
    # Each is None unless it is under way.
    throwing: Progress | None = None
    playing: Progress | None = None
    batch_ticket: int = NO_TICKET
    pooling: Pooling = field(default_factory=Pooling)
    is_asking_to_empty: bool = False

    @property
    def has_results(self) -> bool:
        return bool(self.throws.count or self.games.count or self.pooled != Pooled())

    def frequencies(self, chart: Chart) -> tuple[Frequency, ...]:
        if chart is Chart.TOTALS:
            return self.games.totals_against_odds()
        if chart is Chart.TIES:
            return self.games.standings_against_odds()
        return sums_against_odds(self.pooled.pool.sums if chart is Chart.POOL else self.throws.sums)
