"""Keeps the table in step with its save, which another tab, an import or a deletion may change."""

from chicago.match import position_of
from chicago_app.storage import outbox, saves
from chicago_app.tab import Tab
from chicago_app.table import own_game, play
from chicago_app.table.phases import Phase, Table
from chicago_app.table.state import TableState


def catch_up(state: TableState, tab: Tab) -> None:
    """Whichever of the table and the save is behind is brought up to the other."""
    table, ours = state.table, state.table.record
    if table.replay or table.phase in (Phase.OPENING, Phase.ROLLING):
        return
    if _is_removed(table, tab):
        own_game.go_back(state, tab)
        return
    theirs = saves.read(tab.storage, table.kind.save_key)
    if theirs == ours:
        return
    is_displaced = theirs is not None and play.is_displaced(ours, theirs)
    # A pupil may start a game again, so their save wins even if it is behind.
    may_be_behind = not (is_displaced or ours.pupil)
    if theirs is None or (may_be_behind and position_of(theirs) < position_of(ours)):
        # A match's save may have another side or other names, which then win.
        if not play.save_unless_overtaken(ours, tab):
            play.put_on_table(state, saves.read(tab.storage, table.kind.save_key) or ours, tab)
        return
    if is_displaced and not table.position.ending:
        outbox.add(tab, ours)
    play.put_on_table(state, theirs, tab)


def after_clearing(state: TableState, tab: Tab) -> None:
    """A finished game of the player's own is replaced, or it would enter the history again."""
    saved = saves.read(tab.storage)
    is_finished = saved is not None and saves.is_finished(saved)
    if is_finished and _is_removed(state.table, tab):
        tab.screen.set_fragment("")
        own_game.begin_after(saved, state, tab)
        return
    if state.table.kind.is_series:
        catch_up(state, tab)
    if is_finished:
        tab.tasks.start(own_game.replace_save, state, saved)


def _is_removed(table: Table, tab: Tab) -> bool:
    return table.kind.is_series and table.kind.save_key not in tab.storage
