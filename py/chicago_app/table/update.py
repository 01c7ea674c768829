"""What each event does at the table."""

from dataclasses import replace

from chicago.formats.class_link import ClassLink
from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.effects import ClearAnnouncements, HoldDice, Say, Send
from chicago_app.game import Replay
from chicago_app.kinds import SeriesGame, kind_of
from chicago_app.route import BadGameLink, ReplayLink, Route
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.table import (
    autoplay,
    catching_up,
    match_score,
    next_game,
    own_game,
    phases,
    play,
    seating,
)
from chicago_app.table.phases import Phase
from chicago_app.table.state import Action, ConfirmLeaving, Names, TableState
from chicago_app.table.view import announcements
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind


def update(state: TableState, event: on.Event | told.Message, tab: Tab) -> None:
    table = state.table
    if isinstance(event, on.Clicked | on.Thrown):
        tab.tasks.cancel(play.roll_once_in_sight)
    match table.phase, event:
        # Which game is on the table
        case _, told.RouteOpened(route):
            _follow(state, route, tab)
        case _, told.SeriesChosen(record) if isinstance(game := kind_of(record), SeriesGame):
            next_game.sit_down(state, game, tab)
        case _, told.SideAsked():
            state.table = phases.awaiting_game(table)
        case _, told.OwnGameWanted():
            own_game.show(state, tab)
        case _, told.ReplayChosen(record):
            next_game.replay_past_game(state, record, tab)
        case _, on.Clicked(Opens.LEAVE) if table.kind.is_series or not state.has_game:
            own_game.go_back(state, tab)
        case _, on.Clicked(Action.NEW_GAME, in_mid_roll=in_mid_roll) if state.has_game:
            next_game.ask_for(state, tab, in_mid_roll=in_mid_roll)
        case _, told.Confirmed(ConfirmLeaving(seats)) if state.shows_own_game:
            next_game.start(state, tab, seats)
        case _, on.DialogClosed(ConfirmLeaving.__name__):
            tab.screen.show_table()
        case Phase.OVER, on.Clicked(Action.NEXT):
            next_game.start(state, tab)
        case Phase.JUST_OVER, on.Clicked(Action.NEXT):
            tab.tasks.start(play.wait_for_a_pause, state)

        # Keeping in step with the save
        case _, told.SaveChanged() | on.FellBehind() | on.Returned():
            catching_up.catch_up(state, tab)
        # A second window in plain sight waits for focus, or it would show a roll still in the air.
        case _, on.OtherTabWrote(hidden, focused) if hidden or focused:
            catching_up.catch_up(state, tab)
        case _, told.HistoryCleared():
            catching_up.after_clearing(state, tab)

        # Rolling
        case Phase.WAITING, on.Thrown(seat) if seat == table.position.game.seat:
            _take_throw(state, tab)
        case _, on.Thrown():
            _refuse_throw(tab)
        case Phase.ROLLING, on.BotRolls():
            play.roll(state, tab)
        case _, on.Clicked(Action.PAUSE, is_paused):
            autoplay.set_paused(state, is_paused=bool(int(is_paused)))

        # The ending
        case _, told.ScoreCounted(games_won, new_stamps):
            state.table = replace(table, games_won=games_won, new_stamps=new_stamps)
        case _, on.Copied() if not tab.dialogs:
            state.table = replace(table, is_result_copied=True)
            tab.do(Say(announcements.result_copied()))
        case _, told.CopiedFaded():
            state.table = replace(table, is_result_copied=False)

        # Who sits here
        # If the dice that were in the air have ended the game, its ending comes first.
        case _, on.Clicked(Action.FRIEND, kind, in_mid_roll) if not (in_mid_roll and table.is_over):
            seating.choose_opponent(state, Kind(kind), tab)
        case _, on.Clicked(Opens.NAMES) if state.shows_own_game:
            seating.ask_names(state, tab)
        case _, on.Submitted(Opens.NAMES, fields) if names := tab.dialogs.find(Names):
            seating.give_names(state, names.form, fields, tab)

        # These two come in calls of their own, after any dialog has closed: a screen reader hears
        # nothing from behind one.
        case _, on.ReplayBegun():
            tab.do(Say(announcements.replay_begun()))
        case _, on.SeriesBegun() if isinstance(game := table.kind, SeriesGame):
            state.owes_announcement = not _can_announce(state, tab)
            if not state.owes_announcement:
                tab.do(Say(announcements.series_begun(table, game)))

        case _, on.LanguageChanged():
            tab.do(ClearAnnouncements())
            if saved := saves.read(tab.storage):
                play.write_preview(saved, tab.storage)
        case _, on.CallLost():
            _recover(state, tab)


def follow_up(state: TableState, tab: Tab) -> None:
    """After each event, once it is known which dialogs are open."""
    autoplay.set_clock(state, tab)
    match_score.see_to(state, tab)
    if state.owes_announcement and _can_announce(state, tab):
        state.owes_announcement = False
        tab.do(Send(on.SeriesBegun()))


def take_back_tap(tab: Tab) -> None:
    """For a tap on a table with no game, which then tries again to open one."""
    tab.notices.withdraw(NoticeKind.LOST_CALL)
    _refuse_throw(tab)


def _follow(state: TableState, route: Route, tab: Tab) -> None:
    match route:
        case ReplayLink(record):
            next_game.begin_replay(state, record, Replay(link=route), tab)
        case BadGameLink(error):
            own_game.show_instead(state, error, tab)
        case Invitation() | ClassLink():
            # The match or the class will say which game, if any, goes on the table.
            pass
        case _:
            own_game.show(state, tab)


def _can_announce(state: TableState, tab: Tab) -> bool:
    return not (tab.dialogs or match_score.is_missing(state.table))


def _take_throw(state: TableState, tab: Tab) -> None:
    if not tab.world.has_dialog:
        autoplay.set_paused(state, is_paused=True)
        play.roll(state, tab)
        return
    _refuse_throw(tab)
    if not tab.dialogs:
        tab.tasks.start(play.roll_once_in_sight, state)


def _refuse_throw(tab: Tab) -> None:
    """The tap was made on an older picture: those dice are not due, or are behind a dialog."""
    tab.do(HoldDice(in_hand=False))
    tab.screen.is_stale = True


def _recover(state: TableState, tab: Tab) -> None:
    autoplay.set_paused(state, is_paused=True)
    state.table = replace(state.table, is_result_copied=False)
    tab.do(HoldDice(in_hand=False))
    if state.table.phase in (Phase.ROLLING, Phase.JUST_OVER):
        state.table = phases.at_rest(state.table)
        play.finish_if_over(state.table, tab)
