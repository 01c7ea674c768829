"""Invitations: `#match=SEED`, then `a` for the sender's name and `b` for the friend's.

Either friend can report progress by adding `played`, the number of games that they have finished,
and `from`, their side: 0 for the sender and 1 for the friend.
"""

import re
from dataclasses import dataclass

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link import find_seed, is_cut_short, names_in
from chicago.formats.link_pairs import escape, read_pairs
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
    found = find_seed(text, "match")
    if not found:
        raise InputError("bad-link", "This invitation is cut short: it has no seed.")
    seed, rest = found
    if is_cut_short(seed, rest):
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
    pairs = read_pairs(rest, ("a", "b", "played", "from"))
    return Invitation(seed, *names_in(pairs), _report_in(pairs))


def _report_in(pairs: dict[str, str]) -> Report | None:
    # Some apps add a `from` of their own to links, so `from` without `played` is ignored.
    if "played" not in pairs:
        return None
    played, side = pairs["played"], pairs.get("from", "")
    if not side:
        raise InputError("bad-link", "This link is cut short: it does not say who sent it.")
    if not re.match(r"[01](?![0-9])", side):
        raise InputError("bad-link", "This link is damaged: its sender cannot be read.")
    if not re.fullmatch(r"[0-9]{1,9}", played) or int(played) > MAX_MATCH_GAMES:
        raise InputError("bad-link", "This link is damaged: its count of games cannot be read.")
    return Report(int(side[0]), int(played))
