"""Invitations: `#match=SEED`, then `a` for the sender's name and `b` for the friend's."""

from dataclasses import dataclass

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link import find_seed, is_cut_short, names_in
from chicago.formats.link_pairs import escape, read_pairs


@dataclass(frozen=True)
class Invitation:
    seed: str
    # Blank if not given.
    sender: str = ""
    friend: str = ""


def write_invitation(invitation: Invitation) -> str:
    """The fragment that joins the match."""
    names = {"a": invitation.sender, "b": invitation.friend}
    pairs = "".join(f"&{key}={escape(name)}" for key, name in names.items() if name)
    # `end` says nothing, but after it no text that clings to the link can join a name.
    return f"#match={invitation.seed}{pairs}{'&end=1' if pairs else ''}"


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
    return Invitation(seed, *names_in(read_pairs(rest, ("a", "b"))))
