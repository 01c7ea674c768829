"""What the history's dialog shows, and the long work that is under way on the archive."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from chicago.formats.record import Record, Seats
from chicago.statistics.figures import Figures, Tally
from chicago.statistics.pairs import pair_of
from chicago.statistics.stamps import Stamp
from chicago_app.effects import NO_TICKET
from chicago_app.history.scan import Scan
from chicago_app.storage.backup_file import BackupFile
from chicago_app.storage.sieve import Sieve
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.problems import Problem
from chicago_app.ui.progress import Progress

DIALOG = "History"
CLEARING_DIALOG = "ConfirmClearing"
REMOVING_DIALOG = "ConfirmRemoving"
PAIRS_IN_A_PAGE = 20


class Action(StrEnum):
    PAIR = "pair"
    MORE_PAIRS = "more-pairs"
    RIVAL = "rival"
    RENAME = "rename"
    REMOVE = "remove"
    MORE_MATCHES = "more-matches"
    RECOUNT = "recount"
    OLDER = "older"
    REPLAY = "replay"
    EXPORT = "export"
    EXPORT_CSV = "export-csv"
    EXPORT_SET_ASIDE = "export-set-aside"
    EXPORT_TEXT = "export-text"
    IMPORT = "import"
    FORGET_IMPORT = "forget-import"
    CLEAR = "clear"
    CLEAR_ALL = "clear-all"


class Pair(NamedTuple):
    """Whose figures. A match is known by its seed, and any other two by their names."""

    seats: Seats
    match_seed: str = ""

    @classmethod
    def of(cls, record: Record) -> "Pair":
        return cls(record.seats, record.match.seed if record.match else "")

    @property
    def key(self) -> object:
        return self.match_seed or pair_of(self.seats)


class Standing(NamedTuple):
    """A match's save, and the games that each seat has won."""

    save: Record
    score: tuple[int, int]


class Counts(NamedTuple):
    finished: int
    unfinished: int
    damaged: int


class Outcome(NamedTuple):
    """Of an export, an import or a clearing."""

    text: str = ""
    problems: tuple[Problem, ...] = ()
    # The size of a file that was just offered, if it is small enough to be copied as text.
    bytes_to_copy: int = 0
    # Its first problem goes here, if the dialog has been closed.
    notice: NoticeKind = NoticeKind.EXPORT


@dataclass
class Overview:
    # The pair whose figures are wanted. Until they are counted, the last pair's stay in view.
    whose: Pair
    is_installed: bool = False
    # The game's own, if this is a frame of another site.
    address_to_go_to: str = ""
    figures: tuple[Seats, Figures] | None = None
    counts: Counts | None = None
    stamps: tuple[Stamp, ...] | None = None
    match_count: int = 0
    has_class: bool = False
    # So many pairs who played at this device are on offer, and the bot's games besides.
    most_friends: int = PAIRS_IN_A_PAGE
    has_more_friends: bool = False
    # Newest first: the matches listed, pairs on offer, the games listed, and the next few hundred.
    matches: tuple[Standing, ...] = ()
    pairs: tuple[Pair, ...] = ()
    records: tuple[Record, ...] = ()
    older: tuple[str, ...] = ()
    has_even_older: bool = False
    has_set_aside: bool = False
    # Why the archive could not be read, in the browser's words.
    failure: str | None = None
    cut_short: tuple[str, ...] = ()
    outcome: Outcome = Outcome()


@dataclass
class Counting:
    """Works out the dialog's figures and its list, and what the table's ending shows of them."""

    # Of the work before this, to be shown once the figures agree with it.
    outcome: Outcome | None = None
    scan: Scan = field(default_factory=Scan)
    is_mending: bool = False
    # None if only the running score is wanted.
    whose: Pair | None = None
    tally: Tally = Tally()
    at_table: Seats | None = None
    score: tuple[int, int] = (0, 0)
    # The name of the device's own player against the bot. An import brings only the second.
    given_name: str = ""
    name_in_history: str = ""
    most_friends: int = 0
    has_more_friends: bool = False
    finished: int = 0
    unfinished: int = 0
    damaged: int = 0
    # Oldest first. Records are as they were stored.
    stamps: tuple[Stamp, ...] = ()
    pairs: tuple[Seats, ...] = ()
    newest: tuple[str, ...] = ()


@dataclass
class Exporting:
    as_csv: bool
    # Settled at the start, as the language may change on the way.
    decimal_comma: bool = False
    scan: Scan = field(default_factory=Scan)
    sieve: Sieve = field(default_factory=Sieve)
    saves: Sieve = field(default_factory=lambda: Sieve(of_saves=True))
    matches: int = 0
    pupils: int = 0
    has_own_game: bool = False
    # The names of the files that are done, and what the next holds so far.
    files: list[str] = field(default_factory=list)
    games_in_file: int = 0
    bytes_in_file: int = 0


@dataclass
class Importing:
    file: BackupFile
    is_one_of_many: bool = False
    sieve: Sieve = field(default_factory=Sieve)
    added: int = 0
    extended: int = 0
    saves: Sieve = field(default_factory=lambda: Sieve(of_saves=True))
    # By seed: the matches that it has added or moved on, and those that it has from the other side.
    restored: set[str] = field(default_factory=set)
    doubted: set[str] = field(default_factory=set)
    # How many pupils' saves it has added or moved on.
    pupils: int = 0
    # The player's own game under way, while the archive is asked about it; and then its fate.
    own_game: Record | None = None
    said_of_own_game: str = ""


@dataclass
class Clearing:
    # And what is kept of classes.
    with_matches: bool = False


@dataclass
class Removing:
    """One match, and its games."""

    save: Record


Job = Counting | Exporting | Importing | Clearing | Removing


@dataclass
class HistoryState:
    # None unless the dialog is open.
    overview: Overview | None = None
    is_asking_to_clear: bool = False
    asking_to_remove: Standing | None = None
    # The first one runs, and its requests carry the ticket.
    jobs: list[Job] = field(default_factory=list)
    ticket: int = NO_TICKET

    @property
    def asked_jobs(self) -> list[Job]:
        """Those that the player has asked for, and waits for."""
        return [job for job in self.jobs if not isinstance(job, Counting) or job.outcome]

    @property
    def progress(self) -> Progress | None:
        match self.jobs[:1]:
            case [Exporting(scan=scan)]:
                return scan.progress
            case [Importing(file=BackupFile(done=done, total=int(total)))]:
                return Progress(done, total)
        return Progress() if self.asked_jobs else None
