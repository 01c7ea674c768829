"""The table's own dialogs."""

from chicago_app.tab import Tab
from chicago_app.table.state import ConfirmLeaving, Names
from chicago_app.ui.dialogs import DialogView, Views, question
from chicago_app.ui.language import _
from chicago_app.ui.name_form import names_dialog


def _names(dialog: Names, tab: Tab) -> DialogView:
    return names_dialog(dialog.form)


def _leaving(asked: ConfirmLeaving, tab: Tab) -> DialogView:
    return question(
        asked,
        _("Start a new game?"),
        _("The game that you are playing will be saved in your history as unfinished."),
        yes=_("Start a new game"),
        no=_("Keep playing"),
    )


VIEWS: Views = {Names: _names, ConfirmLeaving: _leaving}
