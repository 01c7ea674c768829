"""How far the other side of a match has come, by the last link that it sent."""

from chicago.formats.record import Seats
from chicago_app.ui.language import counted
from chicago_app.ui.names import Sentence, spoken_names


def their_progress(seats: Seats, ours: int, theirs: int) -> Sentence:
    """`ours` and `theirs` are counts of finished games."""
    gap = abs(theirs - ours)
    if theirs > ours:
        form = counted("{name} is {count} game ahead.", "{name} is {count} games ahead.", gap)
    elif theirs < ours:
        form = counted("{name} is {count} game behind.", "{name} is {count} games behind.", gap)
    else:
        # Translators: as many games as the reader has.
        form = counted("{name} has played {count} too.", "{name} has played {count} too.", ours)
    return Sentence(form, {"name": spoken_names(seats)[1]})
