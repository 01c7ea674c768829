"""The files that the rehearsal imports: a backup as people re-save it, and as they spoil it."""

import json
from collections.abc import Iterator

from chicago import seed_at
from tools.pretend.stores import Json

# What a field may hold instead, after an edit by hand or by another program.
_ODD_VALUES: list[object] = [
    *(None, True, -1, 1.5, 1e21, 99, "", "é李🎲\0\u200d\ud800", [0, [1]], {"a": 1}),
    [{"a": -2.61374965444897e221, "b": 1.2345e-200}],
]
# Each way to write a day, to part it from the time, and to write that time, sound or not.
_TIMES = [
    day + between + time
    for day, between in [
        *((day, "T") for day in ("2026-12-26", "20261225", "2026-13-01", "0001-01-01")),
        *((day, "T") for day in ("2027-W01-1", "2020W537", "2027-W53", "9999-W52-5")),
        *(("2026-12-26", between) for between in " é李🎲\ud800"),
    ]
    for time in (
        *("2015", "23:59Z", "24:00Z", "24:01Z", "23:59:61Z", "01:45:00.5+05:30", "x"),
        *("000000,1234567-01:02:03.5", "12+24:00", "12-99:99:99.9"),
    )
]
_NOT_JSON = (
    *(
        "",
        "{",
        '{"a": "\\u00',
        '{"a" 1}',
        '{"a": NaN}',
        '{"a": 1e999}',
        "[] []",
        '["\\x"]',
        '["\t"]',
    ),
    *(f"[{'9' * 5000}]", "[" * 50_000, "{\\rtf1", "{“a”: 1}", "%PDF\0", "PK\3\4\x14\0", "Dear Zoë"),
)
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# Far enough into a match that its score takes more than one call.
_LATE_GAME = 250


def sound_and_not(backup: str, csv_of_rolls: str) -> list[bytes]:
    texts = [*map(json.dumps, _damaged(json.loads(backup))), csv_of_rolls, *_NOT_JSON]
    # The shorter games come first, so that the whole backup adds later rolls to them.
    return [_cut_back(backup).encode(), *_resaved(backup), *(text.encode() for text in texts)]


def _cut_back(backup: str) -> str:
    games = [{**game, "rolled": 1} for game in json.loads(backup)["games"]]
    return json.dumps({**json.loads(backup), "games": games})


def _resaved(backup: str) -> Iterator[bytes]:
    """In each encoding: whole, cut short, and with bytes that are no letter."""
    spread = json.dumps(json.loads(backup), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    encoded = [text.encode(each) for text in (backup, f"\ufeff{spread}") for each in _ENCODINGS]
    yield from encoded
    yield from (content[:201] for content in encoded)
    yield from (content[:8] + b"\xdc" * 4 + content[8:] for content in encoded)
    yield json.dumps(json.loads(backup)).encode()
    yield backup.encode("latin-1", "replace")


def _damaged(backup: Json) -> list[Json]:
    save = next(each for each in backup["saves"] if "match" in each)
    match, seats = save["match"], save["seats"]
    late = {**match, "game": _LATE_GAME, "side": 1}
    games = [
        *_spoiled(save),
        *({**save, "match": each} for each in _spoiled(match)),
        *({**save, "seats": [each, seats[1]]} for each in _spoiled(seats[0])),
        *({**backup["games"][0], "started": started} for started in _TIMES),
        *_ODD_VALUES,
        {**save, "seed": seed_at(match["seed"], _LATE_GAME), "match": late},
    ]
    empty = {**backup, "games": [], "saves": []}
    return [{**backup, "games": games, "saves": games}, *_spoiled(empty)]


def _spoiled(fields: Json) -> list[Json]:
    """With each odd value in each field."""
    return [{**fields, key: value} for key in fields for value in _ODD_VALUES]
