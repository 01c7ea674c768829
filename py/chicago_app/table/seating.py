"""Who sits at this table, the bot or a friend, and what they are called."""

from collections.abc import Sequence
from dataclasses import replace

from chicago.formats.record import Kind, seats_for
from chicago_app.storage import last_names
from chicago_app.tab import Tab
from chicago_app.table import play
from chicago_app.table.catching_up import catch_up
from chicago_app.table.phases import Table
from chicago_app.table.state import Names, TableState
from chicago_app.ui.name_form import NameForm


def choose_opponent(state: TableState, kind: Kind, tab: Tab) -> None:
    catch_up(state, tab)
    if _may_change_seats(state.table):
        friend = kind is Kind.PERSON
        _seat(state, last_names.read(tab.storage, friend=friend), tab, friend=friend)


def ask_names(state: TableState, tab: Tab) -> None:
    position = state.table.position
    names = last_names.read(tab.storage, friend=position.with_friend)
    tab.dialogs.open(Names(NameForm(position.seats[1].kind, names)))


def give_names(state: TableState, form: NameForm, fields: dict[str, str], tab: Tab) -> None:
    if (names := form.typed_names(fields)) is None:
        return
    catch_up(state, tab)
    if not _may_change_seats(state.table):
        form.refuse_in_mid_game()
        return
    friend = form.opponent is Kind.PERSON
    last_names.write(tab.storage, names, friend=friend)
    _seat(state, names, tab, friend=friend)
    tab.dialogs.close(Names)


def _may_change_seats(table: Table) -> bool:
    return not (table.record.rolled or table.kind.is_series or table.replay)


def _seat(state: TableState, names: Sequence[str], tab: Tab, *, friend: bool) -> None:
    record = replace(state.table.record, seats=seats_for(friend=friend, names=names))
    play.save_unless_overtaken(record, tab)
    play.put_on_table(state, record, tab)
