"""What the history's dialog shows."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from chicago.formats.record import Record, Seats
from chicago.statistics.figures import Figures
from chicago.statistics.pairs import pair_of
from chicago.statistics.stamps import Stamp
from chicago_app.kinds import MatchGame, kind_of
from chicago_app.storage.archive import Stored
from chicago_app.ui.dialog_stack import Dialog
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.problems import Problem

PAIRS_IN_A_PAGE = 20
MATCHES_IN_A_PAGE = 20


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
        game = kind_of(record)
        return cls(record.seats, game.match.seed if isinstance(game, MatchGame) else "")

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
    """What there is to say after an export, an import or a deletion."""

    text: str = ""
    problems: tuple[Problem, ...] = ()
    # Whether a file was just offered that is small enough to be copied as text.
    can_copy: bool = False
    # If the dialog has been closed, the first problem is shown over the table as this notice.
    notice: NoticeKind = NoticeKind.EXPORT


@dataclass
class ChosenFile:
    """A backup to import, with what its import has done so far."""

    # What the page holds it under.
    key: str
    name: str
    size: int
    # If so, each sentence about it starts with its name.
    is_one_of_many: bool
    # The key of its note in localStorage, once it has been read.
    note: str = ""
    # Whether a new worker has had to begin it again.
    was_restarted: bool = False
    stored: Stored = field(default_factory=Stored)
    restored_saves: set[str] = field(default_factory=set)
    doubted_matches: set[str] = field(default_factory=set)
    said_of_own_game: str = ""


@dataclass
class HistoryState:
    # What imports and deletions have done. It is held back until the figures agree with it.
    untold: list[Outcome] = field(default_factory=list)


@dataclass
class History(Dialog):
    # The feature's own state, which outlasts the dialog.
    state: HistoryState
    # The pair whose figures are wanted. Until they are counted, the last pair's stay in view.
    whose: Pair
    is_installed: bool = False
    # The game's own address, if this is a frame of another site.
    address_to_go_to: str = ""
    # These three are None until the first count.
    figures: tuple[Seats, Figures] | None = None
    counts: Counts | None = None
    stamps: tuple[Stamp, ...] | None = None
    # Why the archive could not be read, in the browser's words.
    failure: str | None = None

    # The matches listed, newest first; how many there is room for; and how many are stored.
    matches: tuple[Standing, ...] = ()
    most_matches: int = MATCHES_IN_A_PAGE
    match_count: int = 0

    # The pairs on offer, newest first: the bot's, and up to `most_friends` who played here.
    pairs: tuple[Pair, ...] = ()
    most_friends: int = PAIRS_IN_A_PAGE
    has_more_friends: bool = False

    # The games listed, newest first; the next few hundred, as JSON; and whether any lie beyond.
    records: tuple[Record, ...] = ()
    older: tuple[str, ...] = ()
    has_even_older: bool = False

    has_class: bool = False
    has_set_aside: bool = False
    # The names of the files whose import began and never ended.
    cut_short: tuple[str, ...] = ()
    # The first is being imported.
    files_to_import: list[ChosenFile] = field(default_factory=list)
    outcome: Outcome = Outcome()


@dataclass
class ConfirmClearing(Dialog):
    # The question follows its count of matches, which may still be coming.
    history: History


@dataclass
class ConfirmRemoving(Dialog):
    standing: Standing
