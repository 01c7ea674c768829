"""A recorded throw, fitted to the time that a roll gives it, as key frames for the page."""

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
        first, second = self.recording.dice
        falls = max(first[-1].ms, second[self.recording.poise].ms)
        return [
            (self._time_of(ms) + self.pause * (ms > falls), strength)
            for ms, strength in self.recording.strikes
        ]

    def key_frames(self, die: int) -> tuple[KeyFrames, KeyFrames]:
        """Those of its way across the tray, and those of its height and turn."""
        frames = self._twirled() if die and self.pause else self.recording.dice[die]
        end = frames[-1].ms
        return (
            [{"offset": round(each.ms / end, 3), "transform": place(each)} for each in frames],
            [{"offset": round(each.ms / end, 3), "transform": pose(each)} for each in frames],
        )

    def _time_of(self, recorded_ms: float) -> int:
        return round(recorded_ms * self.ms / self.recording.dice[1][-1].ms)

    def _twirled(self) -> tuple[Frame, ...]:
        """It makes whole turns, slowing as it falls, and so comes to rest as it was recorded."""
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
