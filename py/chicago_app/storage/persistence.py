"""Asks the browser not to evict the history.

A browser that has refused may agree later, once the game is installed or much used. Firefox
prompts the player each time, so each such moment is taken only once.
"""

from typing import NamedTuple

from htpy import a

from chicago_app.effects import Persist
from chicago_app.storage.local import Storage
from chicago_app.ui.language import _
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import Phrase, phrase

_ASKED = "asked-to-keep"
_MILESTONES = (10, 100, 1000)


class _OwnAddress(NamedTuple):
    address: str

    def __html__(self) -> str:
        # Translators: the {link} in "They last at {link}."
        return str(a(href=self.address, target="_blank")[_("the game’s own address")])


def ask(storage: Storage) -> None:
    """For when there is something new to keep."""
    if storage.world.is_framed and _ASKED not in storage:
        storage.notices.show(NoticeKind.FRAME, frame_warning(storage.world.address))
    _ask_once(storage, f"{_ASKED}:installed" if storage.world.is_installed else _ASKED)


def frame_warning(address: str) -> Phrase:
    """Safari takes what such a frame stores, and drops it when it quits. No script can tell."""
    return phrase(
        "Inside another site, some browsers forget your games. They last at {link}.",
        link=_OwnAddress(address),
    )


def ask_as_the_history_grows(storage: Storage, games: int) -> None:
    if reached := [milestone for milestone in _MILESTONES if games >= milestone]:
        _ask_once(storage, f"{_ASKED}:{reached[-1]}")


def _ask_once(storage: Storage, moment: str) -> None:
    if moment not in storage:
        storage.put(moment, "1")
        storage.request(Persist())
