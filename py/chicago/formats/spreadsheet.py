"""CSV, written so that a spreadsheet shows it as it is."""

import csv
import io
from collections.abc import Iterable

from chicago.dice import game_id
from chicago.formats.record import Record, game_of
from chicago.rules import prize_of, round_of, seat_of, target_of

# The byte-order mark tells Excel that the file is UTF-8.
_MARK = "\ufeff"
HEADER = f"{_MARK}game,started_utc,roll,round,target,seat,kind,name,die_1,die_2,sum,hit,points\r\n"

_FORMULA_OR_NUMBER = tuple("=+-@.0123456789\uff1d\uff0b\uff0d\uff20")
# A spreadsheet that expects `;` or tabs sees no quotes in mid-line, and would end a cell at these.
# The Greek question mark is drawn as a semicolon, and Unicode's normal forms turn it back into one.
_HARMLESS = str.maketrans(";\t\r\n", "\u037e   ")


def write_rows(record: Record) -> str:
    """A row for each roll of one game, to follow `HEADER`."""
    game = game_of(record)
    # Without its prefix, an id like 12e4… would be read as a number.
    name = f"id-{game_id(record.seed)}"
    started = record.started.replace("T", " ").removesuffix("Z")
    text = io.StringIO()
    writer = csv.writer(text)
    for number, dice in enumerate(game.rolls):
        seat = record.seats[seat_of(number)]
        hit = game.is_hit(number)
        place = (number, round_of(number), target_of(number), seat_of(number))
        result = (*dice, sum(dice), int(hit), prize_of(number) if hit else 0)
        writer.writerow((name, started, *place, seat.kind, _as_text(seat.name), *result))
    return text.getvalue()


def write_table(rows: Iterable[Iterable[str | float]]) -> str:
    """A whole file. Text stays text, and a number keeps ten significant digits."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if isinstance(cell, str) else f"{cell:.10g}" for cell in row]
        for row in rows
    )
    return _MARK + text.getvalue()


def _as_text(name: str) -> str:
    runs = name[:1].isspace() or name.startswith(_FORMULA_OR_NUMBER)
    return "'" * runs + name.translate(_HARMLESS)
