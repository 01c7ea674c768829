"""Many throws and many games, a batch to an event, so that Stop can come between."""

from chicago_app.effects import DrawSeed, SendLater
from chicago_app.events import BatchDue
from chicago_app.odds.state import OddsState, Part
from chicago_app.tab import Tab
from chicago_app.ui.progress import Progress

# A batch of throws at most doubles their count, so that the bars can be seen to settle.
_FEWEST_THROWS, _MOST_THROWS = 100, 2500
_MOST_GAMES = 100


def throw(state: OddsState, count: int, tab: Tab) -> None:
    state.throwing = _with_more(state.throwing, count)
    if state.throws.seed:
        run_batch(state, tab)
    else:
        tab.do(DrawSeed(Part.THROWS))


def simulate(state: OddsState, count: int, tab: Tab) -> None:
    state.playing = _with_more(state.playing, count)
    if state.games.seed:
        run_batch(state, tab)
    else:
        tab.do(DrawSeed(Part.GAMES))


def run_batch(state: OddsState, tab: Tab) -> None:
    if state.throwing:
        most = min(max(state.throws.count, _FEWEST_THROWS), _MOST_THROWS)
        batch, state.throwing = _take(state.throwing, most)
        state.throws = state.throws.after(batch)
    if state.playing:
        batch, state.playing = _take(state.playing, _MOST_GAMES)
        state.games = state.games.after(batch)
    if state.throwing or state.playing:
        state.batch_ticket = tab.new_ticket()
        tab.do(SendLater(BatchDue(state.batch_ticket), 0))


def _with_more(progress: Progress | None, count: int) -> Progress:
    return Progress(progress.done, progress.total + count) if progress else Progress(0, count)


def _take(progress: Progress, most: int) -> tuple[int, Progress | None]:
    """The size of the next batch, and the progress after it unless it is the last."""
    left = progress.total - progress.done
    return (left, None) if left <= most else (most, Progress(progress.done + most, progress.total))
