"""What each event does at the table."""

from dataclasses import replace

from chicago.formats.record import Kind
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.effects import HoldDice, Hush, Say, Send
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.table import autoplay, games, phases, play, seating
from chicago_app.table.phases import Phase
from chicago_app.table.state import LEAVING_DIALOG, Action, TableState
from chicago_app.table.view import announcements
from chicago_app.ui import dialogs
from chicago_app.ui.controls import Opens
from chicago_app.ui.name_form import NAMES_DIALOG
from chicago_app.ui.notices import NoticeKind


def update(state: TableState, event: on.Event | told.Message, tab: Tab) -> None:
    table = state.table
    match table.phase, event:
        # Which game is on the table
        case _, on.Navigated():
            games.follow_address(state, tab)
        case _, on.SeedDrawn(seed, games.SEED_PURPOSE):
            games.begin(state, seed, tab)
        case _, told.GameChosen(record):
            play.put_on_table(state, record, tab)
        case _, told.SideAsked():
            state.table = phases.awaiting_game(table)
        case _, told.OwnGameWanted():
            games.show_own_game(state, tab)
        case _, told.ReplayChosen(record):
            games.replay_past_game(state, record, tab)
        case _, told.SaveChanged() | on.FellBehind() | on.Returned():
            games.catch_up(state, tab)
        # A second window in plain sight waits for focus, or it would show a roll still in the air.
        case _, on.OtherTabWrote(hidden, focused) if hidden or focused:
            games.catch_up(state, tab)
        case _, told.HistoryCleared():
            games.forget_finished_game(state, tab)
        case _, on.Clicked(Opens.LEAVE) if saves.is_in_series(table.record) or not state.has_game:
            games.leave_series(state, tab)
        case _, on.Clicked(Action.NEW_GAME, in_mid_roll=in_mid_roll):
            games.ask_for_new_game(state, tab, in_mid_roll=in_mid_roll)
        case _, on.Clicked(dialogs.Action.CONFIRM, question) if question == LEAVING_DIALOG:
            games.confirm_leaving(state, tab)
        case Phase.OVER, on.Clicked(Action.NEXT):
            games.next_game(state, tab)

        # Rolling
        case _, on.Thrown() if tab.world.has_dialog:
            _refuse_throw(tab)
        case Phase.WAITING, on.Thrown(seat) if seat == table.position.game.seat:
            autoplay.set_paused(state, is_paused=True)
            play.roll(state, tab)
        case _, on.Thrown():
            _refuse_throw(tab)
        case Phase.ROLLING, on.BotRolls():
            play.roll(state, tab)
        case _, on.ReplayDue(ticket) if ticket == state.replay_ticket:
            autoplay.roll(state, tab)
        case _, on.Clicked(Action.PAUSE, is_paused):
            autoplay.set_paused(state, is_paused=bool(int(is_paused)))

        # The ending
        case Phase.JUST_OVER, on.EndingSeen(ticket) if ticket == state.ending_ticket:
            state.table = phases.at_rest(table)
        case _, told.ScoreCounted(games_won, new_stamps):
            state.table = replace(table, games_won=games_won, new_stamps=new_stamps)
        case _, on.Copied(source) if not tab.screen.has_dialogs:
            state.table = replace(table, just_copied=source)
            tab.do(Say(announcements.result_copied()))
        case _, on.CopiedFaded():
            state.table = replace(table, just_copied="")

        # Who sits here
        case _, on.Clicked(Action.FRIEND, kind):
            seating.choose_opponent(state, Kind(kind), tab)
        case _, on.Clicked(Opens.NAMES) if not table.record.match:
            seating.ask_names(state, tab)
        case _, on.Submitted(Opens.NAMES, fields) if state.names_form:
            seating.give_names(state, state.names_form, fields, tab)

        # In calls of their own, as nothing is heard from behind a dialog that is only now closing.
        case _, on.ReplayBegun():
            tab.do(Say(announcements.replay_begun()))
        case _, on.SeriesBegun():
            state.owes_announcement = tab.screen.has_dialogs
            if saves.is_in_series(table.record) and not state.owes_announcement:
                tab.do(Say(announcements.series_begun(table.position)))

        case _, on.DialogClosed(name) if name == NAMES_DIALOG:
            state.names_form = None
        case _, on.DialogClosed(name) if name == LEAVING_DIALOG:
            state.is_asking_to_leave = False
            tab.screen.show_table()
        case _, on.LanguageChanged():
            tab.do(Hush())
            if saved := saves.read(tab.storage):
                play.write_preview(saved, tab.storage)
        case _, on.CallLost():
            _recover(state, tab)
    if state.owes_announcement and isinstance(event, on.DialogClosed):
        tab.do(Send(on.SeriesBegun()))


def open_again(state: TableState, tab: Tab) -> None:
    """For a tap on a table with no game, as the event that would have brought one was dropped."""
    tab.notices.withdraw(NoticeKind.LOST_CALL)
    _refuse_throw(tab)
    games.follow_address(state, tab)


def _refuse_throw(tab: Tab) -> None:
    """The tap was made on an older picture, and those dice are not due, or not in view."""
    tab.do(HoldDice(in_hand=False))
    tab.screen.is_stale = True


def _recover(state: TableState, tab: Tab) -> None:
    state.names_form, state.is_asking_to_leave = None, False
    autoplay.set_paused(state, is_paused=True)
    tab.do(HoldDice(in_hand=False))
    if state.table.phase in (Phase.ROLLING, Phase.JUST_OVER):
        state.table = phases.at_rest(state.table)
        play.finish_if_over(state.table, tab)
