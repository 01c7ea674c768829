"""A replay plays by itself, while it can be seen and nobody has paused it."""

from dataclasses import replace

from chicago_app.effects import HoldDice
from chicago_app.requests import Sleep
from chicago_app.tab import Tab
from chicago_app.table import pace, play
from chicago_app.table.phases import Phase, Table
from chicago_app.table.state import TableState


def set_clock(state: TableState, tab: Tab) -> None:
    """After each event: starts the wait for the next roll, or stops it."""
    if not _is_running(state.table, tab):
        stop_clock(tab)
    elif not tab.tasks.has(_roll_when_due):
        tab.tasks.start(_roll_when_due, state)


def stop_clock(tab: Tab) -> None:
    tab.tasks.cancel(_roll_when_due)


async def _roll_when_due(tab: Tab, state: TableState) -> None:
    await Sleep(_time_to_read(state.table))
    # Only the page knows when the rules or a menu is open. The clock starts again meanwhile.
    if _is_running(state.table, tab) and not tab.world.has_dialog:
        tab.do(HoldDice(in_hand=True))
        play.roll(state, tab)


def set_paused(state: TableState, *, is_paused: bool) -> None:
    if replay := state.table.replay:
        state.table = replace(state.table, replay=replace(replay, is_paused=is_paused))


def _is_running(table: Table, tab: Tab) -> bool:
    if not table.replay or table.replay.is_paused or table.phase is not Phase.WAITING:
        return False
    return not (tab.dialogs or tab.world.is_hidden)


def _time_to_read(table: Table) -> int:
    if table.record.rolled == 0:
        return pace.REPLAY_OPENING
    return pace.REPLAY_READING if table.position.is_gripping else pace.REPLAY_GAP
