"""Every place that an address can open. One function reads a fragment, and one writes it."""

from typing import NamedTuple

from chicago.errors import InputError
from chicago.formats.class_link import (
    BoardLink,
    ClassLink,
    read_board_link,
    read_class_link,
    says_hidden,
    write_board_link,
    write_class_link,
)
from chicago.formats.invitation import Invitation, read_invitation, write_invitation
from chicago.formats.link import read_link
from chicago.formats.link_pairs import Link, find_link
from chicago.formats.record import Record


class Home:
    """The player's own game, with nothing over it."""


class ReplayLink(NamedTuple):
    record: Record
    # As it came, so that the address stays as the player received it.
    fragment: str


class TeachLink:
    """The teacher's page."""


class JoinLink:
    """The field for a code or a link."""


class OddsLink(NamedTuple):
    hides_odds: bool


class BadGameLink(NamedTuple):
    """Any link but a board's that cannot be read. The player's own game opens instead."""

    error: InputError


class BadBoardLink(NamedTuple):
    error: InputError


Place = Home | ReplayLink | Invitation | ClassLink | BoardLink | JoinLink | TeachLink | OddsLink
Route = Place | BadGameLink | BadBoardLink

# While Python loads, the page uses the next two patterns: one to hide the player's own game behind
# "Opening the match…", and one to ask which player is here. So they must suit JavaScript too.

# Finds which kind of game a fragment names. It is loose, so that a cut link is still reported.
GAME_LINK = r"(?:[#&]|%(?:25)*23)(replay|match|class)(?:=|%(?:25)*3d|$)"

# A first invitation just as `write` gives it, with its seed as the one group. A browser's own
# parser gets such a link's names right. One that an app has mangled does not match, and waits for
# `read`. So does one that counts any games, as each answer must then say where it goes on.
_NAME = r"(?:[\w~-]|%(?!25)[0-9A-F]{2})*"
_NO_GAMES = r"(?:&seen=0&played=0&from=0\b|&end=|$)"
CLEAN_INVITATION = rf"^#match=([0-9a-f]{{32}})(?:&[ab]={_NAME})*{_NO_GAMES}"


def read(fragment: str) -> Route:
    link = find_link(fragment, "replay", "match", "class", "board", "teach", "odds")
    if not link:
        return Home()
    try:
        return _place_of(link, fragment)
    except InputError as error:
        return BadBoardLink(error) if link.kind == "board" else BadGameLink(error)


def write(place: Place) -> str:
    match place:
        case Home():
            return ""
        case ReplayLink():
            return place.fragment
        case Invitation():
            return write_invitation(place)
        case ClassLink():
            return write_class_link(place)
        case BoardLink():
            return write_board_link(place)
        case JoinLink():
            return "#class"
        case TeachLink():
            return "#teach"
        case OddsLink():
            return "#odds&hidden=1" if place.hides_odds else "#odds"


def _as_fragment(text: str, link: Link) -> str:
    """A link that was pasted has an address before it, and perhaps other words."""
    return text if text.startswith("#") else f"#{link.kind}={link.head}{link.rest}"


def _place_of(link: Link, fragment: str) -> Place:
    match link.kind:
        case "replay":
            return ReplayLink(read_link(fragment), _as_fragment(fragment, link))
        case "match":
            return read_invitation(fragment)
        case "teach":
            return TeachLink()
        case "class" if not any(map(str.isalnum, link.head)):
            return JoinLink()
        case "class":
            return read_class_link(fragment) or Home()
        case "board":
            return read_board_link(fragment) or Home()
        case _:
            return OddsLink(hides_odds=says_hidden(link.pairs("hidden")))
