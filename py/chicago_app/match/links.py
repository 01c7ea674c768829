"""Between a match's save and its link."""

from dataclasses import replace

from chicago.formats.invitation import Invitation, Report
from chicago.formats.record import Match, Record
from chicago.match import FRIEND, games_finished, given_names, match_game, seats_apart


def invitation_to(save: Record) -> Invitation:
    assert save.match
    names = given_names(save.seats)
    return Invitation(save.match.seed, names[save.side], names[1 - save.side])


def to_send(save: Record) -> Invitation:
    """Once there is anything to tell, it says how far this side has come."""
    played = games_finished(save)
    report = Report(save.side, played) if played or save.side == FRIEND else None
    return replace(invitation_to(save), report=report)


def first_game(invitation: Invitation, side: int, started: str) -> Record:
    """With all that the link says, from this side."""
    names, report = (invitation.sender, invitation.friend), invitation.report
    seats = seats_apart([names[side], names[1 - side]])
    game = match_game(Match(invitation.seed, 0), side, seats, started)
    if not report:
        return game
    return replace(game, played=(0, report.played) if report.side else (report.played, 0))
