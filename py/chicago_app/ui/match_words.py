"""What is said of a match, on the table, in the history and in a chat.

Its *score* is games won. Its *progress* is games played, and is never put as a lead.
"""

from chicago.formats.invitation import Invitation
from chicago.formats.record import Seats, given_names
from chicago.match import FRIEND, SENDER
from chicago.names import one_line
from chicago_app.ui.direction import for_pasting, isolated
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.names import Sentence, as_name, spoken_names
from chicago_app.ui.numbers import number


def standing(won: int, lost: int) -> str:
    if won == lost:
        form = _("Match tied {won}–{lost}")
    else:
        form = _("You lead {won}–{lost}") if won > lost else _("You are behind {won}–{lost}")
    return form.format(won=number(won), lost=number(lost))


def their_progress(seats: Seats, games: int) -> Sentence:
    """By the friend's last link."""
    if given_names(seats)[1]:
        form = counted("{name} has played {count} game.", "{name} has played {count} games.", games)
    else:
        form = counted(
            "Your friend has played {count} game.", "Your friend has played {count} games.", games
        )
    return Sentence(form, {"name": spoken_names(seats)[1]})


def message(link: Invitation) -> str:
    """It goes with the link. It tells no result, as its reader may not have played that game."""
    assert link.report
    side, played = link.report.side, link.report.played
    name = link.friend if side == FRIEND else link.sender
    said = []
    if side == SENDER and not link.report.seen:
        named = _("{name} invites you to play Chicago: two dice, eleven rounds, under a minute.")
        unnamed = _("Play the dice game Chicago with me: two dice, eleven rounds, under a minute.")
        said.append(named if name else unnamed)
    elif not played:
        named = _("{name} has joined your match of Chicago.")
        said.append(named if name else _("I have joined our match of Chicago."))
    if played:
        named = counted(
            "{name} has finished {count} game in your match of Chicago.",
            "{name} has finished {count} games in your match of Chicago.",
            played,
        )
        unnamed = counted(
            "I have finished {count} game in our match of Chicago.",
            "I have finished {count} games in our match of Chicago.",
            played,
        )
        said.append(named if name else unnamed)
    return for_pasting(sentences(*said).format(name=isolated(as_name(one_line(name)))))
