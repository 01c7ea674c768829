"""A class's games, worked out from the published recipe with none of the game's own code."""

from hashlib import sha256

from tests.matches import rolls_of

CODE = "123455"


def series_of(pupil, code=CODE):
    return sha256(f"{code}/{pupil}".encode()).hexdigest()[:32]


def rolls_dealt(pupil, game, code=CODE):
    return rolls_of(game, 0, series_of(pupil, code))


def total_of(rolls, seat=0):
    rounds = enumerate(rolls[seat:22:2], 2)
    return sum(target for target, dice in rounds if sum(dice) == target)


def sums_of(games):
    sums = [sum(dice) for rolls in games for dice in rolls]
    return {total: sums.count(total) for total in range(2, 13)}
