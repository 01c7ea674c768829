"""The table's own dialogs."""

from collections.abc import Iterator

from chicago_app.table.state import LEAVING_DIALOG, TableState
from chicago_app.ui.dialogs import Dialog, question
from chicago_app.ui.language import _
from chicago_app.ui.name_form import names_dialog


def dialogs(state: TableState) -> Iterator[Dialog]:
    if state.names_form:
        yield names_dialog(state.names_form)
    if state.is_asking_to_leave:
        yield question(
            LEAVING_DIALOG,
            _("Start a new game?"),
            _("This one will go into your history as unfinished."),
            yes=_("Yes, start anew"),
            no=_("Keep playing"),
        )
