"""Moving on from the game on the table: to the next one, to a series, or to a replay."""

from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import Record, Seats
from chicago_app.effects import ClearAnnouncements, Send
from chicago_app.events import ReplayBegun, SeriesBegun
from chicago_app.game import Replay
from chicago_app.kinds import PupilGame, SeriesGame, kind_of
from chicago_app.messages import NextPupilWanted, SeriesChosen
from chicago_app.storage import outbox, saves
from chicago_app.tab import Tab
from chicago_app.table import autoplay, own_game, play
from chicago_app.table.state import ConfirmLeaving, TableState
from chicago_app.ui.notices import NoticeKind


def ask_for(state: TableState, tab: Tab, *, in_mid_roll: bool) -> None:
    """The button in the menu, which can be tapped at any point of a game."""
    table, has_ended = state.table, state.table.position.ending is not None
    if table.replay:
        start(state, tab)
    elif has_ended and in_mid_roll:
        # Those dice ended the game, and its ending comes first.
        return
    elif not has_ended and table.kind.is_series:
        # The friend, or the board, has every game of the series, so none can be skipped.
        return
    elif not has_ended and table.record.rolled:
        tab.dialogs.open(ConfirmLeaving())
    else:
        start(state, tab)


def start(state: TableState, tab: Tab, seats: Seats | None = None) -> None:
    """The game goes to the history, finished or not. A replay leads back to what it interrupted.

    The player's own next game is for the same two, unless other `seats` are given.
    """
    last = state.table.record
    if isinstance(kind := state.table.kind, PupilGame) and kind.is_last:
        tab.tell(NextPupilWanted())
        return
    tab.screen.show_table()
    if replay := state.table.replay:
        if replay.back_to and (save := saves.read(tab.storage, kind_of(replay.back_to).save_key)):
            tab.tell(SeriesChosen(save))
            return
        saved = saves.read(tab.storage)
        if not (saved and saves.is_finished(saved)):
            own_game.resume(state, tab)
            return
        last = saved
    outbox.add(tab, last)
    tab.notices.withdraw(NoticeKind.LINK)
    if not isinstance(game := kind_of(last), SeriesGame):
        own_game.begin_after(replace(last, seats=seats or last.seats), state, tab)
        return
    try:
        tab.tell(SeriesChosen(game.next_game(tab.world.timestamp)))
    except InputError as error:
        own_game.show_instead(state, error, tab)


def sit_down(state: TableState, game: SeriesGame, tab: Tab) -> None:
    """At this game of a match or a pupil, or where its save is if that is further on."""
    save = saves.furthest(tab.storage, game)
    saves.write(tab.storage, save)
    tab.notices.withdraw(NoticeKind.LINK)
    tab.do(ClearAnnouncements(), Send(SeriesBegun()))
    play.put_on_table(state, save, tab)
    tab.screen.show_table()


def replay_past_game(state: TableState, record: Record, tab: Tab) -> None:
    table = state.table
    if table.replay:
        back_to = table.replay.back_to
    else:
        back_to = table.record if table.kind.is_series else None
    as_played = Replay(stops_after=record.rolled, back_to=back_to)
    begin_replay(state, replace(record, rolled=0, match=None), as_played, tab)


def begin_replay(state: TableState, record: Record, how: Replay, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    tab.do(ClearAnnouncements(), Send(ReplayBegun()))
    autoplay.stop_clock(tab)
    play.put_on_table(state, record, tab, how)
    tab.screen.show_table()
