"""The open dialogs, from the bottom up.

A dialog is an object that holds all that it shows, so that goes with it. However it is closed, by a
button, Escape, Back or a lost call, that happens here. Any task that it still owns is cancelled.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from chicago_app.route import Place


class Dialog:
    """Each feature has a dataclass for each of its dialogs, and a view for it in `VIEWS`."""

    @property
    def name(self) -> str:
        """Its id in the page, which comes back in `DialogClosed`."""
        return type(self).__name__

    @property
    def place(self) -> Place | None:
        """The address that opens it, if it has one."""
        return None


Wanted = TypeVar("Wanted", bound=Dialog)


class DialogStack:
    def __init__(self, dialogs: list[Dialog], cancel_tasks: Callable[[Dialog], None]) -> None:
        self._dialogs, self._cancel_tasks = dialogs, cancel_tasks

    def __bool__(self) -> bool:
        return bool(self._dialogs)

    def __iter__(self) -> Iterator[Dialog]:
        return iter(self._dialogs)

    def find(self, kind: type[Wanted]) -> Wanted | None:
        return next((each for each in self._dialogs if isinstance(each, kind)), None)

    def open(self, dialog: Dialog) -> None:
        """On top, in place of any other of its type."""
        self.close(type(dialog))
        self._dialogs.append(dialog)

    def close(self, kind: type[Dialog]) -> None:
        if dialog := self.find(kind):
            self.close_named(dialog.name)

    def close_named(self, name: str) -> Dialog | None:
        """Gives the dialog, or None if it was closed already."""
        names = [each.name for each in self._dialogs]
        if name not in names:
            return None
        dialog = self._dialogs.pop(names.index(name))
        self._cancel_tasks(dialog)
        return dialog

    def close_all(self) -> None:
        while self._dialogs:
            self.close_named(self._dialogs[-1].name)
