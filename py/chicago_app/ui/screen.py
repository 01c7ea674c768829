"""Sends the page the notices, the dialogs and the address, each only if it has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from chicago_app.effects import Draw, Effect, ScrollTo, SetFragment, ShowTable
from chicago_app.ui.dialogs import DialogView, framed
from chicago_app.ui.notices import Notices


@dataclass
class ScreenState:
    # A digest of the dialogs' HTML as it was last drawn, or nothing if none was open.
    digest: bytes = b""
    # The fragment that was last put into the address.
    fragment: str = ""
    # The id of what was just copied, whose button says so for a while.
    just_copied: str = ""


class Screen:
    def __init__(self, state: ScreenState, notices: Notices, do: Callable[[Effect], None]) -> None:
        self._state = state
        self._notices = notices
        self._do = do

    def begin_call(self) -> None:
        self._drawn_notices = list(self._notices.showing.items())
        self._waiting: list[Effect] = []
        # Set when the page may not show what was last drawn, so that all is drawn again.
        self.is_stale = False

    @property
    def just_copied(self) -> str:
        return self._state.just_copied

    @just_copied.setter
    def just_copied(self, source: str) -> None:
        self._state.just_copied = source

    def draw(self, html: str, *, with_children: bool = True) -> None:
        self._do(Draw(html, with_children))

    def after_drawing(self, effect: Effect) -> None:
        """For what needs the page as this event leaves it, with its dialogs opened or closed."""
        self._waiting.append(effect)

    def show_table(self) -> None:
        """Scrolls to the table and focuses the roll button, as whenever play resumes."""
        self.after_drawing(ShowTable())

    def set_fragment(self, fragment: str) -> None:
        self.after_drawing(SetFragment(fragment))
        self._state.fragment = ""

    def forget_fragment(self) -> None:
        """The address has been changed from outside."""
        self._state.fragment = ""

    def follow_in_address(self, fragment: str, actual: str) -> None:
        """Puts the fragment into the address, so that a reload comes back here.

        If the `actual` one is not what was last put there, the player has changed it and its
        `Navigated` is on the way. Then it is left alone.
        """
        last = self._state.fragment
        if fragment != last and (not last or actual == last):
            self.set_fragment(fragment)
            self._state.fragment = fragment

    def finish(self, dialogs: dict[str, DialogView]) -> None:
        """Draws the notices and these dialogs, and then does what has waited for that."""
        notices = list(self._notices.showing.items())
        if self.is_stale or notices != self._drawn_notices:
            self.draw(str(self._notices.view()))
        # On a zoomed page, the player may have scrolled away from where they show.
        if any(notice not in self._drawn_notices for notice in notices):
            self._do(ScrollTo("#notices"))
        self._draw_dialogs(dialogs)
        for effect in self._waiting:
            self._do(effect)

    def _draw_dialogs(self, dialogs: dict[str, DialogView]) -> None:
        if not (dialogs or self._state.digest or self.is_stale):
            return
        html = str(framed(dialogs))
        digest = sha256(html.encode(errors="replace")).digest() if dialogs else b""
        if self.is_stale or digest != self._state.digest:
            self.draw(html)
        self._state.digest = digest
