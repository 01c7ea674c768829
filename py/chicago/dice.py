"""Dice from a seed. The seed fixes every roll of both seats before the first is made."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import TypeGuard

from chicago.errors import InputError, shown
from chicago.rules import OUTCOMES, REGULAR_ROLLS, Game, Roll

SEED_LENGTH = 32
HEX_DIGITS = frozenset("0123456789abcdef")


def is_seed(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) == SEED_LENGTH and HEX_DIGITS.issuperset(value)


def check_seed(seed: object) -> str:
    if is_seed(seed):
        return seed
    raise InputError(
        "bad-seed",
        "A seed is 32 lower-case hex digits, not {value}. seed_from makes one from any text.",
        value=shown(seed),
    )


def seed_from(text: str) -> str:
    """The seed that this text names.

    >>> seed_from("42")
    '73475cb40a568e8da8a045ced110137e'
    """
    try:
        return sha256(str.encode(text)).hexdigest()[:SEED_LENGTH]
    except (TypeError, UnicodeEncodeError):
        raise InputError(
            "bad-seed", "A seed is made from text, not {value}.", value=shown(text)
        ) from None


def roll_at(seed: str, n: int) -> Roll:
    """The roll numbered `n`, from 0.

    >>> roll_at("71094fd2446f52870f208b4f50d0bed8", 0)
    Roll(4, 5)
    """
    if type(n) is not int or n < 0:
        raise InputError(
            "bad-roll", "Rolls are numbered from 0, so {value} names none.", value=shown(n)
        )
    return rolls_at(seed, [n])[0]


def rolls_at(seed: str, numbers: Iterable[int]) -> list[Roll]:
    """The rolls with these numbers. It checks the seed once, and trusts the numbers."""
    # Each roll's text starts the same way, and copying a hash is quicker than making a new one.
    start, as_number = sha256(f"{check_seed(seed)}:".encode()), int.from_bytes
    rolls = []
    for n in numbers:
        hashed = start.copy()
        hashed.update(b"%d" % n)
        rolls.append(OUTCOMES[as_number(hashed.digest()) % 36])
    return rolls


def game_id(seed: str) -> str:
    """A name for the game. It is a hash of the seed, so showing it gives no dice away."""
    return sha256(check_seed(seed).encode()).hexdigest()[:16]


def seed_at(seed: str, n: int) -> str:
    """The seed of game `n`, from 0, in the series that this seed names.

    >>> seed_at("71094fd2446f52870f208b4f50d0bed8", 0)
    'cddbc641f42dd9318b82010f179451f5'
    """
    if type(n) is not int or n < 0:
        raise InputError(
            "bad-game", "Games are numbered from 0, so {value} names none.", value=shown(n)
        )
    return seed_from(f"{check_seed(seed)}/{n}")


def play(seed: str) -> Game:
    """The seed's finished game.

    >>> play("71094fd2446f52870f208b4f50d0bed8").totals
    (29, 16)
    """
    return play_out(seed)


def simulate(seed: str, games: int) -> Iterator[Game]:
    """The first games of the seed's series. Each is played only when it is asked for.

    >>> [game.winner for game in simulate("d4fd6a3badbf83ebf4eab4a13ba7559f", 2)]
    [1, 0]
    """
    check_seed(seed)
    if type(games) is not int or games < 0:
        raise InputError(
            "bad-count",
            "A count of games is a whole number from 0, not {value}.",
            value=shown(games),
        )
    return (play(seed_at(seed, n)) for n in range(games))


def play_out(seed: str, rolls: int | None = None) -> Game:
    """The seed's game, played to its end or to this many rolls, whichever comes first."""
    return play_from_side(seed, 0, rolls)


def play_from_side(seed: str, side: int, rolls: int | None = None) -> Game:
    """As `play_out`, for one side of a match.

    Each friend in a match sits in seat 0 on their own device. So for side 1, the two rolls of each
    round change places.
    """
    # No game ends before its eleventh round does, so those rolls are made all at once.
    regular = range(REGULAR_ROLLS if rolls is None else min(rolls, REGULAR_ROLLS))
    game = Game().unchecked_after(rolls_at(seed, [n ^ side for n in regular]))
    while len(game.rolls) != rolls and game.winner is None:
        game = game.unchecked_after(rolls_at(seed, [len(game.rolls) ^ side]))
    return game
