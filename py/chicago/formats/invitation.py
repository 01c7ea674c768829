"""Invitations: `#match=SEED`, then `a` for the sender's name and `b` for the friend's.

Either friend can report progress by adding `played`, the number of games that they have finished,
and `from`, their side: 0 for the sender and 1 for the friend.
"""

import re
from dataclasses import dataclass

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link import is_cut_short, names_in, seed_in
from chicago.formats.link_pairs import escape, find_link, flag_in, number_in, unreadable
from chicago.formats.record import MAX_MATCH_GAMES


@dataclass(frozen=True)
class Report:
    """One side's news: how many games of the match it has finished."""

    side: int
    played: int


@dataclass(frozen=True)
class Invitation:
    seed: str
    # The two names. Each is blank if it was not given.
    sender: str = ""
    friend: str = ""
    report: Report | None = None


def write_invitation(invitation: Invitation) -> str:
    """The fragment that joins the match."""
    names = {"a": invitation.sender, "b": invitation.friend}
    pairs = "".join(f"&{key}={escape(name)}" for key, name in names.items() if name)
    if report := invitation.report:
        pairs += f"&played={report.played}&from={report.side}"
    elif pairs:
        # This pair means nothing. It keeps the link from ending in a name, which would swallow any
        # text that a chat app runs on after the link.
        pairs += "&end=1"
    return f"#match={invitation.seed}{pairs}"


def read_invitation(text: str) -> Invitation:
    if not (link := find_link(text, "match")):
        raise InputError("bad-link", "This invitation is cut short: it has no seed.")
    seed = seed_in(link)
    if is_cut_short(link):
        raise InputError(
            "bad-link",
            "This invitation is cut short: its seed has {count} digits, not 32.",
            count=len(seed),
        )
    if len(seed) != SEED_LENGTH:
        raise InputError(
            "bad-link",
            "This invitation is damaged: its seed has {count} digits, not 32.",
            count=len(seed),
        )
    pairs = link.pairs("a", "b", "played", "from")
    return Invitation(seed, *names_in(pairs), _report_in(pairs))


def _report_in(pairs: dict[str, str]) -> Report | None:
    # Some apps add a `from` of their own to links, so `from` without `played` is ignored.
    if "played" not in pairs:
        return None
    played, side = number_in(pairs["played"]), flag_in(pairs, "from")
    if side is None:
        raise InputError("bad-link", "This link is cut short: it does not say who sent it.")
    if not re.fullmatch(r"[0-9]{1,9}", played) or int(played) > MAX_MATCH_GAMES:
        raise unreadable("played")
    return Report(int(side), int(played))
