"""Replay links: `#replay=SEED`, then `a` and `b` for names and `friend=1` for two people.

Links travel through chat apps and e-mail, which escape them, cut them short and add to them. So the
writer puts the pairs in an order that survives a cut, and the reader recovers what it can. It
refuses a link whose seed is not whole. docs/formats.md lists the cases.
"""

import re
from dataclasses import replace

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link_pairs import escape, read_pairs
from chicago.formats.record import MAX_NAME_LENGTH, Kind, Record, game_of, new_record, seats_for
from chicago.graphemes import cut

# A record needs a start time, but a link has none. A replay is never stored, so any time will do.
NO_TIME = "1970-01-01T00:00:00Z"

# Captures the seed, and then the text up to the `#` of any second link. The `#` and `=` may have
# been escaped, and the `#` in `&#38;`, which is HTML for `&`, does not start a link.
_SEED = (
    r"(?ai)(?:^|[#&]|%(?:25)*23){key}(?:=|%(?:25)*3d)([0-9a-f]*)"
    r"([^#]*(?:#(?:0*38|x26);[^#]*)*)"
)


def write_link(record: Record) -> str:
    """The fragment that replays a finished game."""
    if game_of(record).winner is None:
        raise InputError("unfinished", "Only a finished game has a link, as its seed tells all.")
    first, second = record.seats
    # The side comes before the names. If a cut took it and left them, each name would get the other
    # player's dice.
    link = f"#replay={record.seed}" + "&side=1" * record.side
    # "You" would mean the wrong person to whoever opens the link.
    if first.name != "You":
        link += f"&a={escape(first.name)}"
    if second.kind != Kind.BOT:
        link += f"&b={escape(second.name)}&friend=1"
    elif first.name != "You" or record.side:
        # This keeps the link from ending in a name, which would swallow any text run on after it.
        link += "&friend=0"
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
    # `side=1` or `friend=1` is in the text but is not a pair, so the `&` before it was lost.
    if any(key not in pairs for key in re.findall(r"(?<![a-z_])(side|friend)=1", rest)):
        raise InputError("bad-link", "This replay link is damaged: its players cannot be read.")
    # `side` is written first, and only ever as 1. So a link that is cut inside that pair had side
    # 1.
    is_cut_in_side = list(pairs) == ["side"] and not re.match(r"\w", pairs["side"])
    side = int(is_cut_in_side or pairs.get("side", "").startswith("1"))
    # `friend` is written last, so a cut loses it first. It can then be inferred, as only a game
    # with a friend has a `b` or a side.
    said = pairs.get("friend", "")[:1]
    friend = said == "1" or (said != "0" and ("b" in pairs or side == 1))
    first, second = names_in(pairs)
    names = [first or ("" if friend else "Player"), second]
    return replace(new_record(seed, NO_TIME, seats_for(friend=friend, names=names)), side=side)


def find_seed(text: str, key: str) -> tuple[str, str] | None:
    """The hex digits under this key, and the text after them. None if the key is not there."""
    found = re.search(_SEED.format(key=key), text)
    return (found[1].lower(), found[2]) if found else None


def is_cut_short(seed: str, rest: str) -> bool:
    """Whether the seed has too few digits because the link ends there, not because of a typo."""
    return len(seed) < SEED_LENGTH and not re.match(r"(?a)\w", rest)


def names_in(pairs: dict[str, str]) -> tuple[str, str]:
    """The names under the keys `a` and `b`. One that is missing is blank."""
    first, second = (cut(pairs.get(key, "").strip(), MAX_NAME_LENGTH) for key in "ab")
    return first, second
