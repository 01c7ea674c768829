"""Clearing the history, and removing one match.

What is in localStorage is deleted at once, within the tap. Only the archive's part is a task.
"""

from dataclasses import dataclass

from chicago.dice import seed_at
from chicago.errors import InputError
from chicago.formats.record import Record
from chicago_app.history import counting
from chicago_app.history.state import HistoryState, Outcome
from chicago_app.kinds import SERIES_PREFIXES, as_match
from chicago_app.messages import HistoryCleared, SaveChanged
from chicago_app.requests import ClearArchive, RefusedError
from chicago_app.storage import import_notes, outbox, saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.tasks import ArchiveTurn
from chicago_app.ui.language import _
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import phrase
from chicago_app.ui.problems import Problem


@dataclass
class Deletion:
    # The games of one match, or None for every game.
    seeds: list[str] | None = None
    was_requested: bool = False


def clear(state: HistoryState, tab: Tab, *, with_matches_and_classes: bool) -> None:
    prefixes = [import_notes.PREFIX, outbox.PREFIX, saves.SET_ASIDE]
    if with_matches_and_classes:
        prefixes += [*SERIES_PREFIXES, saves.LAST_PUPIL, saves.LAST_CLASS, saves.LAST_BOARD]
    for prefix in prefixes:
        tab.storage.remove_under(prefix)
    _move_past_finished_games(tab.storage)
    tab.tell(HistoryCleared())
    tab.tasks.start(delete_games, state, Deletion())


def remove_match(state: HistoryState, save: Record, tab: Tab) -> None:
    latest = as_match(saves.furthest(tab.storage, as_match(save)))
    # The history may have later games too, from the friend's backup or from a wrong side.
    games = max(latest.number, *latest.record.places)
    seeds = [seed_at(latest.match.seed, game) for game in range(games)]
    tab.storage.remove(latest.save_key)
    outbox.remove(tab.storage, set(seeds))
    tab.tell(SaveChanged())
    tab.tasks.start(delete_games, state, Deletion(seeds))


async def delete_games(tab: Tab, state: HistoryState, deletion: Deletion) -> None:
    """It goes on if the dialog is closed."""
    await ArchiveTurn()
    # A new worker must not ask again, as that would take any game finished since. It cannot know
    # how the request went, so it lets the figures say.
    if not deletion.was_requested:
        deletion.was_requested = True
        outcome = await _outcome_of(deletion)
        state.untold.append(outcome)
    counting.recount(state, tab)


async def _outcome_of(deletion: Deletion) -> Outcome:
    try:
        await ClearArchive(deletion.seeds)
    except RefusedError as refusal:
        if deletion.seeds:
            said = phrase("The match was deleted, but this browser would not delete its games.")
        else:
            said = phrase("This browser would not delete the history.")
        return Outcome(problems=(Problem(said, str(refusal)),), notice=NoticeKind.DELETION)
    return Outcome(_("The match was deleted.") if deletion.seeds else _("The history was deleted."))


def _move_past_finished_games(storage: Storage) -> None:
    """A finished game that stayed in its save would enter the cleared history again."""
    for game in map(as_match, saves.matches(storage)):
        if saves.is_finished(game.record):
            try:
                saves.write(storage, game.next_game(storage.world.timestamp))
            except InputError:
                # That was the last game that a match can have.
                storage.remove(game.save_key)
