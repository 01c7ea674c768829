"""Many throws and many games. Each batch joins the results at once, so Stop loses nothing."""

from chicago.statistics.experiments import Games, Throws
from chicago_app.odds.state import OddsPage, OddsState
from chicago_app.requests import DrawSeed, Sleep
from chicago_app.tab import Tab
from chicago_app.tasks import Progress

_FEWEST_THROWS, _MOST_THROWS = 100, 2500
_MOST_GAMES = 100


def throw_more(page: OddsPage, more: int, tab: Tab) -> None:
    run = _lengthened(page.state.throws.count, tab.tasks.progress_of(throw), more)
    tab.tasks.start(throw, page.state, run, owner=page)


def play_more(page: OddsPage, more: int, tab: Tab) -> None:
    run = _lengthened(page.state.games.count, tab.tasks.progress_of(play), more)
    tab.tasks.start(play, page.state, run, owner=page)


async def throw(tab: Tab, state: OddsState, run: range) -> None:
    """`run` goes from the count of throws at which it began, to that at which it ends."""
    if not state.throws.seed:
        tab.tasks.report(Progress(0, len(run)))
        state.throws = Throws(await DrawSeed())
    while state.throws.count < run.stop:
        # A batch at most doubles the count, so that the bars can be seen to settle.
        most = min(max(state.throws.count, _FEWEST_THROWS), _MOST_THROWS)
        state.throws = state.throws.after(min(most, run.stop - state.throws.count))
        await _show_progress(state.throws.count, run, tab)


async def play(tab: Tab, state: OddsState, run: range) -> None:
    if not state.games.seed:
        tab.tasks.report(Progress(0, len(run)))
        state.games = Games(await DrawSeed())
    while state.games.count < run.stop:
        state.games = state.games.after(min(_MOST_GAMES, run.stop - state.games.count))
        await _show_progress(state.games.count, run, tab)


async def _show_progress(count: int, run: range, tab: Tab) -> None:
    if count < run.stop:
        tab.tasks.report(Progress(count - run.start, len(run)))
        await Sleep(0)


def _lengthened(count: int, under_way: Progress | None, more: int) -> range:
    """A tap during a run adds to that run."""
    done, total = under_way or Progress()
    return range(count - done, count - done + total + more)
