"""A tab's effects as a player meets them: each picture, and how long it stays."""

from tools.pretend.loop import PAUSES
from tools.pretend.screen import Screen


def shots_of(tab):
    """The screen at each pause and at the end, with the milliseconds for which it stands."""
    screen, since_launch = Screen(), 0
    for effect in tab.done:
        match effect:
            case {"type": "Draw"}:
                screen.draw(effect)
            case {"type": "Launch"}:
                since_launch = 0
            case {"type": "Land", "at_ms": at_ms}:
                yield screen, at_ms - since_launch
                since_launch = at_ms
            case {"type": kind} if kind in PAUSES:
                yield screen, effect.get("ms", 0)
    yield screen, 0


def frames_of(tab):
    return (screen for screen, _ in shots_of(tab))


def faces_of(screen, seat):
    """None for a die that is still in the air."""
    values = (die.attributes.get("data-value") for die in screen.all(f"#dice-{seat} .die"))
    return [value and int(value) for value in values]
