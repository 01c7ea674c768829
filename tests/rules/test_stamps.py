from fractions import Fraction
from functools import cache
from math import sqrt

import icepool
import pytest

from chicago.dice import play_out
from chicago.formats.summary import fields_of, summary_of
from chicago.stakes import chance_line
from chicago.statistics.stamps import Rarity, Stamp, chance_of, stamps_after
from tests.games import HITS_2_AND_12, LOSS, WIN
from tests.rules.support import target, typed_record

GAMES_TRIED = 1500


def summarised(seed, rolled=None):
    rolled = len(play_out(seed).rolls) if rolled is None else rolled
    return fields_of(summary_of(typed_record(seed=seed, rolled=rolled))), seed


def earned_by(seed, rolled=None, seat=0):
    return {stamp.what for stamp in stamps_after((), [(*summarised(seed, rolled), seat)])}


def deserved_by(seed, seat):
    game = play_out(seed)
    hits = [n for n in range(seat, len(game.rolls), 2) if sum(game.rolls[n]) == target(n)]
    has_won = game.winner == seat
    rare = {
        Rarity.HOT_HAND: sum(n < 22 for n in hits) >= 4,
        Rarity.BOTH_ENDS: {seat, 20 + seat} <= set(hits),
        Rarity.MARATHON: has_won and len(game.rolls) >= 22 + 2 * 8,
        Rarity.COMEBACK: has_won
        and min(abs(seat - chance) for chance in chance_line(game)) < Fraction(1, 20),
    }
    return {*map(target, hits), *(rarity for rarity in rare if rare[rarity])}


def test_the_second_seat_earns_what_its_own_dice_deserve():
    seeds = [f"{n:032x}" for n in range(400)]
    earned = [earned_by(seed, seat=1) for seed in seeds]
    assert earned == [deserved_by(seed, 1) for seed in seeds]
    assert Rarity.COMEBACK in set().union(*earned)


def test_each_game_earns_what_its_dice_deserve():
    seeds = [HITS_2_AND_12["seed"], *(f"{n:032x}" for n in range(GAMES_TRIED))]
    earned = [earned_by(seed) for seed in seeds]
    assert earned == [deserved_by(seed, 0) for seed in seeds]
    assert set().union(*earned) == {*range(2, 13), *Rarity}
    for rarity in Rarity:
        due = GAMES_TRIED * chance_of(rarity)
        assert abs(sum(rarity in each for each in earned[1:]) - due) < 3 * sqrt(due)


def test_a_stamp_stays_with_the_first_game_to_earn_it():
    games = [(*summarised(game["seed"]), 0) for game in (WIN, LOSS)]
    card = stamps_after([Stamp(4, "earlier")], games)
    assert {stamp.what: stamp.seed for stamp in card} == {
        4: "earlier",
        **dict.fromkeys([6, 9, 10, Rarity.HOT_HAND], WIN["seed"]),
        3: LOSS["seed"],
    }


def test_a_hit_in_a_game_that_was_left_counts():
    assert earned_by(WIN["seed"], 5) == {4}


@cache
def hit(aim):
    return (2 @ icepool.d6 == aim).map({True: 1, False: 0})


def test_the_odds_are_those_that_icepool_gives():
    targets = range(2, 13)
    assert [chance_of(aim) for aim in targets] == [hit(aim).probability(1) for aim in targets]
    assert chance_of(Rarity.HOT_HAND) == sum(map(hit, targets)).probability(">=", 4)
    assert chance_of(Rarity.BOTH_ENDS) == Fraction(1, 1296)
    total = sum(hit(aim) * aim for aim in targets)
    level = (hit(7) - hit(7)).probability(0)
    assert chance_of(Rarity.MARATHON) == (total - total).probability(0) * level**7 / 2


def test_the_odds_of_a_comeback_are_those_of_a_count_forwards():
    @cache
    def to_come(rolled):
        gain = target(rolled) * (-1 if rolled % 2 else 1)
        return icepool.Die([0]) if rolled == 22 else hit(abs(gain)) * gain + to_come(rolled + 1)

    leads, comebacks = {0: Fraction(1)}, 0
    for rolled in range(22):
        before, leads = leads, {}
        for lead, weight in before.items():
            for hits in (0, 1):
                after = lead + hits * target(rolled) * (-1 if rolled % 2 else 1)
                share = weight * hit(target(rolled)).probability(hits)
                rest = to_come(rolled + 1)
                chance = rest.probability(">", -after) + rest.probability(-after) / 2
                if chance < Fraction(1, 20):
                    comebacks += share * chance
                else:
                    leads[after] = leads.get(after, 0) + share
    assert chance_of(Rarity.COMEBACK) == comebacks == pytest.approx(1 / 95, rel=0.01)
