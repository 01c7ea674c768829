"""Counts the history: for its dialog, and for the score and the stamps under a game's ending."""

from chicago.formats.record import Seats, game_of
from chicago.formats.summary import fields_in
from chicago.statistics.figures import Figures, Tally
from chicago_app.history import listing, matches, outcomes
from chicago_app.history.state import Counts, History, HistoryState, Pair
from chicago_app.history.totals import Totals
from chicago_app.kinds import CLASS_PREFIX, as_match
from chicago_app.messages import ScoreCounted
from chicago_app.requests import RefusedError
from chicago_app.storage import import_notes, migrations, outbox, persistence, saves
from chicago_app.storage.scan import Scan
from chicago_app.tab import Tab
from chicago_app.tasks import ArchiveTurn

_GAMES_IN_A_BATCH = 1000


def recount(state: HistoryState, tab: Tab) -> None:
    """For whenever the history may have changed. It cancels any count that is under way."""
    if not _is_anyone_looking(tab):
        outcomes.show_untold(state, tab)
        return
    outbox.send(tab)
    migrations.run_before_counting(tab)
    tab.tasks.start(count, state)


def let_job_go_first(state: HistoryState, tab: Tab) -> None:
    """For a job that has just been started. A count that is under way starts again after it."""
    if tab.tasks.has(count):
        migrations.cancel(tab)
        recount(state, tab)


async def count(tab: Tab, state: HistoryState) -> None:
    """It shows nothing until it has read every game, so `recount` can cancel it at any point.

    Whatever a job has yet to tell the player then waits for the next count. It also stops by
    itself, once the dialog is closed and no ending is on the table.
    """
    await ArchiveTurn()
    history, at_table = tab.dialogs.find(History), _seats_at_ending(tab)
    scan, totals, refusal = Scan(tab.storage), Totals(history, at_table), None
    try:
        async for entries in scan.in_batches(_GAMES_IN_A_BATCH):
            if not _is_anyone_looking(tab):
                outcomes.show_untold(state, tab)
                return
            totals.add(entries)
    except RefusedError as error:
        # The games that were read are shown, under a warning that others are missing.
        refusal = str(error)

    persistence.ask_as_the_history_grows(tab, totals.finished)
    if at_table and at_table == _seats_at_ending(tab):
        tab.tell(ScoreCounted(totals.score_at_table, totals.first_earned_in(tab.current.record)))
    if history:
        await matches.relist(tab, history)
        pairs = (*map(Pair, reversed(totals.pairs)), *matches.with_figures(history))
        seats, figures = await _figures_of(history.whose, totals, tab)
        has_games = figures.finished + figures.unfinished > 0
        if pairs and not has_games and history.whose != pairs[0]:
            # These two have never played, so it counts again, for the latest pair that has.
            history.whose = pairs[0]
            await count(tab, state)
            return
        history.figures, history.pairs, history.failure = (seats, figures), pairs, refusal
        _fill_in(history, totals, scan, tab)
    outcomes.show_untold(state, tab)


def _is_anyone_looking(tab: Tab) -> bool:
    return bool(tab.dialogs.find(History) or _seats_at_ending(tab))


def _seats_at_ending(tab: Tab) -> Seats | None:
    """Whose running score the table shows, if it shows one."""
    record, game, replay = tab.current
    return record.seats if game.winner is not None and not (replay or record.pupil) else None


async def _figures_of(whose: Pair, totals: Totals, tab: Tab) -> tuple[Seats, Figures]:
    """A match's come from its seed, so that they agree with its score even in a cleared history."""
    save = saves.of_match(tab.storage, whose.match_seed) if whose.match_seed else None
    if not save:
        return whose.seats, totals.tally.figures
    games = await tab.known_games.before(as_match(save).match, save.side)
    if save.rolled:
        games.append(fields_in(game_of(save)))
    return save.seats, Tally().plus(games).figures


def _fill_in(history: History, totals: Totals, scan: Scan, tab: Tab) -> None:
    storage = tab.storage
    history.counts = Counts(totals.finished, totals.unfinished, totals.damaged + scan.undated)
    history.stamps, history.has_more_friends = totals.stamps, totals.has_more_friends
    history.cut_short = import_notes.file_names(storage)
    history.has_class = bool(storage.under(CLASS_PREFIX)) or saves.LAST_BOARD in storage
    history.has_set_aside = bool(storage.under(saves.SET_ASIDE))
    history.has_even_older = len(totals.newest) < totals.games
    listing.refill(history, reversed(totals.newest))
