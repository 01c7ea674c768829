"""One event: each feature updates its own slice of the state, and then what changed is drawn."""

from dataclasses import dataclass, field

from chicago_app import events as on
from chicago_app.classroom import update as classroom
from chicago_app.classroom.state import ClassroomState
from chicago_app.classroom.view import dialogs as classroom_view
from chicago_app.effects import Effect, Reload
from chicago_app.fairness import update as fairness
from chicago_app.fairness import view as fairness_view
from chicago_app.fairness.state import FairnessState
from chicago_app.history import update as history
from chicago_app.history.state import HistoryState
from chicago_app.history.view import dialogs as history_view
from chicago_app.match import update as match
from chicago_app.match import view as match_view
from chicago_app.match.state import MatchState
from chicago_app.messages import Message
from chicago_app.odds import update as odds
from chicago_app.odds.state import OddsState
from chicago_app.odds.view import dialogs as odds_view
from chicago_app.storage import outbox
from chicago_app.storage import update as storage
from chicago_app.tab import Tab, TabState
from chicago_app.table import autoplay, drawing
from chicago_app.table import update as table
from chicago_app.table.state import TableState
from chicago_app.table.view import dialogs as table_view
from chicago_app.ui import clipboard
from chicago_app.ui import update as notices
from chicago_app.ui.clipboard import ClipboardState
from chicago_app.world import World


@dataclass
class State:
    """All that one tab knows. The page holds it between events, and it ends with the visit."""

    table: TableState = field(default_factory=TableState)
    match: MatchState = field(default_factory=MatchState)
    history: HistoryState = field(default_factory=HistoryState)
    odds: OddsState = field(default_factory=OddsState)
    classroom: ClassroomState = field(default_factory=ClassroomState)
    fairness: FairnessState = field(default_factory=FairnessState)
    clipboard: ClipboardState = field(default_factory=ClipboardState)
    tab: TabState = field(default_factory=TabState)
    # A newer version is stored, and a reload would show it.
    is_outdated: bool = False


def update(state: State, event: on.Event, world: World) -> list[Effect]:
    tab = Tab(state.tab, world)
    is_stranded = not (state.table.has_game or state.match.invitation)
    if is_stranded and isinstance(event, on.Thrown | on.Clicked):
        table.open_again(state.table, tab)
    elif not _was_overtaken(event, tab):
        _route(state, event, tab)
    while tab.messages:
        _route(state, tab.messages.popleft(), tab)
    tab.storage.withdraw_ended_notices()
    _draw(state, tab)
    autoplay.keep_going(state.table, tab)
    state.is_outdated |= isinstance(event, on.UpdateTookOver)
    if state.is_outdated and _reload_loses_nothing(state, tab):
        state.is_outdated = False
        tab.do(Reload())
    return tab.effects


def _was_overtaken(event: on.Event, tab: Tab) -> bool:
    """A tap that waited its turn, while an earlier one opened a dialog over its control."""
    return isinstance(event, on.Clicked) and event.outside_dialog and tab.screen.has_dialogs


def _route(state: State, event: on.Event | Message, tab: Tab) -> None:
    """Each takes what it knows, and passes over the rest."""
    notices.update(tab.notices, event, tab.screen)
    storage.update(tab.storage, event)
    clipboard.update(state.clipboard, event, tab.screen)
    table.update(state.table, event, tab)
    current = state.table.current
    match.update(state.match, event, current, tab)
    history.update(state.history, event, current, tab)
    odds.update(state.odds, event, current, tab)
    classroom.update(state.classroom, event, current, tab)
    fairness.update(state.fairness, event, current, tab)


def _draw(state: State, tab: Tab) -> None:
    drawing.draw(state.table, tab)
    match.draw(state.match, tab)
    tab.screen.follow_in_address(_fragment(state), tab.world.fragment)
    just_copied = state.clipboard.just_copied
    tab.screen.finish(
        *table_view.dialogs(state.table),
        *match_view.dialogs(state.match, tab.world.address, just_copied),
        *history_view.dialogs(state.history),
        *odds_view.dialogs(state.odds),
        *classroom_view.dialogs(state.classroom, tab.world.address, just_copied),
        *fairness_view.dialogs(state.fairness, just_copied),
        *clipboard.dialogs(state.clipboard),
    )


def _fragment(state: State) -> str:
    """A board comes first, and a game that has a link comes before the Odds page."""
    record, _game, replay = state.table.current
    of_game = replay.fragment if replay else match.fragment(record)
    return classroom.fragment(state.classroom, record) or of_game or odds.fragment(state.odds)


def _reload_loses_nothing(state: State, tab: Tab) -> bool:
    is_busy = tab.screen.has_dialogs or state.history.jobs or tab.world.more_events
    has_unsaved = state.odds.has_results or outbox.has_unsaved_games(tab.storage)
    return state.table.is_before_first_roll and not is_busy and not has_unsaved
