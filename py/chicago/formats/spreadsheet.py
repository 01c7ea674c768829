"""CSV, written so that a spreadsheet shows it as it is.

Players choose their own names, so a name must never be run as a formula or split into two cells,
whichever separator the spreadsheet expects. With `decimal_comma`, the file suits a spreadsheet that
writes 0,5 and so separates its cells with `;`.
"""

import _csv  # The same writer as `csv`, whose other code would add to the player's download.
import io
import re
from collections.abc import Iterable

from chicago.dice import game_id
from chicago.formats.record import Record, game_of
from chicago.rules import prize_of, round_of, seat_of, target_of

Rows = Iterable[Iterable[str | float]]

# The byte-order mark tells Excel that the file is UTF-8.
_MARK = "\ufeff"
HEADER = f"{_MARK}game,started_utc,roll,round,target,seat,kind,name,die_1,die_2,sum,hit,points\r\n"

# Text that starts with one of these gets a `'` before it. The last four are the full-width =+-@.
_FORMULA_OR_NUMBER = tuple("=+-@.0123456789\uff1d\uff0b\uff0d\uff20")
# A spreadsheet that expects `;` or tabs ignores quotes in the middle of a line, and would end a
# cell at these. So `;` becomes the Greek question mark, which looks the same and which Unicode
# normalisation turns back into `;`. The others become spaces.
_HARMLESS = str.maketrans(";\t\r\n", "\u037e   ")
# If a file separated by `;` is opened as one separated by commas, a formula would start here.
_COMMA_BEFORE_A_FORMULA = ',(?=[ "]*[-=+@\uff1d\uff0b\uff0d\uff20])'


def header(*, decimal_comma: bool = False) -> str:
    return HEADER.replace(",", ";") if decimal_comma else HEADER


def write_rows(record: Record, *, decimal_comma: bool = False) -> str:
    """A row for each roll of one game, to follow the header."""
    game = game_of(record)
    # Without its prefix, an id like 12e4… would be read as a number.
    name = f"id-{game_id(record.seed)}"
    started = record.started.replace("T", " ").removesuffix("Z")
    text = io.StringIO()
    writer = _csv.writer(text, delimiter=";" if decimal_comma else ",")
    names = [_as_text(seat.name, decimal_comma) for seat in record.seats]
    for number, dice in enumerate(game.rolls):
        seat = record.seats[seat_of(number)]
        hit = game.is_hit(number)
        place = (number, round_of(number), target_of(number), seat_of(number))
        result = (*dice, sum(dice), int(hit), prize_of(number) if hit else 0)
        writer.writerow((name, started, *place, seat.kind, names[seat_of(number)], *result))
    return text.getvalue()


def write_table(rows: Rows, *, decimal_comma: bool = False) -> str:
    """A whole file. Text stays text, and a number keeps ten significant digits."""

    def written(cell: str | float) -> str:
        if isinstance(cell, str):
            return _as_text(cell, decimal_comma)
        return f"{cell:.10g}".replace(".", "," if decimal_comma else ".")

    text = io.StringIO()
    writer = _csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerows(map(written, row) for row in rows)
    return _MARK + text.getvalue()


def _as_text(name: str, decimal_comma: bool) -> str:
    runs = name[:1].isspace() or name.startswith(_FORMULA_OR_NUMBER)
    text = "'" * runs + name.translate(_HARMLESS)
    return re.sub(_COMMA_BEFORE_A_FORMULA, ",'", text) if decimal_comma else text
