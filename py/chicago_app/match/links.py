"""What a link does to a match: it begins one in a browser that is new to it, or brings news."""

from dataclasses import replace

from chicago import sides
from chicago.formats.invitation import Invitation
from chicago.formats.record import Match, Record
from chicago.match import after_games, games_finished, match_game, named, seats_apart


def first_save(link: Invitation, side: int, started: str) -> Record:
    """It goes on after the games that the link counts for this side."""
    game = match_game(Match(link.seed, 0), side, seats_apart(_names(link, side)), started)
    return replace(after_games(game, link.counts[side]), played=link.counts, places=link.counts)


def with_news_of(link: Invitation, save: Record) -> Record:
    """A link can bring a name that was missing, or more of the friend's games. It moves nobody."""
    friend = 1 - save.side
    return named(sides.with_reported(save, friend, link.counts[friend]), _names(link, save.side))


def own_games_in(link: Invitation, save: Record) -> int:
    """The games that it counts for the player, if it was sent from their own side."""
    return link.report.played if link.report and link.report.side == save.side else 0


def is_from_further_on(link: Invitation, save: Record) -> bool:
    """Then it is from the player's other device, or both friends have taken one side."""
    return own_games_in(link, save) > games_finished(save)


def as_sent(save: Record) -> Record:
    """The save remembers the count in its latest link, and so knows its own links again."""
    return sides.with_reported(save, save.side, games_finished(save))


def _names(link: Invitation, side: int) -> tuple[str, str]:
    return (link.friend, link.sender) if side else (link.sender, link.friend)
