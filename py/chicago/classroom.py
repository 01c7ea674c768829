"""A class: one code gives every pupil their own series of games against the bot.

A pupil's dice follow from the code and the pupil's number alone. So the teacher's board can work
out everyone's games without hearing from any pupil's device.
"""

from dataclasses import dataclass
from typing import TypeGuard
from unicodedata import category, numeric

from chicago.dice import check_seed, seed_at, seed_from
from chicago.errors import InputError, shown

CODE_LENGTH = 6
MAX_PUPILS = 99
# The most games that a teacher can set, and a board shows. With none set, a pupil may play more.
MAX_GAMES = 20


@dataclass(frozen=True)
class Pupil:
    """A game's place in a class: the code, the pupil's number, and which game of theirs, from 0."""

    code: str
    number: int
    game: int = 0
    # How many games the teacher has set, if the pupil's device knows.
    games: int | None = None

    @property
    def seed(self) -> str:
        return seed_at(seed_from(f"{self.code}/{self.number}"), self.game)


def new_code(seed: str) -> str:
    """Five digits taken from a random seed, and a check digit that catches typing mistakes."""
    drawn = f"{int(check_seed(seed), 16) % 10 ** (CODE_LENGTH - 1):05}"
    return drawn + _check_digit(drawn)


def is_code(value: object) -> TypeGuard[str]:
    if not (isinstance(value, str) and len(value) == CODE_LENGTH):
        return False
    return value.isascii() and value.isdigit() and value[-1] == _check_digit(value[:-1])


def read_code(text: str) -> str:
    """Reads a typed code. Its digits may be in any script, with spaces or punctuation among them.

    >>> read_code(" ١٢٣-٤٥٥ ")
    '123455'
    """
    digits = ""
    for letter in text:
        if (digit := _digit(letter)) is not None:
            digits += digit
        elif not _parts_digits(letter):
            raise InputError(
                "bad-code",
                "A class code has only digits, so it can’t have {value} in it.",
                value=shown(letter),
            )
    if len(digits) != CODE_LENGTH:
        raise InputError("bad-code", "A class code must have exactly 6 digits.")
    if not is_code(digits):
        raise InputError(
            "bad-code",
            "There is no class code {digits}. Check each digit and try again.",
            digits=digits,
        )
    return digits


def read_pupil(text: str) -> int:
    if number := number_up_to(MAX_PUPILS, text):
        return number
    raise InputError("bad-pupil", "A pupil’s number must be from 1 to {limit}.", limit=MAX_PUPILS)


def read_size(pupils: str, games: str) -> tuple[int, int]:
    """How many pupils a board has, and how many games each."""
    if not (pupil_count := number_up_to(MAX_PUPILS, pupils)):
        raise InputError(
            "bad-class", "The number of pupils must be from 1 to {limit}.", limit=MAX_PUPILS
        )
    return pupil_count, read_games(games)


def read_games(text: str) -> int:
    if games := number_up_to(MAX_GAMES, text):
        return games
    raise InputError("bad-class", "The number of games must be from 1 to {limit}.", limit=MAX_GAMES)


def number_up_to(limit: int, text: str) -> int | None:
    """Reads a typed number from 1 to `limit`, in any script's digits. None if it is not one."""
    visible = "".join(letter for letter in text if category(letter) != "Cf")
    # Punctuation may follow it. Before it, a dash or a stop would make another number.
    bare = visible.rstrip("".join(filter(_parts_digits, visible))).lstrip()
    number = "".join(_digit(letter) or "?" for letter in bare).lstrip("0")
    return int(number) if number in map(str, range(1, limit + 1)) else None


def _check_digit(digits: str) -> str:
    """Luhn's check digit: double every other digit from the right, and add up all the digits."""
    weighted = (int(digit) * (2 - place % 2) for place, digit in enumerate(reversed(digits)))
    return str(-sum(sum(divmod(each, 10)) for each in weighted) % 10)


def _digit(letter: str) -> str | None:
    value = numeric(letter, -1)
    return str(int(value)) if value in range(10) else None


def _parts_digits(letter: str) -> bool:
    """Spaces, punctuation and invisible marks, in any script."""
    # The last two are the minus sign, and what a Japanese keyboard types for a dash.
    return letter.isspace() or category(letter).startswith(("P", "Cf")) or letter in "\u2212\u30fc"
