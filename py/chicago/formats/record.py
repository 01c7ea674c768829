"""The game record: a seed, a count of rolls, a start time and who sat where."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache

from chicago.classroom import MAX_GAMES, MAX_PUPILS, Pupil, is_code
from chicago.dice import is_seed, play_from_side, seed_at
from chicago.errors import Count, InputError, shown
from chicago.formats.jsontext import parse
from chicago.rules import REGULAR_ROLLS, Game

VERSION = 1
# Only the games of a match need it, so that all others still open in the first release.
MATCH_VERSION = 2
MAX_NAME_LENGTH = 64
# A score is worked out from the series, so its length must have a limit.
MAX_MATCH_GAMES = 10_000
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Kind(StrEnum):
    PERSON = "person"
    BOT = "bot"
    # A friend who plays the same game on another device.
    AWAY = "away"


@dataclass(frozen=True)
class Seat:
    kind: Kind
    name: str
    # Set only on a name that was typed, and would otherwise be taken for this seat's stand-in.
    typed: bool = False

    def to_json(self) -> dict[str, object]:
        written: dict[str, object] = {"kind": str(self.kind), "name": self.name}
        return {**written, "typed": True} if self.typed else written


Seats = tuple[Seat, Seat]
# A number of games for each side of a match, the sender's first.
Counts = tuple[int, int]

# What a replay calls someone who played the bot and gave no name.
SOMEONE = "Player"
# A seat with no name is stored under an English *stand-in*, which the page translates. These are
# each seat's, by the kind of the second seat. A new game gets the first that is listed.
_STAND_INS = {
    Kind.BOT: (("You", SOMEONE), ("Bot",)),
    Kind.PERSON: (("Player 1",), ("Player 2",)),
    Kind.AWAY: (("You",), ("Friend",)),
}


@dataclass(frozen=True)
class Match:
    """A game's place in a match: the invitation's seed, and which game of its series, from 0."""

    seed: str
    game: int


@dataclass(frozen=True)
class Record:
    """All that is kept of a game. `new_record` and `read_record` check what goes into one."""

    seed: str
    rolled: int
    started: str
    seats: Seats
    match: Match | None = None
    # 1 for the friend who was invited, whose seat 0 has the seed's odd rolls.
    side: int = 0
    # In a match's save: the most games that a link has said each side has finished.
    played: Counts = (0, 0)
    # In a pupil's save.
    pupil: Pupil | None = None
    # In a match's save: what a change of side needs to know. `chicago.sides` explains it.
    places: Counts = (0, 0)

    def to_json(self) -> dict[str, object]:
        seats = self.seats
        if self.side and not self.match:
            # A replay link names a side but no match, so its game is written as the sender saw it.
            seats = replace(seats[1], kind=Kind.PERSON), seats[0]
        match = self.match and {
            "seed": self.match.seed,
            "game": self.match.game,
            "side": self.side,
            **({"played": list(self.played)} if any(self.played) else {}),
            **({"places": list(self.places)} if any(self.places) else {}),
        }
        pupil = self.pupil and {key: it for key, it in vars(self.pupil).items() if it is not None}
        return {
            "version": MATCH_VERSION if match else VERSION,
            "seed": self.seed,
            "rolled": self.rolled,
            "started": self.started,
            **({"match": match} if match else {}),
            **({"pupil": pupil} if pupil else {}),
            "seats": [seat.to_json() for seat in seats],
        }


def seats_for(*, friend: bool, names: Sequence[str]) -> Seats:
    """The two seats, with stand-ins for names left blank. The bot keeps its own name."""
    return seats_against(Kind.PERSON, names) if friend else seats_against(Kind.BOT, (names[0], ""))


def seats_against(opponent: Kind, names: Sequence[str]) -> Seats:
    """A person and this opponent, with stand-ins for names left blank."""
    typed = [read_name(name.strip()) for name in names]
    first, second = (
        Seat(kind, name or stand_ins[0], typed=name in stand_ins)
        for kind, name, stand_ins in zip(
            (Kind.PERSON, opponent), typed, _STAND_INS[opponent], strict=True
        )
    )
    return first, second


def given_names(seats: Seats) -> tuple[str, str]:
    """Blank for a seat that has only its stand-in."""
    first, second = (
        "" if seat.name in stand_ins and not seat.typed else seat.name
        for seat, stand_ins in zip(seats, _STAND_INS[seats[1].kind], strict=True)
    )
    return first, second


def new_record(seed: str, started: str, seats: Seats) -> Record:
    """A game before its first roll, checked as it will be when it is read back."""
    return read_record(Record(seed, 0, started, seats).to_json())


def pupils_game(pupil: Pupil, started: str) -> Record:
    """Before its first roll. It has no name, as pupils may share a device."""
    seats = seats_for(friend=False, names=("", ""))
    return replace(new_record(pupil.seed, started, seats), pupil=pupil)


def dated(record: Record, started: str) -> Record:
    return replace(record, started=read_time(started))


def game_of(record: Record) -> Game:
    """The game as far as the record has rolled it."""
    return game_after(record.seed, record.rolled, record.side)


def game_after(seed: str, rolled: int, side: int = 0) -> Game:
    """The seed's game after exactly this many rolls."""
    game = play_from_side(seed, side, rolled)
    played = len(game.rolls)
    if played < rolled:
        raise InputError(
            "bad-record",
            '"rolled" is {value}, but this game ends after {count} rolls.',
            value=shown(rolled),
            count=played,
        )
    return game


def read_record(value: object) -> Record:
    """A checked record from a JSON value, or from JSON text. Unknown keys are ignored."""
    if isinstance(value, str):
        value = parse(value, "The record")
    if not isinstance(value, dict):
        raise InputError(
            "bad-record", "A record is a JSON object, not {value}.", value=shown(value)
        )
    in_match = _read_version(_required(value, "version", "bad-version")) == MATCH_VERSION
    rolled = _required(value, "rolled")
    if type(rolled) is not int or rolled < 0:
        raise InputError(
            "bad-record",
            '"rolled" must be a whole number from 0, not {value}.',
            value=shown(rolled),
        )
    seed, started = _seed_in(value), read_time(_required(value, "started"))
    of_match = _read_match(_required(value, "match"), seed) if in_match else None
    seats = read_seats(_required(value, "seats"), in_match=in_match)
    if of_match:
        match, side, played, places = of_match
        return Record(seed, rolled, started, seats, match, side, played, places=places)
    return Record(seed, rolled, started, seats, pupil=_pupil_in(value, seed))


def playable(value: object) -> Record:
    """As `read_record`, and its game has that many rolls."""
    record = read_record(value)
    if record.rolled > REGULAR_ROLLS:
        game_of(record)
    return record


def _required(fields: Mapping[str, object], key: str, code: str = "bad-record") -> object:
    if (value := fields.get(key)) is None:
        raise InputError(code, '"{key}" is missing.', key=key)
    return value


def read_seats(value: object, *, in_match: bool = False) -> Seats:
    if not isinstance(value, list) or len(value) != 2:
        raise InputError(
            "bad-record", '"seats" must list two seats, not {value}.', value=shown(value)
        )
    first, second = _read_seat(value[0], is_away=False), _read_seat(value[1], is_away=in_match)
    if first.kind != Kind.PERSON:
        raise InputError("bad-record", 'The first of the "seats" must be a person.')
    return first, second


def read_name(name: object) -> str:
    if not isinstance(name, str) or _HALF_A_CHARACTER.search(name):
        raise InputError("bad-name", "A name must be text, not {value}.", value=shown(name))
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(
            "bad-name",
            "That name is too long. It has {count} characters, and the limit is {limit}.",
            limit=MAX_NAME_LENGTH,
            count=Count(len(name)),
        )
    return name


def read_time(value: object) -> str:
    """The time in UTC, to the second, so that records sort by their text."""
    try:
        if isinstance(value, str) and (time := datetime.fromisoformat(value)).tzinfo:
            return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
    except (ValueError, OverflowError):
        pass
    raise InputError(
        "bad-record",
        '"started" must be a time like 2026-12-25T20:15:00Z, not {value}.',
        value=shown(value),
    )


def _read_version(version: object) -> int:
    if type(version) is not int or version < 1:
        raise InputError(
            "bad-version",
            'The record needs a whole number from 1 as its "version", not {value}.',
            value=shown(version),
        )
    if version > MATCH_VERSION:
        raise InputError(
            "later-version",
            "The record is from a later version of Chicago (format {version}).",
            version=shown(version),
        )
    return version


def _read_seat(value: object, *, is_away: bool) -> Seat:
    if not isinstance(value, dict):
        raise InputError(
            "bad-record", 'Each of the "seats" is a JSON object, not {value}.', value=shown(value)
        )
    kind = _required(value, "kind")
    if is_away and kind != Kind.AWAY:
        raise InputError(
            "bad-record", 'A seat\'s "kind" is "away", not {value}.', value=shown(kind)
        )
    if not is_away and kind not in (Kind.PERSON, Kind.BOT):
        raise InputError(
            "bad-record", 'A seat\'s "kind" is "person" or "bot", not {value}.', value=shown(kind)
        )
    name = read_name(_required(value, "name", "bad-name"))
    return _seat(str(kind), name, value.get("typed") is True)


# A long history has the same few seats in every game.
@lru_cache
def _seat(kind: str, name: str, typed: bool) -> Seat:
    return Seat(Kind(kind), name, typed)


def _seed_in(fields: Mapping[str, object]) -> str:
    seed = _required(fields, "seed", "bad-seed")
    if is_seed(seed := seed.lower() if isinstance(seed, str) else seed):
        return seed
    raise InputError(
        "bad-seed", "A seed is 32 lower-case hex digits, not {value}.", value=shown(seed)
    )


def _read_match(value: object, game_seed: str) -> tuple[Match, int, Counts, Counts]:
    """A record's `match`, `side`, `played` and `places`."""
    if not isinstance(value, dict):
        raise InputError(
            "bad-record", 'In version 2, "match" is a JSON object, not {value}.', value=shown(value)
        )
    seed, game = _seed_in(value), _required(value, "game")
    if type(game) is not int or game < 0:
        raise InputError(
            "bad-record",
            'A match\'s "game" must be a whole number from 0, not {value}.',
            value=shown(game),
        )
    side = _required(value, "side")
    if type(side) is not int or side not in (0, 1):
        raise InputError(
            "bad-record", 'A match\'s "side" is 0 or 1, not {value}.', value=shown(side)
        )
    if seed_at(seed, game) != game_seed:
        raise InputError(
            "bad-record", '"seed" is not that of game {number} of its "match".', number=shown(game)
        )
    return Match(seed, game), side, _counts_in(value, "played"), _counts_in(value, "places")


def _pupil_in(fields: Mapping[str, object], game_seed: str) -> Pupil | None:
    """Any other value is ignored, as a file may have had a key of this name for its own ends."""
    match fields.get("pupil"):
        case {"code": code, "number": int(number), "game": int(game), **rest} if (
            is_code(code) and 1 <= number <= MAX_PUPILS and type(game) is int and game >= 0
        ):
            games = rest.get("games")
            set_games = games if type(games) is int and 1 <= games <= MAX_GAMES else None
            pupil = Pupil(code, number, game, set_games)
            return pupil if pupil.seed == game_seed else None
    return None


def _counts_in(fields: Mapping[str, object], key: str) -> Counts:
    def is_count(games: object) -> bool:
        return type(games) is int and 0 <= games <= MAX_MATCH_GAMES

    value = fields.get(key, [0, 0])
    if isinstance(value, list) and len(value) == 2 and all(map(is_count, value)):
        return value[0], value[1]
    raise InputError(
        "bad-record",
        'A match\'s "{key}" is two counts of games, not {value}.',
        key=key,
        value=shown(value),
    )
