"""The games in progress: the player's own, one for each match, and one for each pupil of a class.

A match's save is the one word on its side and its names. Its past games are read through it.
"""

import json
from contextlib import suppress
from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import Record, game_of, playable, pupils_game
from chicago.match import check_length, following, merged, position_of
from chicago_app.storage.local import PREVIEW, RESERVE, SPARE, Storage
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain, phrase

GAME = "game"
MATCH = "match:"
CLASS = "class:"
# In a series, one seed deals game after game, and none can be skipped.
OF_SERIES = (MATCH, CLASS)
# Before a code: the number that was last played under it here.
LAST_PUPIL = "pupil:"
# Its address, so that closing it by mistake does not cost a class its code.
LAST_BOARD = "last-board"
SET_ASIDE = "set-aside:"
# Stands while no match in the history can be ahead of its save.
MATCHES_LEVEL = "matches-level"

# Saves are padded, so that a store that fills up in mid-game still has room for the next.
_PADDED_LENGTH = 512
# Room put by for some ten games that end while the store and the archive are both full.
_RESERVED_LENGTH = 4000


def key_of(record: Record) -> str:
    if record.pupil:
        return f"{CLASS}{record.pupil.code}/{record.pupil.number}"
    return MATCH + record.match.seed if record.match else GAME


def is_in_series(record: Record) -> bool:
    return key_of(record) != GAME


def next_in_series(record: Record, started: str) -> Record:
    if pupil := record.pupil:
        return pupils_game(replace(pupil, game=pupil.game + 1), started)
    return following(record, started)


def text_of(record: Record) -> str:
    return json.dumps(record.to_json(), ensure_ascii=False, separators=(",", ":"))


def read(storage: Storage, key: str = GAME) -> Record | None:
    """None if there is no such save, or it cannot be read."""
    if (text := storage.get(key)) is not None:
        with suppress(InputError):
            return _record_in(key, text)
    return None


def of_match(storage: Storage, seed: str) -> Record | None:
    return read(storage, MATCH + seed)


def is_under_way(record: Record) -> bool:
    return record.rolled > 0 and game_of(record).winner is None


def checked(value: object) -> Record:
    """A record that can be played on from."""
    record = playable(value)
    if record.match:
        check_length(record.match)
    return record


def matches(storage: Storage) -> list[Record]:
    """Where each match stands."""
    return _readable_under(storage, MATCH)


def of_series(storage: Storage) -> list[Record]:
    """Where each match and each pupil stands."""
    return _readable_under(storage, *OF_SERIES)


def _readable_under(storage: Storage, *prefixes: str) -> list[Record]:
    keys = [key for prefix in prefixes for key in storage.under(prefix)]
    return [record for key in keys if (record := read(storage, key))]


def furthest(storage: Storage, record: Record) -> Record:
    """This game of a series, or its save if that is further on; with the save's side and names."""
    if not (saved := read(storage, key_of(record))):
        return record
    return merged(saved, record) if record.match else max(record, saved, key=position_of)


def write(storage: Storage, record: Record) -> None:
    key, text = key_of(record), text_of(record).ljust(_PADDED_LENGTH)
    if text != storage.get(key):
        _set_aside_if_unreadable(storage, key)
        # With no room for its copy, an unreadable save stays where it is.
        copies = {copy: place for place, copy in storage.under(SET_ASIDE).items()}
        storage.put(key, text, spare=SPARE, needs=copies.get(storage.world.stored.get(key, text)))
    if RESERVE not in storage:
        storage.put(RESERVE, " " * _RESERVED_LENGTH)


def write_preview(storage: Storage, html: str) -> None:
    """A return visit draws this until Python is up, with this build, language and save."""
    drawn_by = {"build": storage.world.build, "language": storage.world.language}
    preview = {**drawn_by, "html": html, "key": GAME, "text": storage.get(GAME)}
    storage.put(PREVIEW, json.dumps(preview, ensure_ascii=False))


def _record_in(key: str, text: str) -> Record:
    record = checked(text)
    if key_of(record) != key:
        raise InputError("bad-record", "It is of another game.")
    return record


def _set_aside_if_unreadable(storage: Storage, key: str) -> None:
    if (text := storage.get(key)) is None:
        return
    try:
        _record_in(key, text)
    except InputError as error:
        if text not in storage.under(SET_ASIDE).values():
            storage.put(f"{SET_ASIDE}{storage.world.now_ms}", text)
        storage.remove(MATCHES_LEVEL)
        news = phrase(
            "Your saved game could not be opened, so it was set aside. {reason}",
            reason=explain(error),
        )
        copies = tuple(storage.under(SET_ASIDE))
        storage.notices.show(NoticeKind.SAVE, news, while_stored=copies)
