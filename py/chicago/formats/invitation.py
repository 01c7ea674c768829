"""Invitations: `#match=SEED`, then `a` for the sender's name and `b` for the friend's."""

from dataclasses import dataclass

from chicago.dice import SEED_LENGTH
from chicago.errors import InputError
from chicago.formats.link import find_seed, is_cut_short, names_in
from chicago.formats.link_pairs import escape, may_end_link, read_pairs

# It says nothing, and keeps a name's last mark from being taken for the sentence's.
_END = "end"


@dataclass(frozen=True)
class Invitation:
    seed: str
    # Blank if not given.
    sender: str = ""
    friend: str = ""


def write_invitation(invitation: Invitation) -> str:
    """The fragment that joins the match."""
    names = {"a": invitation.sender, "b": invitation.friend}
    pairs = [f"&{key}={escape(name)}" for key, name in names.items() if name]
    last = invitation.friend or invitation.sender
    return f"#match={invitation.seed}{''.join(pairs)}{'' if may_end_link(last) else f'&{_END}=1'}"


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
    return Invitation(seed, *names_in(read_pairs(rest, ("a", "b", _END))))
