"""Long work on the history. It goes on over many events, so that a roll can come between."""

from dataclasses import dataclass

from chicago.formats.record import Seats
from chicago.statistics.figures import Tally
from chicago.statistics.rivals import Standing
from chicago.statistics.stamps import Stamp
from chicago_app.events import Entry
from chicago_app.problems import Problem

# On a request that no job waits for. Jobs count from 1.
NO_JOB = 0


@dataclass(frozen=True)
class Progress:
    """In games. The total is 0 until it is known."""

    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Outcome:
    text: str = ""
    problems: tuple[Problem, ...] = ()
    # The size of a file that was just offered, if it is small enough to be copied as text.
    bytes_to_copy: int = 0


@dataclass(frozen=True)
class Rejects:
    """Games that could not be read, and the first few reasons."""

    count: int = 0
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """A pass through the whole history, oldest first."""

    progress: Progress = Progress()
    # The outbox's games, until the pass meets them in the archive or comes to its end.
    unfiled: tuple[Entry, ...] = ()
    # Why the archive could not be read, in the browser's words.
    failure: str | None = None
    undated: int = 0
    is_over: bool = False


@dataclass(frozen=True)
class Counting:
    """Works out the history's figures and its list, and what the table's ending shows of it."""

    # Of the work before this, to be shown once the figures agree with it.
    outcome: Outcome | None = None
    reading: Reading = Reading()
    # None if only the running score is wanted.
    whose: Seats | None = None
    tally: Tally = Tally()
    at_table: Seats | None = None
    score: tuple[int, int] = (0, 0)
    finished: int = 0
    unfinished: int = 0
    damaged: int = 0
    # Oldest first. Records are as they were stored.
    stamps: tuple[Stamp, ...] = ()
    standings: tuple[Standing, ...] = ()
    pairs: tuple[Seats, ...] = ()
    newest: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exporting:
    as_csv: bool
    reading: Reading = Reading()
    games: int = 0
    rejects: Rejects = Rejects()
    # The names of the files that are done, and what the next holds so far.
    files: tuple[str, ...] = ()
    games_in_file: int = 0
    bytes_in_file: int = 0


@dataclass(frozen=True)
class BackupFile:
    """A file that the player chose, and how far its games have been read."""

    number: int
    name: str
    size: int
    # In games. The total is None until the whole file has been checked.
    done: int = 0
    total: int | None = None
    # In bytes: where the next batch starts, and where it and each later one ends.
    offsets: tuple[int, ...] = ()

    @property
    def is_read(self) -> bool:
        return self.done == self.total


@dataclass(frozen=True)
class Importing:
    file: BackupFile
    added: int = 0
    extended: int = 0
    rejects: Rejects = Rejects()


@dataclass(frozen=True)
class Clearing:
    pass


Job = Counting | Exporting | Importing | Clearing


def progress_of(jobs: tuple[Job, ...]) -> Progress | None:
    """Of the work that the player has asked for, if there is any."""
    match jobs[:1]:
        case (Exporting(reading=reading),):
            return reading.progress
        case (Importing(file=BackupFile(done=done, total=int(total))),):
            return Progress(done, total)
    is_unasked = all(isinstance(job, Counting) and not job.outcome for job in jobs)
    return None if is_unasked else Progress()
