"""All that Python can ask of the page. The bridge carries out a list of these in order.

Only `Land`, `Wait` and `AwaitCalm` take time, and no event is handled until they are over.
"""

from dataclasses import dataclass
from typing import Any

from chicago_app.events import Entry, Event

KeyFrames = list[dict[str, str | float]]

# On a request that nothing waits for. Tickets count from 1.
NO_TICKET = 0

# The screen


@dataclass
class Draw:
    """Morphs the element with the same id into this one."""

    html: str
    # If not, only its attributes change.
    with_children: bool = True


@dataclass
class Say:
    """For a screen reader."""

    text: str


@dataclass
class Hush:
    """Forgets what has been said."""


@dataclass
class Focus:
    selector: str
    scroll: bool = False
    # Its text too.
    select: bool = False


@dataclass
class ScrollTo:
    selector: str


@dataclass
class ShowTable:
    """Scrolls to the top of the page, and gives the roll button the focus."""


@dataclass
class Animate:
    selector: str
    frames: KeyFrames
    ms: int
    easing: str = "linear"


# Dice and sound


@dataclass
class Launch:
    """Starts a throw. A tap shortens its moves."""

    moves: list[Animate]


@dataclass
class Land:
    """Waits until so long after the launch, and sees that this die is at rest."""

    selector: str
    at_ms: int
    # For a die that moves: how much longer it may take, and the wait once it has stopped.
    grace_ms: int
    then_ms: int


@dataclass
class HoldDice:
    """Picks the dice up, as a tap does, or puts them back."""

    in_hand: bool


@dataclass
class CancelThrow:
    """Takes back a tap whose `Thrown` is still waiting."""


@dataclass
class Wait:
    """A tap shortens it, and a hidden tab skips it."""

    ms: int


@dataclass
class AwaitCalm:
    """Waits out the second half of a double click, so that it cannot start the next turn."""


@dataclass
class Voice:
    """A tone, or a knock of noise around a pitch. The pitch rises by up to `spread`, at random."""

    knock: bool
    hz: int
    spread: int
    gain: float
    at_ms: int
    ring_ms: int


Sound = tuple[Voice, ...]


@dataclass
class Play:
    voices: Sound
    buzz_ms: int = 0


# Events


@dataclass
class Send:
    """The event comes next, ahead of any that are waiting."""

    event: Event


@dataclass
class SendLater:
    event: Event
    ms: int


@dataclass
class DrawSeed:
    """`SeedDrawn` comes next, with the same purpose."""

    purpose: str


# localStorage


@dataclass
class Store:
    """`StoreRefused` comes next if this fails, even with the `spare` keys given up for it."""

    key: str
    text: str
    spare: tuple[str, ...] = ()
    # Refused unless this other key is stored.
    needs: str | None = None


@dataclass
class Forget:
    key: str


# The archive, in IndexedDB. Requests are answered in their own time, and in order.


@dataclass
class WriteArchive:
    """Writes each entry whose place holds just what `over` says: its JSON text, or nothing."""

    ticket: int
    entries: list[Entry]
    over: list[str | None]


@dataclass
class ReadArchive:
    """The next entries in the order of their records' `started` and `seed`."""

    ticket: int
    after: list[Any] | None
    most: int


@dataclass
class ClearArchive:
    ticket: int
    # Only these games, if any are named.
    seeds: list[str] | None = None


@dataclass
class Persist:
    """Asks the browser not to evict the site's storage."""


# Files. The page holds them by number, as they are too large to pass to and fro in the state.

WRITTEN_FILE = 0


@dataclass
class ReadFile:
    ticket: int
    number: int
    start: int
    end: int


@dataclass
class Write:
    """Adds to a file. Of one that the player chose, only the page's copy changes."""

    text: str
    afresh: bool = False
    number: int = WRITTEN_FILE


@dataclass
class Download:
    """Offers this text, or else the written file. No browser says whether it was saved."""

    name: str
    # Its media type.
    kind: str
    text: str | None = None


@dataclass
class Print:
    pass


# The address, and new versions


@dataclass
class SetFragment:
    """In place, with no `Navigated`."""

    fragment: str


@dataclass
class LookForUpdate:
    pass


@dataclass
class Reload:
    pass


Effect = (
    Draw
    | Say
    | Hush
    | Focus
    | ScrollTo
    | ShowTable
    | Animate
    | Launch
    | Land
    | HoldDice
    | CancelThrow
    | Wait
    | AwaitCalm
    | Play
    | Send
    | SendLater
    | DrawSeed
    | Store
    | Forget
    | WriteArchive
    | ReadArchive
    | ClearArchive
    | Persist
    | ReadFile
    | Write
    | Download
    | Print
    | SetFragment
    | LookForUpdate
    | Reload
)
