"""The owner of drawing. It sends the page only what has changed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256

from chicago_app.effects import Draw, Effect, SetFragment, ShowTable
from chicago_app.ui.dialogs import Dialog, framed
from chicago_app.ui.notices import Notices


@dataclass
class ScreenState:
    # The names of the open dialogs, from the bottom up, and a digest of their HTML.
    dialogs: tuple[str, ...] = ()
    digest: bytes = b""
    # What the address was last made to say of the screen.
    fragment: str = ""


class Screen:
    def __init__(self, state: ScreenState, notices: Notices, do: Callable[[Effect], None]) -> None:
        self._state = state
        self._notices = notices
        self._drawn_notices = list(notices.showing.items())
        self._do = do
        self._waiting: list[Effect] = []
        # Set when the page may not show what was last drawn, so that all is drawn again.
        self.is_stale = False

    @property
    def has_dialogs(self) -> bool:
        return bool(self._state.dialogs)

    def draw(self, html: str, *, with_children: bool = True) -> None:
        self._do(Draw(html, with_children))

    def after_drawing(self, effect: Effect) -> None:
        """For what needs the page as this event leaves it, with its dialogs opened or closed."""
        self._waiting.append(effect)

    def show_table(self) -> None:
        """For whenever play resumes."""
        self.after_drawing(ShowTable())

    def set_fragment(self, fragment: str) -> None:
        """Of the address."""
        self.after_drawing(SetFragment(fragment))
        self._state.fragment = ""

    def forget_fragment(self) -> None:
        """The address has been changed from outside."""
        self._state.fragment = ""

    def follow_in_address(self, fragment: str, actual: str) -> None:
        """So that a reload comes back here. A new address that is yet to be read is left alone."""
        last = self._state.fragment
        if fragment != last and (not last or actual == last):
            self.set_fragment(fragment)
            self._state.fragment = fragment

    def finish(self, *dialogs: Dialog) -> None:
        """Draws the notices and these dialogs, and then does what has waited for that."""
        if self.is_stale or list(self._notices.showing.items()) != self._drawn_notices:
            self.draw(str(self._notices.view()))
        self._draw_dialogs(dialogs)
        for effect in self._waiting:
            self._do(effect)

    def _draw_dialogs(self, wanted: Iterable[Dialog]) -> None:
        dialogs = {each.name: each for each in wanted}
        if not (dialogs or self.has_dialogs or self.is_stale):
            return
        # Those that were open keep their order, and a new one goes on top.
        names = [name for name in self._state.dialogs if name in dialogs]
        names += [name for name in dialogs if name not in names]
        html = str(framed(dialogs[name] for name in names))
        digest = sha256(html.encode(errors="replace")).digest()
        if self.is_stale or digest != self._state.digest:
            self.draw(html)
        self._state.dialogs, self._state.digest = tuple(names), digest
