"""Games and records made to order."""

from contextlib import contextmanager

import pytest

from chicago import Game, Roll
from chicago.errors import InputError
from chicago.formats.record import read_record
from tests.games import GAMES, WIN

STARTED = "2026-12-25T20:15:00Z"
YOU_AND_BOT = [{"kind": "person", "name": "You"}, {"kind": "bot", "name": "Bot"}]
AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    'Zoë "Z", O\'Neil',
    "=1+1",
    "🎲👩‍👩‍👧",
    "\u202eשרה",
    "a&b=c#d?e%20f+g/",
    "Jr.",
    "two\nlines",
    "[{\\",
    "🎲" * 64,
]

each_sample = pytest.mark.parametrize("sample", GAMES, ids=lambda sample: sample["about"])


def target(number):
    return number // 2 + 2 if number < 22 else 7


def played(rolls):
    game = Game()
    for dice in rolls:
        game = game.play(Roll(*dice))
    return game


def throw(number, hit):
    """Dice that hit, or miss, as the roll with this number."""
    total = target(number) if hit else 12 if target(number) < 7 else 2
    return Roll(total // 2, total - total // 2)


def game_with(rolled, first=(), second=(), extra=""):
    """A game where the seats hit these targets. `extra` goes on: H a hit, and - a miss."""
    hits = [target(number) in (first, second)[number % 2] for number in range(rolled)]
    hits += [mark == "H" for mark in extra]
    return played(throw(number, hit) for number, hit in enumerate(hits))


def people(first, second):
    return [{"kind": "person", "name": first}, {"kind": "person", "name": second}]


def record_of(sample=WIN, **changes):
    """The sample's record as JSON, finished unless `rolled` says otherwise."""
    record = {"version": 1, "seed": sample["seed"], "rolled": len(sample["rolls"])}
    return {**record, "started": STARTED, "seats": YOU_AND_BOT, **changes}


def typed_record(sample=WIN, **changes):
    return read_record(record_of(sample, **changes))


@contextmanager
def refused(code, message):
    with pytest.raises(InputError) as caught:
        yield
    assert (caught.value.code, str(caught.value)) == (code, message)
