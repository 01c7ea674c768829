"""All that can happen to the page. The bridge reports each with the `World` as it then stands."""

from dataclasses import dataclass, field
from typing import Any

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
    # What is typed in the form that the control is in, by the name of each field.
    fields: dict[str, str] = field(default_factory=dict)
    outside_dialog: bool = False


@dataclass
class Submitted:
    action: str
    fields: dict[str, str]


@dataclass
class FilesChosen:
    action: str
    # For each file: the key that the page holds it under, its name, and its size in bytes.
    keys: list[str]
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
    """An event has been dropped, and the state is as it was before it.

    It raised an exception, killed each worker that was asked, or needed a `file` of the runtime
    that could not be downloaded.
    """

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
class TasksDue:
    """A roll has left tasks to begin. They get a call of their own, so that no dice wait."""


# Replies to effects


@dataclass
class StoreRefused:
    """It has the fields of the `Store` that was refused."""

    key: str
    text: str
    spare: list[str]
    needs: str | None


@dataclass
class Replied:
    """The browser has answered the `Ask` with this number."""

    request: int
    value: Any = None
    # The browser's own words, if it refused.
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
    | TasksDue
    | StoreRefused
    | Replied
)
