"""A class's addresses: `#class=CODE&pupil=N`, and `#board=CODE&pupils=P&games=G`."""

import re
from dataclasses import dataclass

from chicago.classroom import number_up_to, read_code, read_pupil, read_size
from chicago.formats.link_pairs import (
    LIST_OF_NUMBERS,
    SIX_DIGITS,
    find_link,
    flag_in,
    number_in,
    unreadable,
)
from chicago.rules import ROUNDS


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
    """None if the text is not a class's link. One that cannot be read raises `InputError`."""
    if not (link := find_link(text, "class")):
        return None
    code, pairs = read_code(number_in(link.head, SIX_DIGITS)), link.pairs("pupil")
    return ClassLink(code, read_pupil(number_in(pairs["pupil"])) if pairs else None)


def read_board_link(text: str) -> BoardLink | None:
    """None if the text is not a board's link. One that cannot be read raises `InputError`."""
    if not (link := find_link(text, "board")):
        return None
    code = read_code(number_in(link.head, SIX_DIGITS))
    pairs = link.pairs("pupils", "games", "absent", "round", "hidden")
    numbers = {key: number_in(value) for key, value in pairs.items()}
    pupils, games = read_size(numbers.get("pupils", ""), numbers.get("games", ""))
    absent = _absent_in(pairs["absent"], pupils) if "absent" in pairs else frozenset()
    rounds = _number(numbers["round"], "round", ROUNDS) if "round" in pairs else None
    return BoardLink(code, pupils, games, absent, says_hidden(pairs), rounds)


def says_hidden(pairs: dict[str, str]) -> bool:
    """A link that is cut inside `hidden=1` is refused, as it would show a class the answers."""
    is_hidden = flag_in(pairs, "hidden")
    if is_hidden is None and "hidden" in pairs:
        raise unreadable("hidden")
    return bool(is_hidden)


def _absent_in(value: str, pupils: int) -> frozenset[int]:
    listed = re.split("[-,]", number_in(value, LIST_OF_NUMBERS))
    return frozenset(_number(each, "absent", pupils) for each in listed)


def _number(text: str, key: str, limit: int) -> int:
    if number := number_up_to(limit, text):
        return number
    raise unreadable(key)
