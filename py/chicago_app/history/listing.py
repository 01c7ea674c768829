"""The list of past games, which grows a page at a time."""

from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.record import Record, playable
from chicago_app.effects import Focus
from chicago_app.history.state import Overview
from chicago_app.ui.screen import Screen

_PAGE = 12
# Kept ready beyond those listed, so that most pages need no new reading of the archive.
_READ_AHEAD = 40 * _PAGE


def games_wanted(overview: Overview) -> int:
    """How many of the newest games it needs at hand."""
    return max(_PAGE, len(overview.records)) + _READ_AHEAD


def is_running_low(overview: Overview) -> bool:
    return overview.has_even_older and len(overview.older) <= 2 * _PAGE


def find(overview: Overview, seed: str) -> Record | None:
    return next((record for record in overview.records if record.seed == seed), None)


def refill(overview: Overview, newest_first: tuple[str, ...]) -> None:
    """It stays as long as it was."""
    length = max(_PAGE, len(overview.records))
    overview.records, overview.older = (), newest_first
    _lengthen(overview, length)


def show_older(overview: Overview, screen: Screen) -> None:
    if not overview.older:
        return
    listed = len(overview.records)
    _lengthen(overview, listed + _PAGE)
    first_new = min(listed + 1, len(overview.records))
    # On the row and not its button, which a second press of the key would work.
    screen.after_drawing(Focus(f".games li:nth-child({first_new})", scroll=True))


def _lengthen(overview: Overview, length: int) -> None:
    """A game that cannot be read is passed over."""
    records, older = list(overview.records), iter(overview.older)
    for text in older:
        with suppress(InputError):
            records.append(playable(text))
        if len(records) == length:
            break
    overview.records, overview.older = tuple(records), tuple(older)
