"""Gives every match in the history a save that is level with its games.

It is done once, for what an earlier release stored, and again if a save is damaged or refused.
"""

from collections.abc import Sequence

from chicago.formats.record import MATCH_VERSION
from chicago_app.events import Entry
from chicago_app.history import restoring
from chicago_app.storage import saves
from chicago_app.storage.local import Storage
from chicago_app.storage.sieve import Sieve
from chicago_app.tab import Tab


def is_due(storage: Storage) -> bool:
    return saves.MATCHES_LEVEL not in storage


def take_batch(entries: Sequence[Entry], tab: Tab) -> None:
    stored = [entry["record"] for entry in entries]
    of_matches = [record for record in stored if record.get("version") == MATCH_VERSION]
    restoring.bring_matches_level(Sieve().sift(of_matches, saves.checked), tab)


def finish(storage: Storage) -> None:
    if not storage.has_unsaved(saves.MATCH):
        storage.put(saves.MATCHES_LEVEL, "1")
