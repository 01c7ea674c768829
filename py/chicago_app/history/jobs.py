"""A job is work on the history that the player asked for: an export, an import or a deletion.

While one runs, the buttons that would start another are disabled. A file that is dropped on the
dialog cannot be refused in that way, so it waits its turn.
"""

from chicago_app.history import deleting, exporting, importing
from chicago_app.history.state import History, HistoryState, Outcome
from chicago_app.tab import Tab
from chicago_app.tasks import Progress
from chicago_app.ui.notices import NoticeKind


def progress(state: HistoryState, tab: Tab) -> Progress | None:
    """None unless a job is running, or has ended and its outcome is still to be shown."""
    for job in (exporting.export, importing.import_files, deleting.delete_games):
        if running := tab.tasks.progress_of(job):
            return running
    return Progress() if state.untold else None


def clear_last_outcome(state: HistoryState, notice: NoticeKind, tab: Tab) -> None:
    """For a job that is about to start. `notice` is where its own problems would go."""
    history = tab.dialogs.find(History)
    if history and not progress(state, tab):
        history.outcome = Outcome()
    # A notice of an import that was cut short stays until that very file has been finished.
    if notice not in tab.notices.causes:
        tab.notices.withdraw(notice)
