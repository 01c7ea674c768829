"""The backup file: every past game and every save, in one JSON document."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chicago.errors import Count, InputError, shown
from chicago.formats.jsontext import compact, cut_short, parse
from chicago.formats.record import Record
from chicago.graphemes import cut

FORMAT = "chicago-dice"
VERSION = 1
# Only a backup with saves needs it, so that any other still opens in the first release.
SAVES_VERSION = 3
MAX_GAMES = 100_000
MAX_BYTES = 50_000_000

# A backup has one game to a line, so that it can be read and compared by eye.
BETWEEN = ",\n"
CLOSING = "\n]}\n"

_BYTE_ORDER_MARK = "\ufeff"
# So much of a file is enough to tell that it is no JSON.
_BEGINNING = 4096


class Contents(NamedTuple):
    """JSON values, unchecked, so that one bad record spoils no other."""

    games: list[object]
    # Each match's place, and the player's own game if it is under way.
    saves: list[object]


class Backup(NamedTuple):
    contents: Contents
    # What else the page had stored, such as the player's name: texts, by their keys.
    settings: dict[str, str]


def write_backup(
    records: Iterable[Record],
    saves: Iterable[Record] = (),
    settings: Mapping[str, str] | None = None,
) -> str:
    games = BETWEEN.join(line_of(record.to_json()) for record in records)
    return opening([line_of(save.to_json()) for save in saves], settings) + games + CLOSING


def opening(save_lines: Sequence[str] = (), settings: Mapping[str, str] | None = None) -> str:
    """All that comes before the first game."""
    fields = [f'"format": "{FORMAT}"', f'"version": {SAVES_VERSION if save_lines else VERSION}']
    if settings:
        fields.append(f'"settings": {compact(settings)}')
    if save_lines:
        fields.append(f'"saves": [\n{BETWEEN.join(save_lines)}\n]')
    return "{" + ", ".join(fields) + ', "games": [\n'


def line_of(game: object) -> str:
    return json.dumps(game, ensure_ascii=False)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            "too-large",
            "The file is over {limit} MB, the limit for a backup.",
            limit=MAX_BYTES // 1_000_000,
        )


def read_backup(data: bytes) -> list[str]:
    """Each game of a backup as JSON text, unchecked, so that one bad game spoils no other."""
    return [compact(game) for game in contents_of(data).games]


def contents_of(data: bytes) -> Contents:
    return whole_of(data).contents


def whole_of(data: bytes) -> Backup:
    check_size(len(data))
    try:
        backup = json.loads(data, cls=_BackupDecoder)
    except UnicodeDecodeError as error:
        _check_beginning(data[:_BEGINNING].decode(error.encoding, "replace"))
        raise _encoding_refusal(error, len(data)) from None
    return _checked(backup)


class _BackupDecoder(json.JSONDecoder):
    """`json.loads` finds the encoding of the bytes, and hands their text to this."""

    def decode(self, text: str, *_: object) -> object:
        _check_beginning(text[:_BEGINNING])
        # An editor may have taken the first byte-order mark for text, and added a second.
        return parse(text.lstrip(_BYTE_ORDER_MARK), "The file")


def _check_beginning(text: str) -> None:
    # A file that stops inside its first letter is only cut short.
    text = text.lstrip(_BYTE_ORDER_MARK).removesuffix("\ufffd").lstrip()
    if text.startswith("{\\rtf"):
        raise InputError(
            "not-a-backup",
            "The file is not a Chicago backup: it is rich text; save it as plain text.",
        )
    if not text or text.startswith(("{", "[")):
        return
    if text.startswith(("game,started_utc,", "game;started_utc;")):
        raise InputError(
            "not-a-backup",
            "The file is not a Chicago backup: it is the CSV of rolls; choose the .json file.",
        )
    if "\0" in text or text.count("\ufffd") >= len(text) / 8:
        raise InputError("not-a-backup", "The file is not a Chicago backup: it is not text.")
    raise InputError(
        "not-a-backup",
        "The file is not a Chicago backup: it is not JSON, and begins {text}.",
        text=shown(cut(text, 20)),
    )


def _checked(backup: object) -> Backup:
    if not isinstance(backup, dict) or backup.get("format") is None:
        raise InputError(
            "not-a-backup",
            'The file is not a Chicago backup: it is JSON, but lacks "format": "{format}".',
            format=FORMAT,
        )
    if backup["format"] != FORMAT:
        raise InputError(
            "not-a-backup",
            'The file is not a Chicago backup: its "format" is {value}.',
            value=shown(backup["format"]),
        )
    _check_version(backup.get("version"))
    games = backup.get("games")
    if not isinstance(games, list):
        raise InputError(
            "not-a-backup", 'The file is not a Chicago backup: it has no list of "games".'
        )
    saves = backup.get("saves", [])
    if not isinstance(saves, list):
        raise InputError("not-a-backup", 'The backup is damaged: its "saves" are not a list.')
    if (count := max(len(games), len(saves))) > MAX_GAMES:
        raise InputError(
            "too-large",
            "The backup holds {count} games, and the limit is {limit}.",
            count=Count(count),
            limit=Count(MAX_GAMES),
        )
    settings = backup.get("settings")
    # Any other value is ignored, as a file may have had a key of this name for its own ends.
    named = settings.items() if isinstance(settings, dict) else ()
    texts = {key: text for key, text in named if isinstance(text, str)}
    return Backup(Contents(games, saves), texts)


def _check_version(version: object) -> None:
    if version is None:
        raise InputError("bad-version", 'The backup has no "version".')
    if type(version) is not int or version < 1:
        raise InputError(
            "bad-version",
            'The backup needs a whole number from 1 as its "version", not {value}.',
            value=shown(version),
        )
    if version not in (VERSION, SAVES_VERSION):
        raise InputError(
            "later-version",
            "The backup is from a later version of Chicago (format {version}).",
            version=shown(version),
        )


def _encoding_refusal(error: UnicodeDecodeError, size: int) -> InputError:
    if error.reason in ("unexpected end of data", "truncated data"):
        return cut_short("The file")
    # The error counts from after any byte-order mark of UTF-8.
    byte = size - len(error.object) + error.start
    return InputError(
        "not-text",
        "The file is not UTF-8 or UTF-16 text (see byte {byte}). "
        "If it is a backup, save it again as UTF-8.",
        byte=Count(byte),
    )
