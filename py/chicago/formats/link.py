"""Replay links: `#replay=SEED`, then `a` and `b` for names and `friend=1` for two people."""

import re
from dataclasses import replace

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link_pairs import escape, read_pairs
from chicago.formats.record import MAX_NAME_LENGTH, Kind, Record, game_of, new_record, seats_for
from chicago.graphemes import cut

# A link carries no time, and a replay is never stored.
NO_TIME = "1970-01-01T00:00:00Z"
# It says nothing new, but after it no text that clings to the link can join a name.
NO_FRIEND = "&friend=0"

# Some apps escape the separators of a link that they pass on.
_SEED = r"(?ai)(?:^|[#&]|%23){key}(?:=|%3d)([0-9a-f]*)"


def write_link(record: Record) -> str:
    """The fragment that replays a finished game."""
    if game_of(record).winner is None:
        raise InputError("unfinished", "Only a finished game has a link, as its seed tells all.")
    first, second = record.seats
    # The side comes first, as without it the names would sit at each other's dice.
    link = f"#replay={record.seed}" + "&side=1" * record.side
    # "You" would mean the wrong person to whoever opens the link.
    if first.name != "You":
        link += f"&a={escape(first.name)}"
    if second.kind != Kind.BOT:
        link += f"&b={escape(second.name)}&friend=1"
    elif first.name != "You":
        link += NO_FRIEND
    return link


def read_link(text: str) -> Record:
    """The record of a link's game, before its first roll."""
    found = find_seed(text, "replay")
    if not found:
        raise InputError("bad-link", "This link names no game to replay.")
    seed, rest = found
    if is_cut_short(seed, rest):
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
    pairs = read_pairs(rest, ("a", "b", "friend", "side"))
    # Only a friend has a name in `b`, which a cut may leave when it takes `friend`.
    said, side = pairs.get("friend", "")[:1], int(pairs.get("side", "")[:1] == "1")
    friend = said == "1" or ("b" in pairs and said != "0")
    first, second = names_in(pairs)
    names = [first or ("" if friend else "Player"), second]
    return replace(new_record(seed, NO_TIME, seats_for(friend=friend, names=names)), side=side)


def find_seed(text: str, key: str) -> tuple[str, str] | None:
    """The hex digits under this key, and the text after them. None if the key is not there."""
    found = re.search(_SEED.format(key=key), text)
    return (found[1].lower(), text[found.end() :]) if found else None


def is_cut_short(seed: str, rest: str) -> bool:
    return len(seed) < SEED_LENGTH and not re.match(r"(?a)\w", rest)


def names_in(pairs: dict[str, str]) -> tuple[str, str]:
    """Those under `a` and `b`. One that is missing is blank."""
    first, second = (cut(pairs.get(key, "").strip(), MAX_NAME_LENGTH) for key in "ab")
    return first, second
