"""The games in progress: the player's own, one for each match, and one for each pupil of a class.

A match's save decides its side and its names. Its older games are shown as the save has them.
"""

import json
from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.record import Record, game_of, playable
from chicago.match import check_length
from chicago.rules import REGULAR_ROLLS
from chicago_app.kinds import MATCH_PREFIX, OWN_KEY, SERIES_PREFIXES, SeriesGame, kind_of
from chicago_app.storage.local import PREVIEW, RESERVE, SPARE, Storage
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import phrase

# Followed by a class's code, it holds the number of the pupil who last joined that class here.
LAST_PUPIL = "pupil:"
# The link of the class that a pupil last joined here, until they leave it.
LAST_CLASS = "last-class"
# The addresses of the latest boards, one to a line, so that closing one costs no class its code.
LAST_BOARD = "last-board"
SET_ASIDE = "set-aside:"
# Stored once every match in the history has a save that is as far on as its games.
MATCHES_CHECKED = "matches-level"

# Saves are padded, so that a store that fills up in mid-game still has room for the next.
_PADDED_LENGTH = 512
# Storage is reserved for about ten games, and freed when the store is full.
_RESERVED_LENGTH = 4000
# Named here so that it is not translated. Like the library's causes, it goes under "Details".
_MISPLACED = "The record is of another game."


def text_of(record: Record) -> str:
    return json.dumps(record.to_json(), ensure_ascii=False, separators=(",", ":"))


def read(storage: Storage, key: str = OWN_KEY) -> Record | None:
    """None if there is no such save, or it cannot be read."""
    if (text := storage.get(key)) is not None:
        with suppress(InputError):
            return _record_in(key, text)
    return None


def of_match(storage: Storage, seed: str) -> Record | None:
    return read(storage, MATCH_PREFIX + seed)


def is_finished(record: Record) -> bool:
    # The count spares playing through each of what may be thousands of saves.
    return record.rolled >= REGULAR_ROLLS and game_of(record).winner is not None


def is_under_way(record: Record) -> bool:
    return record.rolled > 0 and not is_finished(record)


def checked(value: object) -> Record:
    """A record that can be played on from."""
    record = playable(value)
    if record.match:
        check_length(record.match)
    return record


def matches(storage: Storage) -> list[Record]:
    """Where each match stands."""
    return [record for key in storage.under(MATCH_PREFIX) if (record := read(storage, key))]


def of_series(storage: Storage) -> list[SeriesGame]:
    """Where each match and each pupil stands."""
    keys = [key for prefix in SERIES_PREFIXES for key in storage.under(prefix)]
    games = [kind_of(record) for key in keys if (record := read(storage, key))]
    return [game for game in games if isinstance(game, SeriesGame)]


def furthest(storage: Storage, game: SeriesGame) -> Record:
    """This game of a series, or its save if that is further on."""
    saved = read(storage, game.save_key)
    return game.caught_up_with(saved) if saved else game.record


def write(storage: Storage, record: Record) -> None:
    key, text = kind_of(record).save_key, text_of(record).ljust(_PADDED_LENGTH)
    if text != storage.get(key):
        _set_aside_if_unreadable(storage, key)
        # An unreadable save is overwritten only once its copy has really been stored.
        copies = {copy: place for place, copy in storage.under(SET_ASIDE).items()}
        storage.put(key, text, spare=SPARE, needs=copies.get(storage.world.stored.get(key, text)))
    if RESERVE not in storage:
        storage.put(RESERVE, " " * _RESERVED_LENGTH)


def write_preview(storage: Storage, html: str) -> None:
    """A return visit shows this until Python is up, if its build, language and save match."""
    drawn_by = {"build": storage.world.build, "language": storage.world.language}
    preview = {**drawn_by, "html": html, "key": OWN_KEY, "text": storage.get(OWN_KEY)}
    storage.put(PREVIEW, json.dumps(preview, ensure_ascii=False))


def _record_in(key: str, text: str) -> Record:
    record = checked(text)
    if kind_of(record).save_key != key:
        raise InputError("bad-record", _MISPLACED)
    return record


def _set_aside_if_unreadable(storage: Storage, key: str) -> None:
    if (text := storage.get(key)) is None:
        return
    try:
        _record_in(key, text)
    except InputError as error:
        if text not in storage.under(SET_ASIDE).values():
            storage.put(f"{SET_ASIDE}{storage.world.now_ms}", text)
        storage.remove(MATCHES_CHECKED)
        reason = phrase("It is damaged.")
        if error.code == "later-version":
            reason = phrase("It is from a newer version of Chicago.")
        news = phrase(
            "Your saved game could not be opened. {reason} You can export it from the history.",
            reason=reason,
        )
        copies = tuple(storage.under(SET_ASIDE))
        storage.notices.show(NoticeKind.SAVE, news, error.message, while_stored=copies)
