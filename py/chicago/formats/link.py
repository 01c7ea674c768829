"""Replay links: `#replay=SEED`, then `a` and `b` for names and `friend=1` for two people.

Links travel through chat apps and e-mail, which escape them, cut them short and add to them. So the
writer puts the pairs in an order that survives a cut, and the reader recovers what it can. It
refuses a link whose seed is not whole. docs/formats.md lists the cases.
"""

import re
from dataclasses import replace

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link_pairs import Link, escape, find_link, flag_in
from chicago.formats.record import (
    MAX_NAME_LENGTH,
    SOMEONE,
    Kind,
    Record,
    Seat,
    Seats,
    game_of,
    given_names,
    new_record,
    seats_for,
)
from chicago.graphemes import cut

# A record needs a start time, but a link has none. A replay is never stored, so any time will do.
NO_TIME = "1970-01-01T00:00:00Z"


def write_link(record: Record) -> str:
    """The fragment that replays a finished game."""
    if game_of(record).winner is None:
        raise InputError(
            "unfinished", "Only a finished game has a link, because its seed gives away every roll."
        )
    first, second = record.seats
    has_friend = second.kind != Kind.BOT
    # The side comes before the names. If a cut took it and left them, each name would get the other
    # player's dice.
    link = f"#replay={record.seed}" + "&side=1" * record.side
    # "You" and "Friend" would mean the wrong people to whoever opens the link.
    names = (first.name, second.name) if second.kind == Kind.PERSON else given_names(record.seats)
    if names[0]:
        link += f"&a={escape(names[0])}"
    if has_friend:
        link += f"&b={escape(names[1])}&friend=1"
    elif names[0] or record.side:
        # This keeps the link from ending in a name, which would swallow any text run on after it.
        link += "&friend=0"
    return link


def read_link(text: str) -> Record:
    """The record of a link's game, before its first roll."""
    if not (link := find_link(text, "replay")):
        raise InputError("bad-link", "This link names no game to replay.")
    seed = seed_in(link)
    if is_cut_short(link):
        raise InputError(
            "bad-link",
            "This replay link is cut short: its seed has {count} digits, not 32.",
            count=len(seed),
        )
    if len(seed) != SEED_LENGTH:
        raise InputError(
            "bad-link",
            "This replay link is damaged: its seed has {count} digits, not 32.",
            count=len(seed),
        )
    pairs = link.pairs("a", "b", "friend", "side")
    if (side := flag_in(pairs, "side")) is None:
        # `side` is written first, and only ever as 1. So a link that is cut inside it had side 1.
        side = list(pairs) == ["side"]
    if (friend := flag_in(pairs, "friend")) is None:
        # `friend` is written last, so a cut loses it first. Only a friend has a `b` or a side.
        friend = "b" in pairs or side
    record = new_record(seed, NO_TIME, _seats_in(pairs, friend=friend))
    return replace(record, side=int(side))


def seed_in(link: Link) -> str:
    """The hex digits that its head starts with, however many."""
    return re.split("[^0-9a-f]", link.head.lower(), maxsplit=1)[0]


def is_cut_short(link: Link) -> bool:
    """Whether the seed has too few digits because the link ends there, not because of a typo."""
    digits = len(seed_in(link))
    return digits < SEED_LENGTH and not re.match(r"(?a)\w", link.head[digits:])


def names_in(pairs: dict[str, str]) -> tuple[str, str]:
    """The names under the keys `a` and `b`. One that is missing is blank."""
    first, second = (cut(pairs.get(key, "").strip(), MAX_NAME_LENGTH) for key in "ab")
    return first, second


def _seats_in(pairs: dict[str, str], *, friend: bool) -> Seats:
    names = names_in(pairs)
    if friend:
        # Links have always spelled out "Player 1" and "Player 2" for friends with no names.
        as_written = Seat(Kind.PERSON, names[0]), Seat(Kind.PERSON, names[1])
        return seats_for(friend=True, names=given_names(as_written))
    player, bot = seats_for(friend=False, names=names)
    return player if names[0] else Seat(Kind.PERSON, SOMEONE), bot
