"""How long everything at the table takes, in milliseconds."""

from dataclasses import dataclass, replace
from fractions import Fraction

# A tap this soon after the last is half of a double click.
DOUBLE_CLICK = 300
# The longest that any wait lasts once a tap has hurried the dice.
HURRIED = 50
# No tap can skip an ending until it has been on show this long, and the taps have paused this long.
ENDING_SHOWN, PAUSE_IN_TAPPING = 1500, 900
# A replay's waits: before its first roll, before a roll that the game hangs on, and before others.
REPLAY_OPENING, REPLAY_READING, REPLAY_GAP = 2000, 1200, 400
# How often a kept roll looks whether the rules or a menu has been closed.
BETWEEN_LOOKS = 250
# A slow phone may start the dice's animation late. The game waits this much longer for it to end.
LATEST_START = 300
# One screen frame. After a die lands, the next drawing waits this long, so that the landing shows.
FRAME = 16

# The game "turns on" a roll if a hit and a miss differ by this much in the chance to win.
TURNING_SWING = Fraction(1, 2)


@dataclass(frozen=True)
class Pace:
    # For the dice to leave the tray: when a tap picks them up, and when a round ends.
    pick_up: int
    sweep: int
    # From the hand until both dice are at rest, with no pause.
    throw: int
    # The least and the most that the second die is held back: usually, and if the game turns on it.
    pause: tuple[int, int]
    held_breath: tuple[int, int]
    # How long a result is shown before play moves on. A hit gets `per_point` more for each point.
    miss: int
    miss_after_held_breath: int
    hit: int
    per_point: int
    # From a miss until the bot throws, so that a slow phone need not draw both at once.
    handover: int
    # Time to read what is at stake before an important roll of the bot's, as no tap comes first.
    reading: int

    def suspense(self, swing: Fraction) -> int:
        """How long to hold the second die. It depends on the swing, and never on the face."""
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
# For players who have asked their device for reduced motion.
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
