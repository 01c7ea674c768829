"""The rules of Chicago: two seats, two dice, eleven rounds.

Nothing here reads a clock, draws a random number or does I/O. A game is a seed
and a count of rolls, and everything else is a function of those two.
"""

from chicago.dice import play, roll_at, seed_at, seed_from, simulate
from chicago.odds import win_chance
from chicago.rules import Game, Roll

__all__ = ["Game", "Roll", "play", "roll_at", "seed_at", "seed_from", "simulate", "win_chance"]
