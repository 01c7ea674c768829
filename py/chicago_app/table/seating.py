"""Who sits at this table, the bot or a friend, and what they are called."""

from collections.abc import Sequence
from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.record import Kind, seats_for
from chicago_app.storage import last_names, saves
from chicago_app.tab import Tab
from chicago_app.table import games, play
from chicago_app.table.phases import Table
from chicago_app.table.state import TableState
from chicago_app.ui.name_form import NameForm
from chicago_app.ui.phrases import explain


def choose_opponent(state: TableState, kind: Kind, tab: Tab) -> None:
    games.catch_up(state, tab)
    if _may_change_seats(state.table):
        friend = kind is Kind.PERSON
        _seat(state, last_names.read(tab.storage, friend=friend), tab, friend=friend)


def ask_names(state: TableState, tab: Tab) -> None:
    position = state.table.position
    names = last_names.read(tab.storage, friend=position.with_friend)
    state.names_form = NameForm(position.seats[1].kind, names)


def give_names(state: TableState, form: NameForm, fields: dict[str, str], tab: Tab) -> None:
    try:
        names = form.typed_names(fields)
    except InputError as error:
        form.problem = explain(error)
        return
    games.catch_up(state, tab)
    if not _may_change_seats(state.table):
        form.refuse_in_mid_game()
        return
    friend = form.opponent is Kind.PERSON
    last_names.write(tab.storage, names, friend=friend)
    _seat(state, names, tab, friend=friend)
    state.names_form = None


def _may_change_seats(table: Table) -> bool:
    return not (table.record.rolled or saves.is_in_series(table.record) or table.replay)


def _seat(state: TableState, names: Sequence[str], tab: Tab, *, friend: bool) -> None:
    record = replace(state.table.record, seats=seats_for(friend=friend, names=names))
    play.save_unless_overtaken(record, tab.storage)
    play.put_on_table(state, record, tab)
