"""Between a match's save and its link."""

from dataclasses import replace

from chicago.formats.invitation import Invitation, Report
from chicago.formats.record import Match, Record
from chicago.match import FRIEND, games_finished, match_game, seats_apart
from chicago_app.kinds import as_match


def to_send(save: Record) -> Invitation:
    """Once there is anything to tell, it says how far this side has come."""
    played = games_finished(save)
    report = Report(save.side, played) if played or save.side == FRIEND else None
    return replace(as_match(save).link, report=report)


def first_game(invitation: Invitation, side: int, started: str) -> Record:
    """The match's first game as this side has it, with the link's names and counts."""
    names, report = (invitation.sender, invitation.friend), invitation.report
    seats = seats_apart([names[side], names[1 - side]])
    game = match_game(Match(invitation.seed, 0), side, seats, started)
    if not report:
        return game
    return replace(game, played=(0, report.played) if report.side else (report.played, 0))
