"""What the Odds page knows. None of it is stored, so none of it can reach the history."""

from dataclasses import dataclass
from enum import StrEnum

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Frequency, Games, Throws, sums_against_odds
from chicago.statistics.pool import Pool
from chicago_app.problems import Problem
from chicago_app.work import BackupFile, Progress, Rejects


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
    pool: Pool = Pool()
    files: int = 0
    # Each with the name of its file, and a count of those that there was no room to list.
    problems: tuple[tuple[str, Problem], ...] = ()
    unlisted: int = 0
    # How many files were still to be read when the last reading was stopped.
    unread: int = 0


@dataclass(frozen=True)
class Pooling:
    """The reading of the first of some files. Its games join the pool only if it ends well."""

    files: tuple[BackupFile, ...]
    # In bytes, over all the files that were added together.
    progress: Progress
    draft: Pool
    ticket: int = 0
    rejects: Rejects = Rejects()

    @property
    def so_far(self) -> Progress:
        """With the share of the first file whose games have been read."""
        file = self.files[0]
        share = file.size * file.done // file.total if file.total else 0
        return Progress(self.progress.done + share, self.progress.total)


@dataclass(frozen=True)
class OddsPage:
    target: int = TIEBREAK_TARGET
    throws: Throws = Throws()
    games: Games = Games()
    pooled: Pooled = Pooled()
    # Each is None unless it is under way.
    throwing: Progress | None = None
    playing: Progress | None = None
    pooling: Pooling | None = None
    batch_ticket: int = 0

    @property
    def has_results(self) -> bool:
        return bool(self.throws.count or self.games.count or self.pooled != Pooled())

    def frequencies(self, chart: Chart) -> tuple[Frequency, ...]:
        if chart is Chart.TOTALS:
            return self.games.totals_against_odds()
        if chart is Chart.TIES:
            return self.games.standings_against_odds()
        return sums_against_odds(self.pooled.pool.sums if chart is Chart.POOL else self.throws.sums)
