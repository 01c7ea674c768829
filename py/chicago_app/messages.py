"""What one feature tells the others, so that none imports another.

A message is routed as an event is, within the same call, and never crosses the bridge.
"""

from dataclasses import dataclass

from chicago.formats.class_link import ClassLink
from chicago.formats.invitation import Invitation
from chicago.formats.record import Record
from chicago.statistics.stamps import Rarity

# For the table


@dataclass
class GameChosen:
    """This saved game goes on the table."""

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


# For matches and classes


@dataclass
class InvitationOpened:
    invitation: Invitation


@dataclass
class ClassOpened:
    link: ClassLink


@dataclass
class SeriesChosen:
    """A button has asked for this game of a match, or of a pupil."""

    record: Record


@dataclass
class RenamingChosen:
    save: Record


@dataclass
class SideDoubted:
    """A backup has this match from the other side."""

    save: Record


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
    GameChosen
    | ReplayChosen
    | SaveChanged
    | SideAsked
    | OwnGameWanted
    | ScoreCounted
    | HistoryCleared
    | InvitationOpened
    | ClassOpened
    | SeriesChosen
    | RenamingChosen
    | SideDoubted
    | GameEnded
    | CheckChosen
    | FileTextWanted
)
