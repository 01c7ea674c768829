"""Every place that an address can open. One function reads a fragment, and one writes it."""

import re
from typing import NamedTuple

from chicago.errors import InputError
from chicago.formats.class_link import (
    BoardLink,
    ClassLink,
    read_board_link,
    read_class_link,
    write_board_link,
    write_class_link,
)
from chicago.formats.invitation import Invitation, read_invitation, write_invitation
from chicago.formats.link import read_link
from chicago.formats.record import Record


class Home:
    """The player's own game, with nothing over it."""


class ReplayLink(NamedTuple):
    record: Record
    # As it came, so that the address stays as the player received it.
    fragment: str


class OddsLink(NamedTuple):
    hides_odds: bool


class BadGameLink(NamedTuple):
    """A replay's, a match's or a class's link that cannot be read."""

    error: InputError


class BadBoardLink(NamedTuple):
    error: InputError


Place = Home | ReplayLink | Invitation | ClassLink | BoardLink | OddsLink
Route = Place | BadGameLink | BadBoardLink

_ODDS, _HIDDEN = "#odds", "&hidden=1"

# While Python loads, the page uses the next two patterns: one to hide the player's own game behind
# "Opening the match…", and one to ask "Who is here?" at once. So they must suit JavaScript too.

# Finds which kind of game a fragment names. It is loose, so that a cut link is still reported.
GAME_LINK = r"(?:[#&]|%(?:25)*23)(replay|match|class)(?:=|%(?:25)*3d|$)"

# An invitation just as `write` gives it, with its seed as the one group. A browser's own parser
# gets such a link's names right. One that an app has mangled does not match, and waits for
# `read`.
_NAME = r"(?:[\w~-]|%(?!25)[0-9A-F]{2})*"
CLEAN_INVITATION = rf"^#match=([0-9a-f]{{32}})(?:&[ab]={_NAME})*(?:&end=|&played=|$)"


def read(fragment: str) -> Route:
    if game_link := re.search(GAME_LINK, fragment, re.IGNORECASE):
        try:
            return _read_game_link(game_link[1].lower(), fragment)
        except InputError as error:
            return BadGameLink(error)
    if re.match(rf"(?i){_ODDS}\b", fragment):
        return OddsLink(hides_odds=_HIDDEN in fragment)
    try:
        return read_board_link(fragment) or Home()
    except InputError as error:
        return BadBoardLink(error)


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
        case OddsLink():
            return _ODDS + _HIDDEN if place.hides_odds else _ODDS


def _read_game_link(kind: str, fragment: str) -> Place:
    if kind == "match":
        return read_invitation(fragment)
    if kind == "class" and (link := read_class_link(fragment)):
        return link
    return ReplayLink(read_link(fragment), fragment)
