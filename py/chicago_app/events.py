"""All that can happen to the page. The bridge reports each with the `World` as it then stands."""

from dataclasses import dataclass, field
from typing import Any

# One game in the archive, as stored: `{"record": …, "summary": …}`, unless it is damaged.
Entry = dict[str, Any]


# The player


@dataclass
class Thrown:
    """A tap has picked up this seat's dice."""

    seat: int


@dataclass
class Clicked:
    """Each feature has an `Action` enum for the `data-action` of its own controls."""

    action: str
    value: str = ""
    in_mid_roll: bool = False
    # Of the form that the control is in.
    fields: dict[str, str] = field(default_factory=dict)
    outside_dialog: bool = False


@dataclass
class Submitted:
    action: str
    fields: dict[str, str]


@dataclass
class FilesChosen:
    action: str
    # The page numbers them from this.
    first: int
    names: list[str]
    sizes: list[int]


@dataclass
class DialogClosed:
    name: str


@dataclass
class LanguageChanged:
    """The page has put its own words into `World.language`."""


@dataclass
class Copied:
    # The id of the element whose text it was, or of the Share button that had no share sheet.
    source: str


@dataclass
class CopyRefused:
    text: str


# The page


@dataclass
class Navigated:
    """The page has opened, or its fragment has changed."""


@dataclass
class Returned:
    """The player has come back to this tab."""


@dataclass
class OtherTabWrote:
    hidden: bool
    focused: bool


@dataclass
class Installed:
    pass


@dataclass
class UpdateTookOver:
    """A newer version is stored, and a reload would show it."""


@dataclass
class CallLost:
    """An event has been dropped: it crashed Python each time, or needed a `file` that failed."""

    detail: str = ""
    cause: str = ""
    file: str = ""
    status: int = 0
    dropped_type: str = ""
    dropped_action: str = ""


# What Python sends itself


@dataclass
class BotRolls:
    """The bot's dice roll by themselves, and so do those of a friend elsewhere."""


@dataclass
class FellBehind:
    """A roll has found another tab ahead of this one."""


@dataclass
class ReplayBegun:
    pass


@dataclass
class SeriesBegun:
    pass


@dataclass
class ReplayDue:
    ticket: int


@dataclass
class BatchDue:
    """The next throws or games, of the Odds page or of a class's board."""

    ticket: int


@dataclass
class EndingSeen:
    ticket: int


@dataclass
class CopiedFaded:
    pass


# Replies to effects. A `failure` is the browser's own word on why a request failed.


@dataclass
class SeedDrawn:
    seed: str
    purpose: str


@dataclass
class StoreRefused:
    key: str
    text: str


@dataclass
class ArchiveWritten:
    """`found` is what the archive held for each entry. Where it matches `over`, it was replaced."""

    ticket: int
    entries: list[Entry]
    over: list[str | None]
    found: list[str | None] = field(default_factory=list)
    failure: str | None = None


@dataclass
class ArchiveRead:
    ticket: int
    entries: list[Entry] = field(default_factory=list)
    # In a first reply only. A game too damaged to have a date is in no batch.
    dated_games: int = 0
    all_games: int = 0
    failure: str | None = None


@dataclass
class ArchiveCleared:
    ticket: int
    failure: str | None = None


@dataclass
class FileRead:
    ticket: int
    base64: str = ""
    failure: str | None = None


Event = (
    Thrown
    | Clicked
    | Submitted
    | FilesChosen
    | DialogClosed
    | LanguageChanged
    | Copied
    | CopyRefused
    | Navigated
    | Returned
    | OtherTabWrote
    | Installed
    | UpdateTookOver
    | CallLost
    | BotRolls
    | FellBehind
    | ReplayBegun
    | SeriesBegun
    | ReplayDue
    | BatchDue
    | EndingSeen
    | CopiedFaded
    | SeedDrawn
    | StoreRefused
    | ArchiveWritten
    | ArchiveRead
    | ArchiveCleared
    | FileRead
)
