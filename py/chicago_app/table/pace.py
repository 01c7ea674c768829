"""How long everything at the table takes, in milliseconds."""

from dataclasses import dataclass, replace
from fractions import Fraction

# A tap this soon after the last is half of a double click.
DOUBLE_CLICK = 300
# The longest that any wait lasts once a tap has hurried the dice.
HURRIED = 50
# No tap can skip an ending until it has been on show this long.
ENDING_SHOWN = 1500
# A replay waits this long before its first roll, before one that the game hangs on, and otherwise.
REPLAY_OPENING, REPLAY_READING, REPLAY_GAP = 2000, 1200, 400
# A slow phone starts a flight late. It may run its course, but cannot hold up the game.
LATEST_START = 300
# A flight ends inside a frame, which is shown before the next drawing can delay it.
FRAME = 16

# The game turns on a roll that swings the chance to win by this much.
TURNING_SWING = Fraction(1, 2)


@dataclass(frozen=True)
class Pace:
    # For the dice to leave the tray: into the hand at a tap, and at the end of a round.
    pick_up: int
    sweep: int
    # From the hand until both dice are at rest, with no pause.
    throw: int
    # The least and the most that the second die is held: as a rule, and if the game turns on it.
    pause: tuple[int, int]
    held_breath: tuple[int, int]
    # How long the result has before play moves on.
    miss: int
    miss_after_held_breath: int
    hit: int
    per_point: int
    # From a miss until the bot throws, so that a slow phone need not draw both at once.
    handover: int
    # A head start for the bot's stakes, which no tap waits for.
    reading: int

    def suspense(self, swing: Fraction) -> int:
        """It grows with the swing in the chance to win, and knows nothing of the hidden die."""
        if swing < TURNING_SWING:
            (least, most), share = self.pause, swing / TURNING_SWING
        else:
            (least, most), share = self.held_breath, (swing - TURNING_SWING) / (1 - TURNING_SWING)
        return round(least + (most - least) * share)


PERSON = Pace(
    pick_up=80,
    sweep=140,
    throw=740,
    pause=(60, 220),
    held_breath=(600, 800),
    miss=330,
    miss_after_held_breath=520,
    hit=280,
    per_point=20,
    handover=100,
    reading=500,
)
BOT = replace(PERSON, throw=600, pause=(50, 130), held_breath=(550, 740))
STILL = Pace(
    pick_up=0,
    sweep=0,
    throw=190,
    pause=(30, 80),
    held_breath=(110, 140),
    miss=300,
    miss_after_held_breath=170,
    hit=170,
    per_point=0,
    handover=0,
    reading=60,
)
