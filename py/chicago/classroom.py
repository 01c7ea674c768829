"""A class: one code deals every pupil a series of games against the bot."""

from dataclasses import dataclass
from typing import TypeGuard
from unicodedata import category, numeric

from chicago.dice import check_seed, seed_at, seed_from
from chicago.errors import InputError, shown

CODE_LENGTH = 6
MAX_PUPILS = 99
# On a board. A pupil may play on past it.
MAX_GAMES = 20


@dataclass(frozen=True)
class Pupil:
    """A game's place in a class: the code, the pupil's number, and which game of theirs, from 0."""

    code: str
    number: int
    game: int = 0

    @property
    def seed(self) -> str:
        return seed_at(seed_from(f"{self.code}/{self.number}"), self.game)


def new_code(seed: str) -> str:
    """Five digits that a random seed draws, and their check digit."""
    drawn = f"{int(check_seed(seed), 16) % 10 ** (CODE_LENGTH - 1):05}"
    return drawn + _check_digit(drawn)


def is_code(value: object) -> TypeGuard[str]:
    if not (isinstance(value, str) and len(value) == CODE_LENGTH):
        return False
    return value.isascii() and value.isdigit() and value[-1] == _check_digit(value[:-1])


def read_code(text: str) -> str:
    """A code as it was typed, in any script's digits, with any spaces, dashes or stops.

    >>> read_code(" ١٢٣-٤٥٥ ")
    '123455'
    """
    digits = ""
    for letter in text:
        if (digit := _digit(letter)) is not None:
            digits += digit
        elif not _parts_digits(letter):
            raise InputError(
                "bad-code", "A class code has only digits, and not {value}.", value=shown(letter)
            )
    if len(digits) != CODE_LENGTH:
        raise InputError(
            "bad-code", "A class code has 6 digits, and this has {count}.", count=len(digits)
        )
    if not is_code(digits):
        raise InputError(
            "bad-code", "A digit of {digits} is wrong. Compare it with the board.", digits=digits
        )
    return digits


def read_pupil(text: str) -> int:
    if number := _number_up_to(MAX_PUPILS, text):
        return number
    raise InputError(
        "bad-pupil",
        "A pupil’s number is from 1 to {limit}, not {value}.",
        limit=MAX_PUPILS,
        value=shown(text),
    )


def read_size(pupils: str, games: str) -> tuple[int, int]:
    """How many pupils a board has, and how many games each."""
    if not (pupil_count := _number_up_to(MAX_PUPILS, pupils)):
        raise InputError(
            "bad-class",
            "A class has from 1 to {limit} pupils, not {value}.",
            limit=MAX_PUPILS,
            value=shown(pupils),
        )
    if not (game_count := _number_up_to(MAX_GAMES, games)):
        raise InputError(
            "bad-class",
            "Each pupil plays from 1 to {limit} games, not {value}.",
            limit=MAX_GAMES,
            value=shown(games),
        )
    return pupil_count, game_count


def _check_digit(digits: str) -> str:
    """Luhn's: from the right, every other digit is doubled, and the digits of that are added."""
    weighted = (int(digit) * (2 - place % 2) for place, digit in enumerate(reversed(digits)))
    return str(-sum(sum(divmod(each, 10)) for each in weighted) % 10)


def _digit(letter: str) -> str | None:
    value = numeric(letter, -1)
    return str(int(value)) if value in range(10) else None


def _parts_digits(letter: str) -> bool:
    # The last two are what a minus and a Japanese keyboard's dash are typed as.
    return letter.isspace() or category(letter) in ("Pd", "Cf") or letter in ".,\u2212\u30fc"


def _number_up_to(limit: int, text: str) -> int | None:
    visible = "".join(letter for letter in text if category(letter) != "Cf")
    digits = [_digit(letter) or "?" for letter in visible.strip().removesuffix(".")]
    number = "".join(digits).lstrip("0")
    return int(number) if number in map(str, range(1, limit + 1)) else None
