"""The part of the rehearsal that calls our code directly, in ways that the page seldom does."""

from contextlib import suppress
from fractions import Fraction

from chicago import roll_at, seed_from, simulate
from chicago.commentary import percent
from chicago.errors import InputError
from chicago.formats.record import Record, seats_for
from chicago.formats.summary import summary_of
from chicago.statistics.figures import figures_of
from chicago_app.bridge import unpack


def load(state: str) -> str:
    """Only a new worker reads a state from its text, but it may have to read any."""
    unpack(state)
    return ""


def call(text: str) -> str:
    seed, seats = seed_from(text), seats_for(friend=False, names=("", ""))
    with suppress(InputError):
        roll_at(seed.encode(), 0)  # type: ignore[arg-type]
    next(simulate(seed, 10**30))
    for digits in range(1, 40):
        percent(Fraction(7**digits, 6 ** (digits + 5)))
    records = [Record(seed_from(str(game)), 22, "", seats) for game in range(1000)]
    summaries = [summary_of(record) for record in records]
    figures_of(summaries)
    # Dice that are far from fair take the tests of luck to the ends of their ranges.
    for copies in (10, 100, 10_000):
        figures_of(summaries[:1] * copies)
    return ""
