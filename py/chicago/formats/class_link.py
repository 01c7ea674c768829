"""A class's addresses: `#class=CODE&pupil=N&games=G`, and `#board=CODE&pupils=P&games=G`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from chicago.classroom import MAX_PUPILS, number_up_to, read_code, read_games, read_pupil, read_size
from chicago.formats.link_pairs import (
    LIST_OF_NUMBERS,
    SIX_DIGITS,
    find_link,
    flag_in,
    number_in,
    unreadable,
)
from chicago.rules import ROUNDS, TARGETS


@dataclass(frozen=True)
class ClassLink:
    code: str
    pupil: int | None = None
    # How many games each pupil is to play.
    games: int | None = None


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
    # How many pupils' rolls are in the chart. None is the whole class.
    first: int | None = None
    shows_odds: bool = False
    # How many pupils voted for each target, or nothing if no vote was taken.
    votes: tuple[int, ...] = ()


def write_class_link(link: ClassLink) -> str:
    return f"#class={link.code}{_given({'pupil': link.pupil, 'games': link.games})}"


def write_board_link(link: BoardLink) -> str:
    options = {
        "absent": "-".join(map(str, sorted(link.absent))),
        "votes": "-".join(map(str, link.votes)),
        "round": link.rounds,
        "first": link.first,
        "odds": int(link.shows_odds),
        "hidden": int(link.is_hidden),
    }
    return f"#board={link.code}&pupils={link.pupils}&games={link.games}{_given(options)}"


def _given(options: Mapping[str, object]) -> str:
    return "".join(f"&{key}={value}" for key, value in options.items() if value)


def read_class_link(text: str) -> ClassLink | None:
    """None if the text is not a class's link. One that cannot be read raises `InputError`."""
    if not (link := find_link(text, "class")):
        return None
    code, pairs = read_code(number_in(link.head, SIX_DIGITS)), link.pairs("pupil", "games")
    pupil = read_pupil(number_in(pairs["pupil"])) if "pupil" in pairs else None
    return ClassLink(
        code, pupil, read_games(number_in(pairs["games"])) if "games" in pairs else None
    )


def read_board_link(text: str) -> BoardLink | None:
    """None if the text is not a board's link. One that cannot be read raises `InputError`."""
    if not (link := find_link(text, "board")):
        return None
    code = read_code(number_in(link.head, SIX_DIGITS))
    pairs = link.pairs("pupils", "games", "absent", "votes", "round", "first", "odds", "hidden")
    numbers = {key: number_in(value) for key, value in pairs.items()}
    pupils, games = read_size(numbers.get("pupils", ""), numbers.get("games", ""))
    absent = _absent_in(pairs["absent"], pupils) if "absent" in pairs else frozenset()
    rounds = _number(numbers["round"], "round", ROUNDS) if "round" in pairs else None
    first = _number(numbers["first"], "first", pupils) if "first" in pairs else None
    votes = _votes_in(pairs["votes"]) if "votes" in pairs else ()
    shows_odds = bool(flag_in(pairs, "odds"))
    return BoardLink(
        code, pupils, games, absent, says_hidden(pairs), rounds, first, shows_odds, votes
    )


def says_hidden(pairs: dict[str, str]) -> bool:
    """A link that is cut inside `hidden=1` is refused, as it would show a class the answers."""
    is_hidden = flag_in(pairs, "hidden")
    if is_hidden is None and "hidden" in pairs:
        raise unreadable("hidden")
    return bool(is_hidden)


def _absent_in(value: str, pupils: int) -> frozenset[int]:
    listed = re.split("[-,]", number_in(value, LIST_OF_NUMBERS))
    return frozenset(_number(each, "absent", pupils) for each in listed)


def _votes_in(value: str) -> tuple[int, ...]:
    listed = re.split("[-,]", number_in(value, LIST_OF_NUMBERS))
    if len(listed) != len(TARGETS):
        raise unreadable("votes")
    return tuple(0 if each == "0" else _number(each, "votes", MAX_PUPILS) for each in listed)


def _number(text: str, key: str, limit: int) -> int:
    if number := number_up_to(limit, text):
        return number
    raise unreadable(key)
