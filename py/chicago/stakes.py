"""What the next roll can change, and what the whole game turned on."""

from enum import StrEnum
from fractions import Fraction

from chicago.odds import win_chance
from chicago.rules import OUTCOMES, ROUNDS, Game


class Stakes(StrEnum):
    """What a roll can do for the seat that throws it, the most important first."""

    DECIDED = "decided"
    WIN_OR_LOSE = "win-or-lose"
    HIT_WINS = "hit-wins"
    MUST_HIT = "must-hit"
    # In a tiebreaker, a hit by the first seat leaves the second having to hit too.
    FORCES_ANSWER = "forces-answer"
    EXTENDS_LEAD = "extends-lead"
    TAKES_LEAD = "takes-lead"
    LEVELS = "levels"
    CLOSES_GAP = "closes-gap"


def chance_for(seat: int, game: Game) -> Fraction:
    chance = win_chance(game)
    return chance if seat == 0 else 1 - chance


def sure_winner(game: Game) -> int | None:
    """The seat that can no longer lose, if there is one."""
    chance = win_chance(game)
    return 0 if chance == 1 else 1 if chance == 0 else None


def after(game: Game, *, hit: bool) -> Game:
    """The game if its next roll hits, or misses."""
    return game.play(next(roll for roll in OUTCOMES if (sum(roll) == game.target) == hit))


def swing_of(game: Game) -> Fraction:
    """What hangs on the next roll: the gap between the chances after a hit and after a miss."""
    return abs(win_chance(after(game, hit=True)) - win_chance(after(game, hit=False)))


def stakes_of(game: Game) -> Stakes:
    """The most that the next roll can do, from the side of the seat that rolls."""
    if sure_winner(game) is not None:
        return Stakes.DECIDED
    hit = after(game, hit=True)
    hit_wins = sure_winner(hit) == game.seat
    miss_loses = sure_winner(after(game, hit=False)) == 1 - game.seat
    if hit_wins:
        return Stakes.WIN_OR_LOSE if miss_loses else Stakes.HIT_WINS
    if miss_loses:
        return Stakes.MUST_HIT
    if game.round > ROUNDS:
        return Stakes.FORCES_ANSWER
    if _lead(game.seat, game) > 0:
        return Stakes.EXTENDS_LEAD
    lead = _lead(game.seat, hit)
    return Stakes.TAKES_LEAD if lead > 0 else Stakes.LEVELS if lead == 0 else Stakes.CLOSES_GAP


def chance_line(game: Game) -> list[Fraction]:
    """Seat 0's chance before the first roll and after each one."""
    so_far = Game()
    line = [win_chance(so_far)]
    for roll in game.rolls:
        so_far = so_far.play(roll)
        line.append(win_chance(so_far))
    return line


def turning_point(line: list[Fraction]) -> int:
    """The number of the roll that lifts a line of chances most; the latest, if several do."""
    return max(range(len(line) - 1), key=lambda n: (line[n + 1] - line[n], n))


def _lead(seat: int, game: Game) -> int:
    return game.totals[seat] - game.totals[1 - seat]
