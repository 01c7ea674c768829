"""A job is work on the history that the player asked for: an export, an import or a deletion.

While one runs, Export, Clear and Remove are disabled. A file to import is always taken, as it may
have been dropped on the dialog, and it waits its turn.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from chicago_app.history import counting, deleting, exporting, importing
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


@contextmanager
def starting(state: HistoryState, notice: NoticeKind, tab: Tab) -> Iterator[None]:
    """Goes around the start of a job. It clears what the last one said, and puts any count behind.

    `notice` is the one that would show this job's problems, if the dialog were closed.
    """
    history = tab.dialogs.find(History)
    if history and not progress(state, tab):
        history.outcome = Outcome()
    # A notice of an import that was cut short stays until that very file has been finished.
    if notice not in tab.notices.causes:
        tab.notices.withdraw(notice)
    yield
    counting.let_job_go_first(state, tab)
