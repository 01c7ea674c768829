"""All that Python can ask of the page. The bridge carries out a list of these in order.

Only `Land`, `Wait` and `AwaitCalm` take time, and no event is handled until they are over.
"""

from dataclasses import dataclass

from chicago_app.events import Event
from chicago_app.requests import Request

KeyFrames = list[dict[str, str | float]]

# The screen


@dataclass
class Draw:
    """Morphs the element with the same id into this one."""

    html: str
    # If False, only the element's own attributes change.
    with_children: bool = True


@dataclass
class Say:
    """For a screen reader."""

    text: str


@dataclass
class ClearAnnouncements:
    """Empties the screen reader's log, as when another game begins."""


@dataclass
class Focus:
    selector: str
    scroll: bool = False
    # Whether its text is selected too.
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
    # If the die is still moving then: how much longer it may take, and the wait once it stops.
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
class Ask:
    """A task's request. The bridge goes on without waiting, and later sends `Replied`."""

    number: int
    request: Request


# localStorage


@dataclass
class Store:
    """Writes a key. If the browser refuses, `StoreRefused` is the next event."""

    key: str
    text: str
    # Keys to delete, if that is the only way to make room.
    spare: tuple[str, ...] = ()
    # The write counts as refused unless this other key is stored.
    needs: str | None = None
    # If so, a refusal is not reported, as Python already holds this write and will make it again.
    is_held: bool = False


@dataclass
class Forget:
    key: str


@dataclass
class Persist:
    """Asks the browser not to evict the site's storage."""


# Files. The page holds each under a key, as they are too large to pass to and fro in the state.


@dataclass
class Write:
    """Adds text to the end of a file, or with `afresh` replaces all that it held."""

    file: str
    text: str
    afresh: bool = False


@dataclass
class Download:
    """Offers a file to the player. No browser says whether it was saved."""

    file: str
    name: str
    media_type: str


@dataclass
class Print:
    pass


# The address, and new versions


@dataclass
class SetFragment:
    """Changes the address in place: it adds no step for Back, and sends no `Navigated`."""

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
    | ClearAnnouncements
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
    | Ask
    | Store
    | Forget
    | Persist
    | Write
    | Download
    | Print
    | SetFragment
    | LookForUpdate
    | Reload
)
