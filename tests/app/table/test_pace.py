"""How long each beat of a round lasts, and what that may depend on."""

import re
from collections import Counter
from fractions import Fraction
from itertools import count

import pytest

from chicago import roll_at
from chicago.dice import play_out
from chicago_app.table import pace
from chicago_app.table.dice.throws import recording_for
from tests.app.film import faces_of, shots_of
from tests.app.support import tab_at
from tests.games import BOTH_HIT_EXTRA, GAMES, GOALLESS, LAST_ROLL_LOSS, WIN
from tests.rules.support import people
from tools.pretend.browser import Browser

# What the page's own work and its timers may add to a round.
OVERHEAD_MS = 100
# Found by search: the slowest kind of round, where the game turns on two hits of 12.
TWO_TWELVES = next(
    {"seed": seed}
    for seed in (f"{n:032x}" for n in count())
    if roll_at(seed, 20) == roll_at(seed, 21) == (6, 6)
    if -12 < play_out(seed, 20).totals[0] - play_out(seed, 20).totals[1] < 0
)


def rounds_of(game, reduced_motion):
    """Each round's length, and whether it was plain: no hit, and no held breath."""
    browser = Browser(game)
    browser.reduced_motion = reduced_motion
    lengths, special = Counter(), set()
    number = 0
    for screen, ms in shots_of(browser.open().play()):
        if faces_of(screen, 0) == [None, None] and screen.all("#dice-0[data-hand=thrown]"):
            number = len(screen.card) // 2
        if screen.all("[data-held], [data-call=hit]"):
            special.add(number)
        lengths[number] += ms
    return [(ms + OVERHEAD_MS, number not in special) for number, ms in lengths.items()]


@pytest.mark.parametrize(("still", "plain", "most"), [(False, 2500, 5000), (True, 1200, 1200)])
def test_no_round_takes_longer_than_its_limit(still, plain, most):
    rounds = [each for game in (*GAMES, TWO_TWELVES) for each in rounds_of(game, still)]
    assert plain / 2 < max(ms for ms, is_plain in rounds if is_plain) <= plain
    assert most * 0.8 < max(ms for ms, _ in rounds) <= most


@pytest.mark.parametrize("beats", [pace.PERSON, pace.BOT, pace.STILL])
def test_the_pause_grows_with_the_swing(beats):
    pauses = [beats.suspense(Fraction(n, 10)) for n in range(11)]
    assert pauses == sorted(set(pauses))


def twins(number, first):
    """Games that a player cannot tell apart until this roll's second die lands, one to a face."""
    found, throw = {}, recording_for("0" * 32, number)
    for seed in (f"{n:032x}" for n in count()):
        dice = roll_at(seed, number)
        if dice[0] == first and dice[1] not in found and recording_for(seed, number) is throw:
            game = play_out(seed, number)
            if not any(map(game.is_hit, range(len(game.rolls)))):
                found[dice[1]] = {"seed": seed, "rolls": play_out(seed).rolls}
        if len(found) == 6:
            return list(found.values())
    raise AssertionError


def until_it_lands(game, number):
    """All that is seen, heard and waited for, from a roll's launch until its second die is down."""
    tab = tab_at(game, number - number % 2).click("roll")
    start = [n for n, each in enumerate(tab.done) if each["type"] == "Launch"][number % 2]
    end = [n for n, each in enumerate(tab.done) if each["type"] == "Land"][2 * (number % 2) + 1]
    # Which way up a cube starts is the one thing that differs, and its game's name.
    return re.sub(r"up-\d|data-game=\S+", "", str(tab.done[start : end + 1]))


@pytest.mark.parametrize(
    ("number", "first", "called"),
    [(0, 1, "needs a 1"), (0, 2, None), (11, 3, "needs a 4"), (20, 6, "data-held")],
    ids=["slight", "out of reach", "the bot's", "held breath"],
)
def test_the_pause_is_the_same_whatever_the_second_die_turns_out_to_be(number, first, called):
    [shown] = {until_it_lands(game, number) for game in twins(number, first)}
    assert called in shown if called else "needs" not in shown


def held_for(tab, selector):
    return sum(ms for screen, ms in shots_of(tab) if screen.all(selector))


def test_the_table_dims_and_waits_only_when_the_game_turns_on_a_die():
    early = tab_at(WIN, 4, seats=people("Ann", "Raj")).click("roll")
    last = tab_at(LAST_ROLL_LOSS, 21, seats=people("Ann", "Raj")).click("roll")
    assert held_for(early, "[data-held]") == 0
    assert held_for(last, "[data-held]") == held_for(last, "[data-call=needs]")
    assert held_for(last, "[data-held]") > 2 * held_for(early, "[data-call=needs]") > 400


def test_the_miss_that_ends_a_held_breath_is_not_rushed():
    seed = f"{0x113:032x}"
    tab = tab_at({"seed": seed, "rolls": play_out(seed).rolls}, 20).click("roll")
    assert held_for(tab, "[data-held]") > 0
    assert held_for(tab, "#call-1[data-call=miss]") >= 500


@pytest.mark.parametrize(("game", "rolled"), [(GOALLESS, 20), (BOTH_HIT_EXTRA, 22)])
def test_the_bots_stakes_stay_long_enough_to_read(game, rolled):
    lines = Counter()
    for screen, ms in shots_of(tab_at(game, rolled).click("roll")):
        if screen.all('[data-turn="1"]'):
            lines[screen.text("#stakes")] += ms
    [(line, ms)] = [each for each in lines.items() if not each[0].startswith("Hit!")]
    assert "Bot" in line
    assert ms >= 1400


def test_the_bots_small_stakes_are_not_flashed_up():
    lines = [
        screen.text("#stakes")
        for screen, _ in shots_of(Browser(WIN).open().play(6))
        if screen.all('[data-turn="1"]')
    ]
    assert list(dict.fromkeys(lines)) == ["Bot rolls.", "Hit! You score 4."]
