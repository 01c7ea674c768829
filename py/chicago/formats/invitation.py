"""A match's link: `#match=SEED`, then `a` for the sender's name and `b` for the friend's.

It ends in a *report* from whoever sent this link: `seen`, the games that they know the other has
finished, `played`, their own, and `from`, their side. That is 0 for the player who invited, and 1
for the friend. Older links lack `seen`, or the whole report.
"""

import re
from dataclasses import dataclass

from chicago.dice import SEED_LENGTH
from chicago.errors import Count, InputError
from chicago.formats.link import is_cut_short, names_in, seed_in
from chicago.formats.link_pairs import escape, find_link, flag_in, number_in, unreadable
from chicago.formats.record import MAX_MATCH_GAMES


@dataclass(frozen=True)
class Report:
    """One side's news: how many games it has finished, and how many it knows the other has."""

    side: int
    played: int
    seen: int = 0


@dataclass(frozen=True)
class Invitation:
    seed: str
    # The two names. Each is blank if it was not given.
    sender: str = ""
    friend: str = ""
    report: Report | None = None

    @property
    def counts(self) -> tuple[int, int]:
        """The games that it says each side has finished, the sender's first."""
        report = self.report or Report(0, 0)
        return (report.seen, report.played) if report.side else (report.played, report.seen)


def write_invitation(invitation: Invitation) -> str:
    """The fragment that joins the match."""
    names = {"a": invitation.sender, "b": invitation.friend}
    pairs = "".join(f"&{key}={escape(name)}" for key, name in names.items() if name)
    if report := invitation.report:
        pairs += f"&seen={report.seen}&played={report.played}&from={report.side}"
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
    pairs = link.pairs("a", "b", "seen", "played", "from")
    return Invitation(seed, *names_in(pairs), _report_in(pairs))


def _report_in(pairs: dict[str, str]) -> Report | None:
    # Some apps add a `from` of their own to links, so `from` without a count is ignored.
    if "played" not in pairs and "seen" not in pairs:
        return None
    side = flag_in(pairs, "from")
    if side is None:
        raise InputError("bad-link", "This link is cut short: it does not say who sent it.")
    seen = _count_in(pairs, "seen") if "seen" in pairs else 0
    return Report(int(side), _count_in(pairs, "played"), seen)


def _count_in(pairs: dict[str, str], key: str) -> int:
    digits = number_in(pairs.get(key, ""))
    if not re.fullmatch(r"[0-9]+", digits):
        raise unreadable(key)
    # `int` refuses thousands of digits, and twenty are enough to be past the limit.
    count = int(digits.lstrip("0")[:20] or 0)
    if count > MAX_MATCH_GAMES:
        raise InputError(
            "bad-link",
            "This link counts more than {limit} games, and no match is that long.",
            limit=Count(MAX_MATCH_GAMES),
        )
    return count
