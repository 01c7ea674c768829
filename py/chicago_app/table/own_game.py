"""The player's own game: going back to it, and beginning a new one."""

from chicago.errors import InputError
from chicago.formats.record import Record, new_record, seats_for
from chicago_app.effects import ClearAnnouncements
from chicago_app.requests import DrawSeed
from chicago_app.storage import last_names, outbox, saves
from chicago_app.tab import Tab
from chicago_app.table import phases, play
from chicago_app.table.state import TableState
from chicago_app.ui import problems
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import phrase


def show(state: TableState, tab: Tab) -> None:
    if not (state.has_game and state.shows_own_game):
        resume(state, tab)


def resume(state: TableState, tab: Tab) -> None:
    saved = saves.read(tab.storage)
    if saved is None:
        begin_after(None, state, tab)
        return
    # Written back for its padding and its preview, which another version may not have left.
    play.save(saved, tab.storage)
    tab.do(ClearAnnouncements())
    play.put_on_table(state, saved, tab)


def go_back(state: TableState, tab: Tab) -> None:
    """From a match or a class."""
    tab.screen.set_fragment("")
    resume(state, tab)
    tab.screen.show_table()


def show_instead(state: TableState, error: InputError, tab: Tab) -> None:
    """In place of a game that cannot be opened."""
    reason, detail = problems.with_a_link(error)
    said = phrase("{reason} Here is your own game instead.", reason=reason)
    tab.notices.show(NoticeKind.LINK, said, detail)
    tab.screen.set_fragment("")
    resume(state, tab)


def begin_after(last: Record | None, state: TableState, tab: Tab) -> None:
    state.table = phases.awaiting_game(state.table)
    tab.tasks.start(replace_save, state, last)


async def replace_save(tab: Tab, state: TableState, last: Record | None) -> None:
    """Saves a new game with the `last` one's seats. It goes on the table unless another kind is."""
    seed = await DrawSeed()
    saved = saves.read(tab.storage)
    if saved and not (last and saved.seed == last.seed):
        # Another tab has begun a game, which must not be written over.
        record = saved
    else:
        if saved and last and saved.rolled > last.rolled:
            outbox.add(tab, saved)
        seats = last.seats if last else seats_for(friend=False, names=[last_names.own(tab.storage)])
        record = new_record(seed, tab.world.timestamp, seats)
        play.save(record, tab.storage)
    if not state.has_game or state.shows_own_game:
        tab.do(ClearAnnouncements())
        play.put_on_table(state, record, tab)
