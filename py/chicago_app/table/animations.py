"""The movement and sound that mark a new target, a hit and an ending."""

from chicago.commentary import Throw
from chicago_app.effects import Animate, Effect, KeyFrames, Play
from chicago_app.table import sounds
from chicago_app.table.position import Position

_SHOWN: dict[str, str | float] = {"transform": "none", "opacity": 1}

NEW_TARGET = Animate("#target", [{"opacity": 0.3, "transform": "scale(.88)"}, _SHOWN], 160)


def hit(throw: Throw, ms: int) -> list[Effect]:
    """A star, a stamp on the card and a run of notes, which all grow with the target."""
    seat, target = throw.place.seat, throw.sum
    star: KeyFrames = [
        {"transform": "scale(.2) rotate(-40deg)"},
        {"transform": f"scale({1 + target / 12:.2f}) rotate(8deg)", "offset": 0.45},
        {"transform": "none"},
    ]
    swell = ("none", f"scale({1.2 + throw.points / 24:.2f})", "none")
    stamp: KeyFrames = [{"transform": "scale(3) rotate(-25deg)", "opacity": 0}, _SHOWN]
    return [
        Animate(f"#dice-{seat} .burst", star, ms, "ease-out"),
        Animate(f'[data-total="{seat}"]', [{"transform": each} for each in swell], ms, "ease-out"),
        Animate(f'[data-roll="{throw.place.number}"] .sum', stamp, 220, "cubic-bezier(.5,0,.8,.4)"),
        Play(sounds.hit(target), buzz_ms=20 + 5 * target),
    ]


def ending(position: Position) -> list[Effect]:
    if not position.cheer:
        return [Animate("#ending", [{"opacity": 0}, _SHOWN], 500), Play(sounds.LOSS)]
    bound: KeyFrames = [{"transform": "scale(.3)", "opacity": 0}, _SHOWN]
    return [
        Animate("#result", bound, 420, "cubic-bezier(.3,1.5,.5,1)"),
        Play(sounds.win(position.cheer)),
    ]
