"""What one feature tells the others, so that none imports another.

A message is routed as an event is, within the same call, and never crosses the bridge.
"""

from dataclasses import dataclass

from chicago.formats.record import Record
from chicago.statistics.stamps import Rarity
from chicago_app.route import Route
from chicago_app.ui.dialog_stack import Dialog

# For any feature


@dataclass
class RouteOpened:
    route: Route


@dataclass
class Confirmed:
    """The player has said yes to this question, and it has been closed."""

    question: Dialog


@dataclass
class CopiedFaded:
    """A button has said "Copied" for long enough."""


# For the table


@dataclass
class SeriesChosen:
    """This game of a match or a pupil goes on the table, unless its save is further on."""

    record: Record


@dataclass
class ReplayChosen:
    record: Record


@dataclass
class SaveChanged:
    """A save has been changed or removed, perhaps that of the game on the table."""


@dataclass
class SideAsked:
    """No game is on the table until the player has said who is here."""


@dataclass
class OwnGameWanted:
    """The player's own game is on the table, until they have said which pupil they are."""


@dataclass
class ScoreCounted:
    """The games that each seat at the table has won, and what this game was the first to earn."""

    games_won: tuple[int, int]
    new_stamps: tuple[int | Rarity, ...]


@dataclass
class HistoryCleared:
    pass


# For matches


@dataclass
class RenamingChosen:
    save: Record


@dataclass
class SideDoubted:
    """A backup has this match from the other side."""

    save: Record
    in_backup: Record


# For a class


@dataclass
class NextPupilWanted:
    """The pupil at the table has played all their games."""


# For the history


@dataclass
class GameEnded:
    pass


# For the fairness check


@dataclass
class CheckChosen:
    record: Record


# For the clipboard


@dataclass
class FileTextWanted:
    """The text of a download, for the player to copy instead."""

    text: str


Message = (
    RouteOpened
    | Confirmed
    | CopiedFaded
    | ReplayChosen
    | SaveChanged
    | SideAsked
    | OwnGameWanted
    | ScoreCounted
    | HistoryCleared
    | SeriesChosen
    | RenamingChosen
    | SideDoubted
    | NextPupilWanted
    | GameEnded
    | CheckChosen
    | FileTextWanted
)
