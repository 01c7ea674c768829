"""A class's addresses: `#class=CODE&pupil=N`, and `#board=CODE&pupils=P&games=G`."""

import re
from dataclasses import dataclass

from chicago.classroom import read_code, read_pupil, read_size
from chicago.formats.link_pairs import read_pairs
from chicago.rules import ROUNDS

# Finds the key after a `#` or `&`, and captures from there to the end. An app may have escaped the
# `#` or the `=`, even more than once.
_KEY = r"(?i)(?:[#&]|%(?:25)*23)({key}(?:=|%(?:25)*3d|$).*)"


@dataclass(frozen=True)
class ClassLink:
    code: str
    pupil: int | None = None


@dataclass(frozen=True)
class BoardLink:
    code: str
    pupils: int
    games: int
    absent: frozenset[int] = frozenset()
    # Whether the board's results are hidden.
    is_hidden: bool = False
    # How many rounds are shown. None shows all of them, and the tiebreakers too.
    rounds: int | None = None


def write_class_link(link: ClassLink) -> str:
    return f"#class={link.code}" + (f"&pupil={link.pupil}" if link.pupil else "")


def write_board_link(link: BoardLink) -> str:
    options = {
        "absent": "-".join(map(str, sorted(link.absent))),
        "round": link.rounds,
        "hidden": int(link.is_hidden),
    }
    given = "".join(f"&{key}={value}" for key, value in options.items() if value)
    return f"#board={link.code}&pupils={link.pupils}&games={link.games}{given}"


def read_class_link(text: str) -> ClassLink | None:
    """None if the text is not a class's link. A bad code or number raises `InputError`."""
    if (pairs := _pairs_from("class", text, "pupil")) is None:
        return None
    pupil = pairs.get("pupil")
    return ClassLink(read_code(pairs.get("class", "")), read_pupil(pupil) if pupil else None)


def read_board_link(text: str) -> BoardLink | None:
    """None if the text is not a board's link. A bad code or size raises `InputError`."""
    pairs = _pairs_from("board", text, "pupils", "games", "absent", "round", "hidden")
    if pairs is None:
        return None
    code = read_code(pairs.get("board", ""))
    pupils, games = read_size(pairs.get("pupils", ""), pairs.get("games", ""))
    listed = re.split(r"[-,]", pairs.get("absent", ""))
    absent = frozenset(number for number in range(1, pupils + 1) if str(number) in listed)
    rounds = next((each for each in range(1, ROUNDS + 1) if str(each) == pairs.get("round")), None)
    return BoardLink(code, pupils, games, absent, pairs.get("hidden") == "1", rounds)


def _pairs_from(key: str, text: str, *others: str) -> dict[str, str] | None:
    found = re.search(_KEY.format(key=key), text)
    return read_pairs(f"&{found[1]}", (key, *others)) if found else None
