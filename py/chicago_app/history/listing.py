"""The list of past games, which grows a page at a time."""

from collections.abc import Iterable
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.jsontext import compact
from chicago.formats.record import Record, playable
from chicago_app.effects import Focus
from chicago_app.history.state import History
from chicago_app.requests import Entry
from chicago_app.ui.screen import Screen

_PAGE = 12
# Kept ready beyond those listed, so that most pages need no new reading of the archive.
_READ_AHEAD = 40 * _PAGE


def games_wanted(history: History) -> int:
    """How many of the newest games it needs at hand."""
    return max(_PAGE, len(history.records)) + _READ_AHEAD


def is_running_low(history: History) -> bool:
    return history.has_even_older and len(history.older) <= 2 * _PAGE


def find(history: History, seed: str) -> Record | None:
    return next((record for record in history.records if record.seed == seed), None)


def refill(history: History, newest_first: Iterable[Entry]) -> None:
    """After a count. The list keeps the length that the player has given it."""
    length = max(_PAGE, len(history.records))
    history.records, history.older = (), tuple(compact(entry["record"]) for entry in newest_first)
    _lengthen(history, length)


def show_older(history: History, screen: Screen) -> None:
    if not history.older:
        return
    listed = len(history.records)
    _lengthen(history, listed + _PAGE)
    first_new = min(listed + 1, len(history.records))
    # The row gets the focus, and not its button, or a second press of the key would start a replay.
    screen.after_drawing(Focus(f".games li:nth-child({first_new})", scroll=True))


def _lengthen(history: History, length: int) -> None:
    """A game that cannot be read is passed over."""
    records, older = list(history.records), iter(history.older)
    for text in older:
        with suppress(InputError):
            records.append(playable(text))
        if len(records) == length:
            break
    history.records, history.older = tuple(records), tuple(older)
