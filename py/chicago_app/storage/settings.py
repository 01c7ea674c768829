"""What a backup holds besides games: the rest of what its owner would miss in a new browser.

The language is left out, so that a backup opens in its reader's own.
"""

from dataclasses import replace

from chicago.formats.record import Kind, given_names, seats_for
from chicago_app.storage import last_names, saves
from chicago_app.storage.local import Storage

# `static/table/sound.js` writes this one.
_MUTED = "muted"
_KEYS = (last_names.ALONE, last_names.PAIR, _MUTED, saves.LAST_BOARD)
_PREFIXES = (saves.LAST_PUPIL, saves.SET_ASIDE)


def read(storage: Storage) -> dict[str, str]:
    return {key: text for key, text in storage.under("").items() if _is_setting(key)}


def restore(settings: dict[str, str], storage: Storage) -> None:
    """Only those that this browser lacks. Like any stored text, each is checked where used."""
    for key, text in settings.items():
        if _is_setting(key) and not _is_set(key, storage):
            storage.put(key, text)
    _name_the_seats(storage)


def _is_setting(key: str) -> bool:
    return key in _KEYS or key.startswith(_PREFIXES)


def _is_set(key: str, storage: Storage) -> bool:
    """Names that were left blank are stored too, and count as not set."""
    return storage.get(key) not in (None, '[""]', '["",""]')


def _name_the_seats(storage: Storage) -> None:
    """Each game hands its seats on to the next, so a restored name must reach the current one."""
    if (save := saves.read(storage)) and not any(given_names(save.seats)):
        friend = save.seats[1].kind is Kind.PERSON
        seats = seats_for(friend=friend, names=last_names.read(storage, friend=friend))
        saves.write(storage, replace(save, seats=seats))
