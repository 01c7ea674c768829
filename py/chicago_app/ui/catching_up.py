"""How far the other side of a match has come, by the last link that it sent."""

from chicago.formats.record import Seats
from chicago_app.ui.language import ngettext
from chicago_app.ui.names import Sentence, spoken_names
from chicago_app.ui.numbers import number


def their_progress(seats: Seats, ours: int, theirs: int) -> Sentence:
    """`ours` and `theirs` are counts of finished games."""
    gap = abs(theirs - ours)
    if theirs > ours:
        form = ngettext("{name} is {games} game ahead.", "{name} is {games} games ahead.", gap)
    elif theirs < ours:
        form = ngettext("{name} is {games} game behind.", "{name} is {games} games behind.", gap)
    else:
        form = ngettext("{name} has played {games} too.", "{name} has played {games} too.", ours)
    return Sentence(form, {"name": spoken_names(seats)[1]}, games=number(gap or ours))
