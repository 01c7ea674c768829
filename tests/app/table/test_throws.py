"""Which throw a roll gets, how it is played back, and where the dice are between rolls."""

import re
from itertools import combinations
from math import dist

import pytest

from chicago.dice import play_out
from chicago.rules import target_of
from chicago_app.table.dice.flight import Flight, place, pose
from chicago_app.table.dice.recorded import ROUNDS
from chicago_app.table.dice.throws import recorded_round
from tests.app.film import faces_of, frames_of
from tests.app.support import tab_at
from tests.games import BOTH_HIT_EXTRA, GAMES, WIN
from tests.rules.support import people
from tools.pretend.browser import Browser

RECORDINGS = [throw for number in range(len(ROUNDS)) for throw in recorded_round(number)]
# In round 9, a 5 and a 6 miss the 10. They would pass for a hit under the next target.
MISREAD = "d20980c25a8d8857776551013c031ad3"
ELEVEN_AT_TEN = {"seed": MISREAD, "rolls": play_out(MISREAD).rolls}


def numbers_in(transform):
    return [float(number) for number in re.findall(r"-?[\d.]+", transform)]


def track_of(launch):
    """Where each die is, in percent of the tray, at five moments of its flight."""
    ways = (move["frames"] for move in launch["moves"] if not move["selector"].endswith(".turn"))
    return [
        numbers_in(min(frames, key=lambda frame: abs(frame["offset"] - at))["transform"])
        for frames in ways
        for at in (0.2, 0.4, 0.6, 0.8, 1)
    ]


def test_any_ten_rolls_running_look_different():
    long_game = max(GAMES, key=lambda game: len(game["rolls"]))
    tracks = list(map(track_of, Browser(long_game).open().play().effects("Launch")))
    assert len(tracks) > len(RECORDINGS) >= 36
    for (one, track), (other, rival) in combinations(enumerate(tracks), 2):
        if other - one < 10:
            assert max(map(dist, track, rival)) > 25, (one, other)


def test_games_do_not_all_begin_with_one_throw():
    firsts = {str(Browser(game).open().click("roll").effects("Launch")[0]) for game in GAMES}
    assert len(firsts) > len(GAMES) / 2


@pytest.mark.parametrize("pause", [0, 60, 850])
def test_a_flight_ends_where_the_die_is_drawn_however_long_it_twirls(pause):
    for recording in RECORDINGS:
        flight = Flight(recording, 780, pause)
        assert flight.lands_at(0) == Flight(recording, 780).lands_at(0) < 700
        assert flight.lands_at(1) == 780 + pause
        for die, frames in enumerate(recording.dice):
            way, turn = flight.key_frames(die)
            offsets = [frame["offset"] for frame in way]
            assert (offsets[0], offsets[-1], offsets) == (0, 1, sorted(offsets))
            assert way[-1]["transform"] == place(frames[-1])
            ended, drawn = numbers_in(turn[-1]["transform"]), numbers_in(pose(frames[-1]))
            assert [(a - b) % 360 for a, b in zip(ended, drawn, strict=True)] == [0] * 4


def test_the_second_die_keeps_turning_on_the_spot_through_the_pause():
    for recording in RECORDINGS:
        way, turn = Flight(recording, 780, 850).key_frames(1)
        start, end = recording.poise, recording.poise + 1
        assert way[start]["transform"] == way[end]["transform"]
        assert (way[end]["offset"] - way[start]["offset"]) * 1630 == pytest.approx(850, abs=3)
        yaws = [numbers_in(turn[n]["transform"])[1] for n in (start, end)]
        assert abs(yaws[1] - yaws[0]) > 720


def test_each_click_falls_where_a_die_strikes():
    tab = tab_at(WIN, 4, seats=people("Ann", "Raj")).click("roll")
    [launch], [clatter, _] = tab.effects("Launch"), tab.effects("Play")
    first, second = (each["at_ms"] for each in tab.effects("Land"))
    clicks = [voice["at_ms"] for voice in clatter["voices"]]
    [recording] = [
        each
        for each in RECORDINGS
        if launch["moves"][0]["frames"] == Flight(each, 780).key_frames(0)[0]
    ]
    scale = first / recording.dice[0][-1].ms
    early = [ms * scale for ms, _ in recording.strikes if ms * scale < first - 40]
    assert len(clicks) == len(recording.strikes) > 3
    assert clicks[: len(early)] == pytest.approx(early, abs=2)
    assert clicks[-1] <= second


def test_with_reduced_motion_nothing_flies_and_the_dice_still_land_in_order():
    browser = Browser(WIN)
    browser.reduced_motion = True
    tab = browser.open().click("roll")
    assert [launch["moves"] for launch in tab.effects("Launch")] == [[], []]
    assert tab.effects("Animate") == []
    seen = [faces_of(screen, 0) for screen in frames_of(tab) if screen.all("[data-hand=thrown]")]
    assert seen[:3] == [[None, None], [4, None], [4, 5]]


@pytest.mark.parametrize("seats", [{}, {"seats": people("Ann", "Raj")}], ids=["bot", "friend"])
@pytest.mark.parametrize("game", [ELEVEN_AT_TEN, BOTH_HIT_EXTRA], ids=["misread", "tiebreaker"])
def test_dice_are_never_seen_against_a_target_that_was_not_theirs(game, seats):
    tab, checked = tab_at(game, 0, **seats).play(), set()
    rolls = tab.screen.card
    for screen in frames_of(tab):
        for seat in (0, 1):
            if (faces := faces_of(screen, seat)) and all(faces):
                number = max(range(seat, len(screen.card), 2))
                assert (faces, int(screen.text("#target"))) == (rolls[number], target_of(number))
                assert len(screen.card) - number <= 2 - seat
                checked.add(number)
    assert checked == set(range(len(rolls)))


def test_the_dice_are_given_time_to_leave_before_the_next_target_shows():
    shown = [
        (screen.text("#target"), *(dice.attributes["data-hand"] for dice in screen.all(".dice")))
        for screen in frames_of(tab_at(WIN, 2).click("roll"))
    ]
    assert list(dict.fromkeys(shown)) == [
        ("3", "ready", "away"),
        ("3", "thrown", "away"),
        ("3", "thrown", "thrown"),
        ("3", "swept", "swept"),
        ("4", "ready", "away"),
    ]


def test_the_last_round_is_recalled_with_its_own_target_until_the_next_is_thrown():
    screen = tab_at(WIN, 6).screen
    assert screen.texts("[data-call=past]") == ["hit the 4", "missed the 4"]
    assert [die.attributes["data-face"] for die in screen.all(".call i")] == list("1364")
    assert screen.all("[data-value]") == []
    assert tab_at(BOTH_HIT_EXTRA, 22).screen.texts(".call") == ["missed the 12"] * 2


def test_between_friends_the_first_pair_lies_there_until_the_second_is_thrown():
    screen = tab_at(WIN, 3, seats=people("Ann", "Raj")).screen
    assert (faces_of(screen, 0), screen.attribute("#dice-1", "data-hand")) == ([5, 5], "ready")
    assert screen.texts(".call") == ["5 + 5 = 10", ""]


def test_only_a_true_miss_by_one_gets_a_word():
    calls = {
        call for screen in frames_of(Browser(WIN).open().play()) for call in screen.texts(".call")
    }
    assert {call for call in calls if " too " in call} == {
        *("3 + 3 = 6 too high by 1", "6 + 3 = 9 too high by 1", "6 + 3 = 9 too low by 1"),
    }
