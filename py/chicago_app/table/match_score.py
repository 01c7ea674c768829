"""The score of the match on the table. A long match's takes a while, and play goes on meanwhile."""

from dataclasses import replace

from chicago.formats.summary import games_won
from chicago_app.kinds import MatchGame, as_match
from chicago_app.tab import Tab
from chicago_app.table.phases import Table
from chicago_app.table.state import TableState


def is_missing(table: Table) -> bool:
    return isinstance(table.kind, MatchGame) and not table.score_before


def see_to(state: TableState, tab: Tab) -> None:
    if is_missing(state.table) and not tab.tasks.has(work_out):
        tab.tasks.start(work_out, state)


async def work_out(tab: Tab, state: TableState) -> None:
    """It is cancelled when another game is put on the table."""
    record = state.table.record
    score = games_won(await tab.known_games.before(as_match(record).match, record.side))
    state.table = replace(state.table, score_before=score)
