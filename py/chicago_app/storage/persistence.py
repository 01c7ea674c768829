"""Asks the browser not to evict the history.

A browser that has refused may agree later, once the game is installed or much used. Firefox
prompts the player each time, so each such moment is taken only once.
"""

from typing import NamedTuple

from htpy import a

from chicago_app.effects import Persist
from chicago_app.tab import Tab
from chicago_app.ui.language import _
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import Phrase, phrase

_ASKED = "asked-to-keep"
_MILESTONES = (10, 100, 1000)


class _OwnAddress(NamedTuple):
    address: str

    def __html__(self) -> str:
        # Translators: the {link} in "Next time, play on {link}."
        return str(a(href=self.address, target="_blank")[_("the game’s own website")])


def ask(tab: Tab) -> None:
    """For when there is something new to keep."""
    if tab.world.is_framed and _ASKED not in tab.storage:
        tab.notices.show(NoticeKind.FRAME, frame_warning(tab.world.address))
    _ask_once(tab, f"{_ASKED}:installed" if tab.world.is_installed else _ASKED)


def frame_warning(address: str) -> Phrase:
    """Safari lets a frame of another site store things, but forgets them when it quits."""
    return phrase(
        "This game is shown inside another website, so your browser may forget your "
        "results. Next time, play on {link}.",
        link=_OwnAddress(address),
    )


def ask_as_the_history_grows(tab: Tab, games: int) -> None:
    if reached := [milestone for milestone in _MILESTONES if games >= milestone]:
        _ask_once(tab, f"{_ASKED}:{reached[-1]}")


def _ask_once(tab: Tab, moment: str) -> None:
    if moment not in tab.storage:
        tab.storage.put(moment, "1")
        tab.do(Persist())
