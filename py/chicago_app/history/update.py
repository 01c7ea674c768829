"""What each event does to the history."""

from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.history import deleting, exporting, importing, jobs, listing, matches
from chicago_app.history.counting import recount
from chicago_app.history.export_files import BackupFile, CsvFile
from chicago_app.history.state import (
    MATCHES_IN_A_PAGE,
    PAIRS_IN_A_PAGE,
    Action,
    ChosenFile,
    ConfirmClearing,
    ConfirmRemoving,
    History,
    HistoryState,
    Pair,
)
from chicago_app.storage import import_notes
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind


def update(state: HistoryState, event: on.Event | told.Message, tab: Tab) -> None:
    history = tab.dialogs.find(History)
    match event:
        case on.Clicked(Opens.HISTORY) if not history:
            address = tab.world.address if tab.world.is_framed else ""
            whose = Pair.of(tab.current.record)
            tab.dialogs.open(History(state, whose, tab.world.is_installed, address))
            recount(state, tab)
        case told.GameEnded() | on.Returned() | on.Clicked(Action.RECOUNT):
            recount(state, tab)
        case on.CallLost():
            state.untold.clear()
        case _ if history:
            _browse(state, history, event, tab)
            _start_job(state, history, event, tab)


def _browse(
    state: HistoryState, history: History, event: on.Event | told.Message, tab: Tab
) -> None:
    match event:
        case on.Clicked(Action.PAIR, number) if int(number) < len(history.pairs):
            history.whose = history.pairs[int(number)]
            recount(state, tab)
        case on.Clicked(Action.MORE_PAIRS):
            history.most_friends += PAIRS_IN_A_PAGE
            history.most_matches += MATCHES_IN_A_PAGE
            recount(state, tab)
        # These two buttons hold the length of their list, so that a double tap adds only one page.
        case on.Clicked(Action.OLDER, listed) if int(listed) == len(history.records):
            listing.show_older(history, tab.screen)
            if listing.is_running_low(history):
                history.has_even_older = False
                recount(state, tab)
        case on.Clicked(Action.MORE_MATCHES, listed) if int(listed) == history.most_matches:
            history.most_matches += MATCHES_IN_A_PAGE
            tab.tasks.start(matches.show_more, history, owner=history)
            recount(state, tab)
        case on.Clicked(Action.REPLAY, seed) if record := listing.find(history, seed):
            tab.dialogs.close(History)
            tab.tell(told.ReplayChosen(record))
        case on.Clicked(Opens.CHECK, seed) if record := listing.find(history, seed):
            tab.tell(told.CheckChosen(record))
        case on.Clicked(Action.RIVAL, seed) if standing := matches.find(history, seed):
            tab.dialogs.close(History)
            tab.tell(told.SeriesChosen(standing.save))
        case on.Clicked(Action.RENAME, seed) if standing := matches.find(history, seed):
            tab.tell(told.RenamingChosen(standing.save))
        case told.SaveChanged():
            recount(state, tab)
        case on.Clicked(Action.EXPORT_TEXT) if history.outcome.can_copy:
            tab.tasks.start(exporting.show_as_text, owner=history)
        case on.Clicked(Action.FORGET_IMPORT):
            tab.storage.remove_under(import_notes.PREFIX)
            history.cut_short = ()


def _start_job(
    state: HistoryState, history: History, event: on.Event | told.Message, tab: Tab
) -> None:
    match event:
        case on.FilesChosen(Action.IMPORT, keys, names, sizes):
            files = history.files_to_import
            for key, name, size in zip(keys, names, sizes, strict=True):
                files.append(ChosenFile(key, name, size, is_one_of_many=len(keys) > 1))
            if not tab.tasks.has(importing.import_files):
                with jobs.starting(state, NoticeKind.IMPORT, tab):
                    tab.tasks.start(importing.import_files, state, files, owner=history)
        case told.Confirmed(ConfirmClearing()):
            with jobs.starting(state, NoticeKind.DELETION, tab):
                deleting.clear(state, tab, with_matches_and_classes=False)
        case on.Clicked(Action.CLEAR_ALL) if tab.dialogs.find(ConfirmClearing):
            tab.dialogs.close(ConfirmClearing)
            with jobs.starting(state, NoticeKind.DELETION, tab):
                deleting.clear(state, tab, with_matches_and_classes=True)
        case told.Confirmed(ConfirmRemoving() as asked):
            with jobs.starting(state, NoticeKind.DELETION, tab):
                deleting.remove_match(state, asked.standing.save, tab)

        # The buttons below are disabled while a job runs.
        case _ if jobs.progress(state, tab):
            pass
        case on.Clicked(Action.EXPORT | Action.EXPORT_CSV as action):
            with jobs.starting(state, NoticeKind.EXPORT, tab):
                tab.tasks.start(
                    exporting.export, BackupFile if action == Action.EXPORT else CsvFile
                )
        case on.Clicked(Action.EXPORT_SET_ASIDE):
            with jobs.starting(state, NoticeKind.EXPORT, tab):
                exporting.export_set_aside(tab)
        case on.Clicked(Action.CLEAR):
            tab.dialogs.open(ConfirmClearing(history))
        case on.Clicked(Action.REMOVE, seed) if standing := matches.find(history, seed):
            tab.dialogs.open(ConfirmRemoving(standing))
