"""Turns a recorded throw into key frames for the page's animations.

The recording is stretched to the time that the roll is given. For suspense, the second die can also
be held back: every recording has a frame, its poise, in which that die stands on a corner. The
pause is inserted there, and the die spins on its corner until the pause is over.
"""

from dataclasses import dataclass

from chicago_app.effects import KeyFrames
from chicago_app.table.dice.throws import Frame, Recording

_MS_FOR_A_TWIRL = 330


@dataclass(frozen=True)
class Flight:
    """The throw takes `ms`, and `pause` more while its second die twirls on a corner."""

    recording: Recording
    ms: int
    pause: int = 0

    def lands_at(self, die: int) -> int:
        return self._time_of(self.recording.dice[die][-1].ms) + die * self.pause

    def strikes(self) -> list[tuple[int, int]]:
        """When each knock is heard, and how hard. Those after the pause are delayed by it."""
        first, second = self.recording.dice
        falls = max(first[-1].ms, second[self.recording.poise].ms)
        return [
            (self._time_of(ms) + self.pause * (ms > falls), strength)
            for ms, strength in self.recording.strikes
        ]

    def key_frames(self, die: int) -> tuple[KeyFrames, KeyFrames]:
        """Two lists of key frames: for the die's path across the tray, and its height and turn."""
        frames = self._twirled() if die and self.pause else self.recording.dice[die]
        end = frames[-1].ms
        return (
            [{"offset": round(each.ms / end, 3), "transform": place(each)} for each in frames],
            [{"offset": round(each.ms / end, 3), "transform": pose(each)} for each in frames],
        )

    def _time_of(self, recorded_ms: float) -> int:
        return round(recorded_ms * self.ms / self.recording.dice[1][-1].ms)

    def _twirled(self) -> tuple[Frame, ...]:
        """The second die's frames, with the pause put in.

        The spin adds only whole turns, slowing as the die falls, so it still ends as recorded.
        """
        frames, poise = self.recording.dice[1], self.recording.poise
        poised, end = frames[poise], frames[-1].ms
        held = self.pause * end / self.ms
        turns = max(1, round(self.pause / _MS_FOR_A_TWIRL))
        degrees = 360 * (turns if poised.yaw >= frames[poise - 1].yaw else -turns)

        def later(frame: Frame) -> Frame:
            left = (end - frame.ms) / (end + held - poised.ms)
            extra = round(degrees * (1 - left**1.5))
            return frame._replace(ms=frame.ms + held, yaw=frame.yaw + extra)

        return (*frames[: poise + 1], *map(later, frames[poise:]))


def place(frame: Frame) -> str:
    return f"translate({frame.x / 10}%,{frame.y / 10}%)"


def pose(frame: Frame) -> str:
    turn = f"rotateZ({frame.yaw}deg)rotateY({frame.pitch}deg)rotateX({frame.roll}deg)"
    return f"translateZ({frame.height / 100}em){turn}"
