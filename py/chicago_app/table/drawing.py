"""Which parts of the table the page is sent."""

from chicago_app.tab import Tab
from chicago_app.table.phases import Phase
from chicago_app.table.state import TableState
from chicago_app.table.view import layout


def draw(state: TableState, tab: Tab) -> None:
    """Those that have changed. Until the next game has its seed, the last stays in view."""
    old, new, address = state.drawn, state.table, tab.world.address
    state.drawn = new
    if not tab.screen.is_stale and (new == old or new.phase is Phase.OPENING):
        return
    if tab.screen.is_stale or old.phase is Phase.OPENING:
        tab.screen.draw(layout.whole(new, address))
        return
    if layout.frame(new) != layout.frame(old):
        tab.screen.draw(layout.frame(new), with_children=False)
    drawn = layout.parts(old, address)
    for part in layout.parts(new, address):
        if part not in drawn:
            tab.screen.draw(part)
