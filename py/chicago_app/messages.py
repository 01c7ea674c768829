"""What one feature tells the others, so that none imports another.

A message is routed as an event is, within the same call, and never crosses the bridge.
"""

from dataclasses import dataclass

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
    """The save of the game on the table may be ahead of it."""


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
class InvitationOpened:
    invitation: Invitation


@dataclass
class MatchChosen:
    """A button has asked for this game of a match."""

    record: Record


# For the history


@dataclass
class GameEnded:
    pass


# For the fairness check


@dataclass
class GameLeft:
    record: Record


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
    | ScoreCounted
    | HistoryCleared
    | InvitationOpened
    | MatchChosen
    | GameEnded
    | GameLeft
    | CheckChosen
    | FileTextWanted
)
