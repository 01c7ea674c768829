"""A change of a match's names or side, which may come at any time."""

from collections.abc import Sequence
from dataclasses import replace

from chicago import sides
from chicago.formats.record import Kind, Record, given_names, seats_for
from chicago.match import seats_apart
from chicago_app.kinds import as_match
from chicago_app.match.state import MatchForm
from chicago_app.messages import SaveChanged
from chicago_app.storage import last_names, outbox, saves
from chicago_app.tab import Tab


def turned(known: Record, side: int, tab: Tab) -> Record:
    """The match's save as it is for a player on this side."""
    save = saves.furthest(tab.storage, as_match(known))
    seen = sides.turned(save, side)
    # A name that came from this device, and not from a link, is its player's on either side.
    if given_names(save.seats) == (last_names.own(tab.storage), ""):
        seen = replace(seen, seats=save.seats)
    # A change of side completes the round, which may end the game.
    if saves.is_under_way(save) and saves.is_finished(seen):
        outbox.add(tab, seen)
    return seen


def store(save: Record, tab: Tab) -> None:
    saves.write(tab.storage, save)
    tab.tell(SaveChanged())


def submit(
    form: MatchForm, fields: dict[str, str], tab: Tab, side: int | None = None
) -> Record | None:
    """Saves the names, and any side that was chosen. If they are refused, the form says why."""
    if (typed := form.names.typed_names(fields)) is None:
        return None
    if side is None:
        save = saves.furthest(tab.storage, as_match(form.save))
    else:
        save = turned(form.save, side, tab)
    save = _with_changes(save, form.names.names, typed)
    if typed[0] != form.names.names[0]:
        _rename_the_player(typed[0], tab)
    store(save, tab)
    return save


def _rename_the_player(name: str, tab: Tab) -> None:
    """The player has one name, so their own game against the bot gets it too."""
    last_names.write(tab.storage, [name], friend=False)
    if (own := saves.read(tab.storage)) and own.seats[1].kind is Kind.BOT:
        saves.write(tab.storage, replace(own, seats=seats_for(friend=False, names=[name])))


def _with_changes(save: Record, shown: Sequence[str], typed: Sequence[str]) -> Record:
    """Only the names that were edited are changed. The others may just have changed places."""
    each = zip(shown, typed, given_names(save.seats), strict=True)
    names = [stored if new == old else new for old, new, stored in each]
    return replace(save, seats=seats_apart(names))
