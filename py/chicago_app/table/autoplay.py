"""A replay plays by itself, while it can be seen and nobody has paused it."""

from dataclasses import replace

from chicago_app.effects import NO_TICKET, HoldDice, SendLater
from chicago_app.events import ReplayDue
from chicago_app.tab import Tab
from chicago_app.table import pace, play
from chicago_app.table.phases import Phase, Table
from chicago_app.table.state import TableState


def keep_going(state: TableState, tab: Tab) -> None:
    """Once each event is drawn: sets the clock for the next roll, or stops it."""
    if not _is_running(state.table, tab):
        state.replay_ticket = NO_TICKET
    elif state.replay_ticket == NO_TICKET:
        state.replay_ticket = tab.new_ticket()
        tab.do(SendLater(ReplayDue(state.replay_ticket), _time_to_read(state.table)))


def roll(state: TableState, tab: Tab) -> None:
    state.replay_ticket = NO_TICKET
    if _is_running(state.table, tab):
        tab.do(HoldDice(in_hand=True))
        play.roll(state, tab)


def set_paused(state: TableState, *, is_paused: bool) -> None:
    if replay := state.table.replay:
        state.table = replace(state.table, replay=replace(replay, is_paused=is_paused))


def _is_running(table: Table, tab: Tab) -> bool:
    if not table.replay or table.replay.is_paused or table.phase is not Phase.WAITING:
        return False
    return not (tab.screen.has_dialogs or tab.world.is_hidden)


def _time_to_read(table: Table) -> int:
    if table.record.rolled == 0:
        return pace.REPLAY_OPENING
    return pace.REPLAY_READING if table.position.is_gripping else pace.REPLAY_GAP
