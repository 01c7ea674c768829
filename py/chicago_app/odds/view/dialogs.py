"""The grid's own dialog, and the Odds page that grows out of it."""

from collections.abc import Iterator

from htpy import Node, a, div, nav, p

from chicago_app.odds.state import (
    GRID_DIALOG,
    PAGE_DIALOG,
    Action,
    OddsState,
)
from chicago_app.odds.view import experiments, grid
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import Dialog, still_loading
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _
from chicago_app.ui.numbers import whole_percentage


def dialogs(state: OddsState) -> Iterator[Dialog]:
    if target := state.grid:
        explore = control(Opens.ODDS, value=target)[_("Explore the odds")]
        body = grid.outcomes(target), p[grid.odds_of(target, whole_percentage)], explore
        yield Dialog(GRID_DIALOG, "grid", grid.title(target), body)
    if state.is_open:
        links = None if state.hides_odds else _contents()
        yield Dialog(PAGE_DIALOG, "odds", _("Odds"), _page(state), links)


def early_dialog() -> Dialog:
    return Dialog(PAGE_DIALOG, "odds", _("Odds"), p[still_loading()])


def _page(state: OddsState) -> Node:
    throws = experiments.throws(state.throws, state.throwing, state.target, state.hides_odds)
    if state.hides_odds:
        return _for_a_class(hides_odds=True), grid.guess(state.target), throws
    note = _("Nothing here enters your history. It lasts until you reload or leave this site.")
    return (
        _for_a_class(hides_odds=False),
        grid.ways_to(state.target),
        throws,
        experiments.games(state.games, state.playing),
        p(".note")[note],
    )


@cached_html
def _for_a_class(*, hides_odds: bool) -> Node:
    predict = control(Action.PREDICT, "firm" if hides_odds else "quiet", value=int(not hides_odds))
    return div("#for-a-class.choices")[
        predict[_("Show the exact odds") if hides_odds else _("Predict first")],
        control(Opens.TEACH)[_("Start a class")],
        control(Opens.JOIN)[_("Join a class")],
        control(Opens.HANDOUT)[_("Lesson plan")],
    ]


@cached_html
def _contents() -> Node:
    """On a projector, the first two parts fill the screen and would pass for the whole page."""
    return nav(aria_label=_("Parts of this page"))[
        a(href="#ways-to")[_("Ways")],
        a(href="#throws")[_("Throws")],
        a(href="#many-games")[_("Games")],
    ]
