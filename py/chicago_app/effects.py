"""All that Python can ask of the page. The bridge carries out a list of these in order.

Only `Land`, `Wait` and `AwaitCalm` take time, and no event is handled until they are over.
"""

from dataclasses import dataclass
from typing import Any

from chicago_app.events import Entry, Event, Purpose
from chicago_app.sounds import Sound

KeyFrames = list[dict[str, str | float]]

# The screen


@dataclass(frozen=True)
class Draw:
    """Morphs the element with the same id into this one."""

    html: str
    # If not, only its attributes change.
    with_children: bool = True


@dataclass(frozen=True)
class Say:
    """For a screen reader."""

    text: str


@dataclass(frozen=True)
class Hush:
    """Forgets what has been said."""


@dataclass(frozen=True)
class Focus:
    selector: str
    scroll: bool = False
    # Its text too.
    select: bool = False


@dataclass(frozen=True)
class ScrollTo:
    selector: str


@dataclass(frozen=True)
class Animate:
    selector: str
    frames: KeyFrames
    ms: int
    easing: str = "linear"


# Dice and sound


@dataclass(frozen=True)
class Launch:
    """Starts a throw. A tap shortens its moves."""

    moves: list[Animate]


@dataclass(frozen=True)
class Land:
    """Waits until so long after the launch, and sees that this die is at rest."""

    selector: str
    at_ms: int
    # For a die that moves: how much longer it may take, and the wait once it has stopped.
    grace_ms: int
    then_ms: int


@dataclass(frozen=True)
class HoldDice:
    """Picks the dice up, as a tap does, or puts them back."""

    in_hand: bool


@dataclass(frozen=True)
class CancelThrow:
    """Takes back a tap whose `Thrown` is still waiting."""


@dataclass(frozen=True)
class Wait:
    """A tap shortens it, and a hidden tab skips it."""

    ms: int


@dataclass(frozen=True)
class AwaitCalm:
    """Waits out the second half of a double click, so that it cannot start the next turn."""


@dataclass(frozen=True)
class Play:
    voices: Sound
    buzz_ms: int = 0


# Events


@dataclass(frozen=True)
class Send:
    """The event comes next, ahead of any that are waiting."""

    event: Event


@dataclass(frozen=True)
class SendLater:
    event: Event
    ms: int


@dataclass(frozen=True)
class DrawSeed:
    """`SeedDrawn` comes next."""

    purpose: str = Purpose.GAME


# localStorage


@dataclass(frozen=True)
class Store:
    """`StoreRefused` comes next if this fails, even with the `spare` keys given up for it."""

    key: str
    text: str
    spare: tuple[str, ...] = ()
    # Refused unless this other key is stored.
    needs: str | None = None


@dataclass(frozen=True)
class Forget:
    key: str


# The archive, in IndexedDB. Requests are answered in their own time, and in order.


@dataclass(frozen=True)
class File:
    """Writes each entry whose place holds just what `over` says: its JSON text, or nothing."""

    ticket: int
    entries: list[Entry]
    over: list[str | None]


@dataclass(frozen=True)
class ReadArchive:
    """The next entries in the order of their records' `started` and `seed`."""

    ticket: int
    after: list[Any] | None
    most: int


@dataclass(frozen=True)
class ClearArchive:
    ticket: int


@dataclass(frozen=True)
class Persist:
    """Asks the browser not to evict the site's storage."""


# Files. The page holds them by number, as they are too large to pass to and fro in the state.

WRITTEN_FILE = 0


@dataclass(frozen=True)
class ReadFile:
    ticket: int
    number: int
    start: int
    end: int


@dataclass(frozen=True)
class Write:
    """Adds to a file. Of one that the player chose, only the page's copy changes."""

    text: str
    afresh: bool = False
    number: int = WRITTEN_FILE


@dataclass(frozen=True)
class Download:
    """Offers this text, or else the written file. No browser says whether it was saved."""

    name: str
    # Its media type.
    kind: str
    text: str | None = None


# The address, and new versions


@dataclass(frozen=True)
class SetFragment:
    """In place, with no `Navigated`."""

    fragment: str


@dataclass(frozen=True)
class LookForUpdate:
    pass


@dataclass(frozen=True)
class Reload:
    pass


Effect = (
    Draw
    | Say
    | Hush
    | Focus
    | ScrollTo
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
    | File
    | ReadArchive
    | ClearArchive
    | Persist
    | ReadFile
    | Write
    | Download
    | SetFragment
    | LookForUpdate
    | Reload
)
