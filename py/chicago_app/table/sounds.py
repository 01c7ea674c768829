"""The game's sounds. Each is a list of voices, tones or knocks, which the page synthesises."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from chicago_app.effects import Sound, Voice

_C5_HZ = 523.25
# A pentatonic run, in semitones above C5. A bigger target climbs further up it.
_RUN = (0, 4, 7, 12, 16, 19)
_FANFARE = (-5, 0, 4, 7, 12, 16, 19, 16, 24)


def _tune(notes: Iterable[int], gap_ms: int, ring_ms: int) -> Sound:
    return tuple(
        Voice(False, round(_C5_HZ * 2 ** (note / 12)), 0, 0.16, step * gap_ms, ring_ms)
        for step, note in enumerate(notes)
    )


RATTLE = tuple(Voice(True, 2400, 1800, 0.22, at_ms, 60) for at_ms in (0, 45))
CLICK = (Voice(True, 1300, 400, 0.9, 0, 60),)
LOSS = _tune((-5, -8, -12), gap_ms=120, ring_ms=800)


def clatter(strikes: Iterable[tuple[int, int]]) -> Sound:
    """A knock for each strike of a die. A strike is a time in ms, and a strength from 0 to 100."""
    return tuple(
        Voice(True, 1100 + 9 * strength, 400, round(0.25 + strength / 130, 2), at_ms, 60)
        for at_ms, strength in strikes
    )


def win(cheer: int) -> Sound:
    return _tune(_FANFARE[: 3 + 2 * cheer], gap_ms=120, ring_ms=800)


def hit(target: int) -> Sound:
    return _tune(_RUN[: 2 + (target - 1) // 3], gap_ms=70, ring_ms=500)


def as_attribute(sound: Sound) -> str:
    """The sound as a control's `data-sound`, which the page plays without waiting for Python."""
    return json.dumps([asdict(voice) for voice in sound], separators=(",", ":"))
