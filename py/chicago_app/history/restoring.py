"""What an import does to the saves. It never takes a game back, nor replaces one under way."""

import json
from collections.abc import Sequence

from chicago.formats.record import Record
from chicago.match import MAX_GAMES, merged_and_named, position_of
from chicago_app.history.state import Importing
from chicago_app.messages import SaveChanged, SideDoubted
from chicago_app.storage import archive, outbox, saves
from chicago_app.tab import Tab
from chicago_app.ui.language import _


def restore(job: Importing, records: Sequence[Record], tab: Tab) -> None:
    """From saves, and from past games too, which are all that an older backup has."""
    changed, doubted = bring_matches_level(records, tab)
    job.restored |= changed
    for seed in sorted(doubted - job.doubted):
        if save := saves.of_match(tab.storage, seed):
            tab.tell(SideDoubted(save))
    job.doubted |= doubted


def bring_matches_level(records: Sequence[Record], tab: Tab) -> tuple[set[str], set[str]]:
    """Gives the seeds of those that changed, and of those that a record has from the other side."""
    before: dict[str, Record | None] = {}
    after: dict[str, Record] = {}
    doubted = set()
    for record in records:
        if not record.match or record.match.game >= MAX_GAMES:
            continue
        seed = record.match.seed
        if seed not in before:
            before[seed] = saves.of_match(tab.storage, seed)
        known = after.get(seed) or before[seed] or record
        if known.side != record.side:
            doubted.add(seed)
        after[seed] = _brought_level(known, record)
    changed = {seed for seed, save in after.items() if save != before[seed]}
    for seed in sorted(changed):
        saves.write(tab.storage, after[seed])
    if changed:
        tab.tell(SaveChanged())
    return changed, doubted


def restore_pupils(records: Sequence[Record], tab: Tab) -> int:
    """Gives how many were further on than what is here."""
    restored = 0
    for record in filter(lambda record: record.pupil, records):
        saved = saves.read(tab.storage, saves.key_of(record))
        if not saved or position_of(record) > position_of(saved):
            saves.write(tab.storage, record)
            restored += 1
    if restored:
        tab.tell(SaveChanged())
    return restored


def bring_own_game_level(records: Sequence[Record], tab: Tab) -> None:
    """The game on the table may have been played on, or finished, in the other browser."""
    if saved := saves.read(tab.storage):
        for record in records:
            if not record.match and record.seed == saved.seed and record.rolled > saved.rolled:
                saves.write(tab.storage, record)
                tab.tell(SaveChanged())
                return


def restore_own_game(record: Record, archived: str | None, tab: Tab) -> str:
    """Says what became of it. `archived` is what the history has of that game."""
    saved = saves.read(tab.storage)
    if saved and saved.seed == record.seed:
        if saved.rolled >= record.rolled:
            return ""
    elif archived and archive.rolls_in(json.loads(archived)) > record.rolled:
        return ""
    elif saved and saves.is_under_way(saved):
        outbox.add(tab.storage, record)
        return _("You have a game under way, so the backup’s is in the history as unfinished.")
    elif saved:
        outbox.add(tab.storage, saved)
    saves.write(tab.storage, record)
    tab.tell(SaveChanged())
    return _("Your game under way is back on the table.")


def _brought_level(known: Record, record: Record) -> Record:
    """The side stays. The names are those of whichever is further on."""
    if record.side == known.side and position_of(record) > position_of(known):
        known, record = record, known
    return merged_and_named(known, record)
