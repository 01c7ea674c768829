"""Who plays the device's own game, the bot or a friend, and what they are called.

Both can be changed at any time. New names apply to the game on the table. Another opponent needs a
game that has not begun, so the player is asked before one is left unfinished.
"""

from dataclasses import replace

from chicago.formats.record import Kind, Seats, seats_for
from chicago_app.storage import last_names
from chicago_app.tab import Tab
from chicago_app.table import next_game, play
from chicago_app.table.catching_up import catch_up
from chicago_app.table.state import ConfirmLeaving, Names, TableState
from chicago_app.ui.name_form import NameForm


def choose_opponent(state: TableState, kind: Kind, tab: Tab) -> None:
    friend = kind is Kind.PERSON
    _seat(state, seats_for(friend=friend, names=last_names.read(tab.storage, friend=friend)), tab)


def ask_names(state: TableState, tab: Tab) -> None:
    position = state.table.position
    names = last_names.read(tab.storage, friend=position.with_friend)
    tab.dialogs.open(Names(NameForm(position.seats[1].kind, names)))


def give_names(state: TableState, form: NameForm, fields: dict[str, str], tab: Tab) -> None:
    if (names := form.typed_names(fields)) is None:
        return
    friend = form.opponent is Kind.PERSON
    last_names.write(tab.storage, names, friend=friend)
    tab.dialogs.close(Names)
    _seat(state, seats_for(friend=friend, names=names), tab)


def _seat(state: TableState, seats: Seats, tab: Tab) -> None:
    catch_up(state, tab)
    record = state.table.record
    if not state.shows_own_game or seats == record.seats:
        return
    is_same_kind = seats[1].kind is record.seats[1].kind
    # Two friends are known by their names, so a finished game stays with those who played it.
    if state.table.position.ending and not (is_same_kind and seats[1].kind is Kind.BOT):
        next_game.start(state, tab, seats)
    elif record.rolled and not is_same_kind:
        tab.dialogs.open(ConfirmLeaving(seats))
    else:
        record = replace(record, seats=seats)
        play.save_unless_overtaken(record, tab)
        play.put_on_table(state, record, tab)
        tab.screen.show_table()
