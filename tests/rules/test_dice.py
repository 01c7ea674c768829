from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago import Roll, play, roll_at, seed_at, seed_from, simulate
from chicago.dice import game_id, play_out
from chicago.errors import shown
from tests.games import WIN
from tests.rules.strategies import seeds
from tests.rules.support import each_sample, played, refused


@each_sample
def test_a_sample_seed_gives_its_dice_and_id(sample):
    assert play(sample["seed"]) == play_out(sample["seed"]) == played(sample["rolls"])
    assert game_id(sample["seed"]) == sample["id"]


def test_a_roll_from_a_seed_is_a_roll():
    assert isinstance(roll_at(WIN["seed"], 0), Roll)


@pytest.mark.parametrize("rolls", [0, 1, 7, 22, 23, 10**30])
def test_a_seed_is_played_to_a_count_of_rolls_or_to_its_end(rolls):
    assert play_out(WIN["seed"], rolls) == played(WIN["rolls"][:rolls])


@pytest.mark.parametrize(
    "seed", ["", "a" * 31, "a" * 33, "A" * 32, "g" * 32, "X" * 32, "٣" * 32, 7, b"a" * 32]
)
def test_a_seed_is_exactly_32_lower_case_hex_digits(seed):
    message = (
        f"A seed is 32 lower-case hex digits, not {seed!r}. seed_from makes one from any text."
    )
    with refused("bad-seed", message):
        roll_at(seed, 0)
    with refused("bad-seed", message):
        game_id(seed)
    with refused("bad-seed", message):
        play(seed)
    with refused("bad-seed", message):
        simulate(seed, 0)


@pytest.mark.parametrize("number", [-1, 1.0, True, "1"])
def test_a_roll_is_numbered_by_a_whole_number_from_0(number):
    with refused("bad-roll", f"Rolls are numbered from 0, so {number!r} names none."):
        roll_at(WIN["seed"], number)


@given(seeds, st.integers(min_value=0))
def test_a_roll_is_the_hash_of_its_seed_and_number_modulo_36(seed, number):
    k = int(sha256(f"{seed}:{number}".encode("ascii")).hexdigest(), 16) % 36
    assert roll_at(seed, number) == (k // 6 + 1, k % 6 + 1)


@pytest.mark.parametrize("games", [0, 1, 5])
def test_a_simulation_plays_the_first_games_of_the_series(games):
    series = [sha256(f"{WIN['seed']}/{n}".encode()).hexdigest()[:32] for n in range(games)]
    assert list(simulate(WIN["seed"], games)) == list(map(play, series))


def test_a_simulation_plays_a_game_only_when_it_is_asked_for():
    assert next(simulate(WIN["seed"], 10**30)) == play(seed_at(WIN["seed"], 0))


@pytest.mark.parametrize("games", [-1, 1.0, True, "1"])
def test_a_bad_count_of_games_is_refused_at_once(games):
    with refused("bad-count", f"A count of games is a whole number from 0, not {games!r}."):
        simulate(WIN["seed"], games)


@given(st.text())
def test_any_text_names_a_seed(text):
    assert seed_from(text) == sha256(text.encode()).hexdigest()[:32]
    assert play(seed_from(text)).winner is not None


@pytest.mark.parametrize("value", [42, None, b"42", "\ud800"])
def test_only_text_names_a_seed(value):
    with refused("bad-seed", f"A seed is made from text, not {shown(value)}."):
        seed_from(value)
