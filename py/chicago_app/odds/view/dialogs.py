"""The grid's own dialog, and the Odds page that grows out of it."""

from collections.abc import Iterator

from htpy import Node, a, nav, p

from chicago.commentary import percent
from chicago_app.odds.state import EMPTYING_DIALOG, GRID_DIALOG, PAGE_DIALOG, OddsState
from chicago_app.odds.view import experiments, grid
from chicago_app.odds.view.pool import pool
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import Dialog, question, still_loading
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _


def dialogs(state: OddsState) -> Iterator[Dialog]:
    if target := state.grid:
        explore = control(Opens.ODDS, value=target)[_("Explore the odds")]
        body = grid.outcomes(target), p[grid.odds_of(target, percent)], explore
        yield Dialog(GRID_DIALOG, "grid", grid.title(target), body)
    if state.is_open:
        yield Dialog(PAGE_DIALOG, "odds", _("Odds"), _page(state), _contents())
    if state.is_asking_to_empty:
        warning = _("The pooled rolls will be forgotten. The files themselves are not touched.")
        title, yes, no = _("Empty the pool?"), _("Yes, empty it"), _("Keep it")
        yield question(EMPTYING_DIALOG, title, warning, yes=yes, no=no)


def early_dialog() -> Dialog:
    return Dialog(PAGE_DIALOG, "odds", _("Odds"), p[still_loading()])


def _page(state: OddsState) -> Node:
    job = state.pooling
    file = job.reading.file.name if job.reading else ""
    note = _("Nothing here enters your history. It lasts until you reload or leave this site.")
    return (
        grid.ways_to(state.target),
        experiments.throws(state.throws, state.throwing, state.target),
        experiments.games(state.games, state.playing),
        pool(state.pooled, job.progress, file, state.target),
        p(".note")[note],
    )


@cached_html(1)
def _contents() -> Node:
    """On a projector, the first two parts fill the screen and would pass for the whole page."""
    return nav(aria_label=_("Parts of this page"))[
        a(href="#ways-to")[_("Ways")],
        a(href="#throws")[_("Throws")],
        a(href="#many-games")[_("Games")],
        a(href="#pool")[_("Class")],
    ]
