"""The list of matches. Their saves are all that it is made from."""

from chicago.formats.record import Record, game_of
from chicago.formats.summary import games_won
from chicago.match import position_of
from chicago_app.effects import Focus
from chicago_app.history.state import History, Pair, Standing
from chicago_app.kinds import as_match
from chicago_app.storage import saves
from chicago_app.tab import Tab


async def relist(tab: Tab, history: History) -> None:
    newest_first = sorted(saves.matches(tab.storage), key=lambda save: save.started, reverse=True)
    standings = [await _standing(save, tab) for save in newest_first[: history.most_matches]]
    history.matches, history.match_count = tuple(standings), len(newest_first)


async def show_more(tab: Tab, history: History) -> None:
    first_new = f".rivals li:nth-child({len(history.matches)}) + li"
    await relist(tab, history)
    tab.screen.after_drawing(Focus(first_new, scroll=True))


def find(history: History, seed: str) -> Standing | None:
    return next((each for each in history.matches if Pair.of(each.save).match_seed == seed), None)


def with_figures(history: History) -> list[Pair]:
    """The matches in which anything has been rolled."""
    return [Pair.of(save) for save, _ in history.matches if any(position_of(save))]


async def _standing(save: Record, tab: Tab) -> Standing:
    earlier = await tab.known_games.before(as_match(save).match, save.side)
    return Standing(save, games_won([*earlier, game_of(save)]))
