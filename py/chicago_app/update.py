"""Handles one event.

Every feature sees the event, changes its own slice of the state, and ignores what is not its own.
It may tell the others a message, which they all see in the same way, and it may start a task. When
no message is left and no task can go on, whatever has changed is drawn.
"""

from dataclasses import dataclass, field

from chicago_app import events as on
from chicago_app import route
from chicago_app.classroom import update as classroom
from chicago_app.classroom.state import Board
from chicago_app.classroom.view import dialogs as classroom_view
from chicago_app.effects import Effect, Reload, Send
from chicago_app.fairness import update as fairness
from chicago_app.fairness import view as fairness_view
from chicago_app.history import update as history
from chicago_app.history.state import HistoryState
from chicago_app.history.view import dialogs as history_view
from chicago_app.match import update as match
from chicago_app.match import view as match_view
from chicago_app.match.state import MatchState
from chicago_app.messages import Message, RouteOpened
from chicago_app.odds import update as odds
from chicago_app.odds.state import OddsState
from chicago_app.odds.view import dialogs as odds_view
from chicago_app.storage import migrations
from chicago_app.storage import update as storage
from chicago_app.tab import Tab, TabState
from chicago_app.table import drawing
from chicago_app.table import update as table
from chicago_app.table.state import TableState
from chicago_app.table.view import dialogs as table_view
from chicago_app.ui import clipboard
from chicago_app.ui import update as screen
from chicago_app.world import World

ROLLS = (on.Thrown, on.BotRolls)

# For each type of dialog, the function that draws it.
DIALOG_VIEWS = {
    **table_view.VIEWS,
    **match_view.VIEWS,
    **history_view.VIEWS,
    **odds_view.VIEWS,
    **classroom_view.VIEWS,
    **fairness_view.VIEWS,
    **clipboard.VIEWS,
}


@dataclass
class State:
    """All that one tab knows. The page holds it between events, and it ends with the visit."""

    table: TableState = field(default_factory=TableState)
    match: MatchState = field(default_factory=MatchState)
    history: HistoryState = field(default_factory=HistoryState)
    odds: OddsState = field(default_factory=OddsState)
    tab: TabState = field(default_factory=TabState)
    # A newer version is stored, and a reload would show it.
    is_outdated: bool = False


def update(state: State, event: on.Event, world: World, tab: Tab) -> list[Effect]:
    tab.begin_call(world)
    # A roll runs no task, so that the dice never wait for one. Nor does the report of a lost call,
    # as a task may be what failed.
    is_lost_call = isinstance(event, on.CallLost)
    runs_tasks = not (isinstance(event, ROLLS) or is_lost_call)

    # First the tasks. A new worker starts them all again here, so that the event can cancel them.
    if isinstance(event, on.Replied) and tab.tasks.resume(event):
        screen.note_success(event, tab)
    _settle(state, tab, runs_tasks=runs_tasks)

    # Then the features, and whatever they start.
    if not isinstance(event, on.Replied):
        _handle(state, event, tab)
        _settle(state, tab, runs_tasks=runs_tasks)

    # Then what depends on how things now stand, such as whether a dialog is open.
    if not is_lost_call:
        storage.follow_up(tab)
        table.follow_up(state.table, tab)
        match.follow_up(state.match, tab)
        _settle(state, tab, runs_tasks=runs_tasks)

    tab.storage.withdraw_ended_notices()
    _draw(state, tab)
    if tab.tasks.has_due:
        tab.do(Send(on.TasksDue()))
    state.is_outdated |= isinstance(event, on.UpdateTookOver)
    if state.is_outdated and _reload_loses_nothing(state, tab):
        state.is_outdated = False
        tab.do(Reload())
    return tab.effects


def _handle(state: State, event: on.Event, tab: Tab) -> None:
    has_nothing_to_play = not (state.table.has_game or state.match.invitation)
    match event:
        case on.Navigated():
            migrations.run(tab.storage)
            tab.dialogs.close_all()
            tab.screen.forget_fragment()
            tab.tell(RouteOpened(route.read(tab.world.fragment)))
        # The event that would have brought a game was dropped, so a tap tries the address again.
        case on.Thrown() | on.Clicked() if has_nothing_to_play:
            table.take_back_tap(tab)
            tab.tell(RouteOpened(route.read(tab.world.fragment)))
        # This tap waited its turn, while an earlier one opened a dialog over its control.
        case on.Clicked(outside_dialog=True) if tab.dialogs:
            return
        case _:
            _offer(state, event, tab)
    screen.note_success(event, tab)


def _settle(state: State, tab: Tab, *, runs_tasks: bool) -> None:
    """Goes on until nothing is left to do: a message may start a task, which may tell another."""
    while tab.messages or (runs_tasks and tab.tasks.has_due):
        if tab.messages:
            _offer(state, tab.messages.popleft(), tab)
        else:
            tab.tasks.run_due()


def _offer(state: State, event: on.Event | Message, tab: Tab) -> None:
    screen.update(event, tab)
    storage.update(event, tab)
    clipboard.update(event, tab)
    table.update(state.table, event, tab)
    match.update(state.match, event, tab)
    history.update(state.history, event, tab)
    odds.update(state.odds, event, tab)
    classroom.update(event, tab)
    fairness.update(event, tab)


def _draw(state: State, tab: Tab) -> None:
    drawing.draw(state.table, tab)
    match.draw(state.match, tab)
    tab.screen.follow_in_address(route.write(_place(state, tab)), tab.world.fragment)
    tab.screen.finish({each.name: DIALOG_VIEWS[type(each)](each, tab) for each in tab.dialogs})


def _place(state: State, tab: Tab) -> route.Place:
    """Where a reload should lead: to a board, else to the game's link, else to the top dialog's."""
    if board := tab.dialogs.find(Board):
        return board.link
    of_game = state.match.invitation or tab.current.link
    links = [of_game, *reversed([dialog.place for dialog in tab.dialogs])]
    return next(filter(None, links), route.Home())


def _reload_loses_nothing(state: State, tab: Tab) -> bool:
    # A task is running for as long as anything waits to be stored.
    is_reading = bool(tab.dialogs) or tab.world.has_dialog
    is_busy = is_reading or not tab.tasks.is_idle or tab.world.more_events
    return state.table.is_before_first_roll and not is_busy and not state.odds.has_results
