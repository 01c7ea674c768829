"""What each event does to the history."""

import binascii

from chicago_app import events as on
from chicago_app.effects import NO_TICKET, WRITTEN_FILE, Focus, ReadFile
from chicago_app.game import CurrentGame
from chicago_app.history import importing, jobs, listing, matches
from chicago_app.history.state import (
    CLEARING_DIALOG,
    DIALOG,
    PAIRS_IN_A_PAGE,
    REMOVING_DIALOG,
    Action,
    Exporting,
    HistoryState,
    Importing,
    Overview,
    Pair,
    Removing,
)
from chicago_app.messages import (
    CheckChosen,
    FileTextWanted,
    GameEnded,
    Message,
    RenamingChosen,
    ReplayChosen,
    SaveChanged,
    SeriesChosen,
)
from chicago_app.storage.backup_file import BackupFile
from chicago_app.tab import Tab
from chicago_app.ui import dialogs
from chicago_app.ui.controls import Opens


def update(state: HistoryState, event: on.Event | Message, current: CurrentGame, tab: Tab) -> None:
    match event:
        case on.Clicked(Opens.HISTORY) if not state.overview:
            address = tab.world.address if tab.world.is_framed else ""
            state.overview = Overview(Pair.of(current.record), tab.world.is_installed, address)
            jobs.recount(state)
        case GameEnded() | on.Returned() | on.Clicked(Action.RECOUNT):
            jobs.recount(state)
        case on.Clicked(Action.EXPORT | Action.EXPORT_CSV as action):
            jobs.ask(state, Exporting(as_csv=action == Action.EXPORT_CSV))
        case on.Clicked(Action.EXPORT_SET_ASIDE):
            jobs.export_set_aside(state, tab)
        case on.FilesChosen(Action.IMPORT, first, names, sizes):
            for number, (name, size) in enumerate(zip(names, sizes, strict=True), first):
                file = BackupFile(number, name, size, is_for_import=True)
                jobs.ask(state, Importing(file, is_one_of_many=len(names) > 1))
        case on.Clicked(dialogs.Action.CONFIRM, question) if question == CLEARING_DIALOG:
            _clear(state, with_matches=False)
        case on.Clicked(Action.CLEAR_ALL):
            _clear(state, with_matches=True)
        case on.Clicked(dialogs.Action.CONFIRM, question) if question == REMOVING_DIALOG:
            if state.asking_to_remove:
                jobs.ask(state, Removing(state.asking_to_remove.save))
            state.asking_to_remove = None
        case on.ArchiveWritten() | on.ArchiveRead() | on.ArchiveCleared() | on.FileRead() if (
            event.ticket == state.ticket != NO_TICKET
        ):
            jobs.go_on(state, event, current, tab)
        case on.DialogClosed(name) if name == DIALOG:
            state.overview, state.is_asking_to_clear = None, False
        case on.DialogClosed(name) if name == CLEARING_DIALOG:
            state.is_asking_to_clear = False
        case on.DialogClosed(name) if name == REMOVING_DIALOG:
            state.asking_to_remove = None
        case on.CallLost():
            state.overview, state.is_asking_to_clear, state.asking_to_remove = None, False, None
            state.jobs, state.ticket = [], NO_TICKET
        case _ if state.overview:
            _update_dialog(state, state.overview, event, tab)
    jobs.keep_going(state, current, tab)


def _clear(state: HistoryState, *, with_matches: bool) -> None:
    if state.is_asking_to_clear:
        jobs.clear(state, with_matches=with_matches)
    state.is_asking_to_clear = False


def _update_dialog(
    state: HistoryState, overview: Overview, event: on.Event | Message, tab: Tab
) -> None:
    match event:
        case on.Clicked(Action.PAIR, number) if int(number) < len(overview.pairs):
            overview.whose = overview.pairs[int(number)]
            jobs.recount(state)
        case on.Clicked(Action.MORE_PAIRS):
            overview.most_friends += PAIRS_IN_A_PAGE
            matches.relist(overview, tab.storage, longer=True)
            jobs.recount(state)
        case on.Clicked(Action.OLDER, listed) if int(listed) == len(overview.records):
            listing.show_older(overview, tab.screen)
            if listing.is_running_low(overview):
                overview.has_even_older = False
                jobs.recount(state)
        case on.Clicked(Action.REPLAY, seed) if record := listing.find(overview, seed):
            state.overview = None
            tab.tell(ReplayChosen(record))
        case on.Clicked(Opens.CHECK, seed) if record := listing.find(overview, seed):
            tab.tell(CheckChosen(record))
        case on.Clicked(Action.RIVAL, seed) if standing := matches.find(overview, seed):
            state.overview = None
            tab.tell(SeriesChosen(standing.save))
        case on.Clicked(Action.RENAME, seed) if standing := matches.find(overview, seed):
            tab.tell(RenamingChosen(standing.save))
        case on.Clicked(Action.REMOVE, seed) if standing := matches.find(overview, seed):
            state.asking_to_remove = standing
        case on.Clicked(Action.MORE_MATCHES, listed) if int(listed) == len(overview.matches):
            matches.relist(overview, tab.storage, longer=True)
            tab.screen.after_drawing(Focus(f".rivals li:nth-child({listed}) + li", scroll=True))
            jobs.recount(state)
        case SaveChanged():
            jobs.recount(state)
        # A page cannot know whether a download happened, so the file can be had as text too.
        case on.Clicked(Action.EXPORT_TEXT) if size := overview.outcome.bytes_to_copy:
            tab.do(ReadFile(NO_TICKET, WRITTEN_FILE, 0, size))
        case on.FileRead(ticket, base64, failure=None) if ticket == NO_TICKET:
            tab.tell(FileTextWanted(binascii.a2b_base64(base64).decode("utf-8-sig")))
        case on.Clicked(Action.FORGET_IMPORT):
            importing.forget_cut_short(overview, tab.storage)
        case on.Clicked(Action.CLEAR):
            state.is_asking_to_clear = True
