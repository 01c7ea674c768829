"""Which game is on the table: the player's own, the next, another tab's, a series' or a replay."""

import re
from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.class_link import ClassLink, read_class_link, write_class_link
from chicago.formats.invitation import Invitation, read_invitation, write_invitation
from chicago.formats.link import read_link
from chicago.formats.record import Record, new_record
from chicago.match import position_of
from chicago_app.effects import DrawSeed, Hush, Send
from chicago_app.events import ReplayBegun
from chicago_app.game import NO_GAME, Replay
from chicago_app.messages import ClassOpened, InvitationOpened, SeriesChosen
from chicago_app.storage import outbox, saves
from chicago_app.tab import Tab
from chicago_app.table import phases, play
from chicago_app.table.phases import Phase, Table
from chicago_app.table.position import position_in
from chicago_app.table.state import TableState
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain, phrase

SEED_PURPOSE = "game"

# A fragment that names a game. It is loose, so that a link that was cut short is still reported.
# The bridge uses it too, to hold back the table, so it must suit JavaScript.
GAME_LINK = re.compile(
    r"(?:[#&]|%(?:25)*23)(replay|match|class)(?:=|%(?:25)*3d|$)([0-9a-f]{32})?", re.IGNORECASE
)


def follow_address(state: TableState, tab: Tab) -> None:
    fragment = tab.world.fragment
    if not (link := GAME_LINK.search(fragment)):
        show_own_game(state, tab)
        return
    try:
        if link[1].lower() == "match":
            tab.tell(InvitationOpened(read_invitation(fragment)))
        elif link[1].lower() == "class" and (class_link := read_class_link(fragment)):
            tab.tell(ClassOpened(class_link))
        else:
            _replay(state, read_link(fragment), Replay(fragment=fragment), tab)
    except InputError as error:
        _turn_back(state, error, tab)


def show_own_game(state: TableState, tab: Tab) -> None:
    if not (state.has_game and _is_own(state.table)):
        _resume(state, tab)


def leave_series(state: TableState, tab: Tab) -> None:
    tab.screen.set_fragment("")
    _resume(state, tab)
    tab.screen.show_table()


def replay_past_game(state: TableState, record: Record, tab: Tab) -> None:
    replay, last = state.table.replay, state.table.record
    back_to, fragment = (replay.back_to, replay.fragment) if replay and replay.back_to else ("", "")
    if pupil := last.pupil:
        back_to, fragment = (
            saves.key_of(last),
            write_class_link(ClassLink(pupil.code, pupil.number)),
        )
    elif last.match:
        # With no names, which may be changed before the match is back on the table.
        back_to, fragment = saves.key_of(last), write_invitation(Invitation(last.match.seed))
    as_played = Replay(stops_after=record.rolled, back_to=back_to, fragment=fragment)
    _replay(state, replace(record, rolled=0, match=None), as_played, tab)


def ask_for_new_game(state: TableState, tab: Tab, *, in_mid_roll: bool) -> None:
    record, has_ended = state.table.record, state.table.position.ending is not None
    if state.table.replay:
        next_game(state, tab)
    elif has_ended and in_mid_roll:
        # Those dice ended the game, and its ending comes first.
        return
    elif not has_ended and saves.is_in_series(record):
        # The friend, or the board, has every game of the series, so none can be skipped.
        return
    elif not has_ended and record.rolled:
        state.is_asking_to_leave = True
    else:
        next_game(state, tab)


def confirm_leaving(state: TableState, tab: Tab) -> None:
    if state.is_asking_to_leave and _is_own(state.table):
        next_game(state, tab)
    state.is_asking_to_leave = False


def next_game(state: TableState, tab: Tab) -> None:
    """The game goes to the history, finished or not. From a replay, goes back to the player's."""
    last = state.table.record
    tab.screen.show_table()
    if replay := state.table.replay:
        if replay.back_to and (save := saves.read(tab.storage, replay.back_to)):
            tab.tell(SeriesChosen(save))
            return
        saved = saves.read(tab.storage)
        if not (saved and position_in(saved).ending):
            _resume(state, tab)
            return
        last = saved
    outbox.add(tab.storage, last)
    tab.notices.withdraw(NoticeKind.LINK)
    if not saves.is_in_series(last):
        _open_next(state, last, tab)
        return
    try:
        tab.tell(SeriesChosen(saves.next_in_series(last, tab.world.timestamp)))
    except InputError as error:
        _turn_back(state, error, tab)


def forget_finished_game(state: TableState, tab: Tab) -> None:
    """It would enter the history again, so a cleared history takes it off the table."""
    saved = saves.read(tab.storage)
    is_finished = saved is not None and position_in(saved).ending is not None
    if is_finished and _is_removed(state.table.record, tab):
        tab.screen.set_fragment("")
        _open_next(state, saved, tab)
        return
    if saves.is_in_series(state.table.record):
        catch_up(state, tab)
    if is_finished:
        state.replacing = saved
        tab.do(DrawSeed(SEED_PURPOSE))


def begin(state: TableState, seed: str, tab: Tab) -> None:
    """The new game keeps the last one's seats."""
    last, saved = state.replacing, saves.read(tab.storage)
    state.replacing = None
    if saved and not (last and saved.seed == last.seed):
        # Another tab has begun a game, which must not be written over.
        record = saved
    else:
        if saved and last and saved.rolled > last.rolled:
            outbox.add(tab.storage, saved)
        record = new_record(seed, tab.world.timestamp, (last or NO_GAME).seats)
        play.save(record, tab.storage)
    if not state.has_game or _is_own(state.table):
        tab.do(Hush())
        play.put_on_table(state, record, tab)


def catch_up(state: TableState, tab: Tab) -> None:
    """Brings the table level with what another tab has saved, or the save level with the table."""
    if state.table.replay or state.table.phase in (Phase.OPENING, Phase.ROLLING):
        return
    ours = state.table.record
    if _is_removed(ours, tab):
        leave_series(state, tab)
        return
    theirs = saves.read(tab.storage, saves.key_of(ours))
    if theirs == ours:
        return
    is_displaced = theirs is not None and play.is_displaced(ours, theirs)
    if theirs is None or (not is_displaced and position_of(theirs) < position_of(ours)):
        if not play.save_unless_overtaken(ours, tab.storage):
            catch_up(state, tab)
        return
    if is_displaced and not state.table.position.ending:
        outbox.add(tab.storage, ours)
    play.put_on_table(state, theirs, tab)


def _is_own(table: Table) -> bool:
    return not (table.replay or saves.is_in_series(table.record))


def _is_removed(record: Record, tab: Tab) -> bool:
    return saves.is_in_series(record) and saves.key_of(record) not in tab.storage


def _resume(state: TableState, tab: Tab) -> None:
    saved = saves.read(tab.storage)
    if saved is None:
        _open_next(state, None, tab)
        return
    # Written back for its padding and its preview, which another version may not have left.
    play.save(saved, tab.storage)
    tab.do(Hush())
    play.put_on_table(state, saved, tab)


def _turn_back(state: TableState, error: InputError, tab: Tab) -> None:
    said = phrase("{reason} Here is your own game instead.", reason=explain(error))
    tab.notices.show(NoticeKind.LINK, said)
    tab.screen.set_fragment("")
    _resume(state, tab)


def _open_next(state: TableState, last: Record | None, tab: Tab) -> None:
    state.replacing = last
    state.table = phases.awaiting_game(state.table)
    tab.do(DrawSeed(SEED_PURPOSE))


def _replay(state: TableState, record: Record, replay: Replay, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    tab.do(Hush(), Send(ReplayBegun()))
    play.put_on_table(state, record, tab, replay)
    tab.screen.show_table()
