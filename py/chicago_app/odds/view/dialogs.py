"""The grid's own dialog, and the Odds page that grows out of it."""

from htpy import Node, a, div, nav, p

from chicago_app.odds.experiments import play, throw
from chicago_app.odds.state import Action, Grid, OddsPage, OddsState
from chicago_app.odds.view import experiments, grid
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView, Views, still_loading
from chicago_app.ui.language import _
from chicago_app.ui.numbers import whole_percentage


def early_dialog() -> tuple[str, DialogView]:
    return OddsPage(OddsState()).name, _framed(p[still_loading()])


def _framed(body: Node, links: Node = None) -> DialogView:
    return DialogView("odds", _("Odds"), body, links, is_page=True)


def _grid(dialog: Grid, tab: Tab) -> DialogView:
    target = dialog.target
    explore = control(Opens.ODDS, value=target)[_("Explore the odds")]
    body = grid.outcomes(target), p[grid.odds_of(target, whole_percentage)], explore
    return DialogView("grid", grid.title(target), body)


def _page(page: OddsPage, tab: Tab) -> DialogView:
    state, throwing = page.state, tab.tasks.progress_of(throw)
    throws = experiments.throws(state.throws, throwing, state.target, state.hides_odds)
    if state.hides_odds:
        guessing = _choices(hides_odds=True), grid.guess(state.target), throws
        return _framed(guessing)
    note = _(
        "These rolls and games don’t go into your history. They are gone when you reload the page."
    )
    body = (
        _choices(hides_odds=False),
        grid.ways_to(state.target),
        throws,
        experiments.games(state.games, tab.tasks.progress_of(play)),
        p(".note")[note],
    )
    return _framed(body, _contents())


def _choices(*, hides_odds: bool) -> Node:
    predict = control(Action.PREDICT, "firm" if hides_odds else "quiet", value=int(not hides_odds))
    return div("#odds-choices.choices")[
        predict[_("Show the exact odds") if hides_odds else _("Hide the odds and guess first")],
        control(Opens.PRINT)[_("Print")],
    ]


def _contents() -> Node:
    """On a projector, the first two parts fill the screen and would pass for the whole page."""
    return nav(aria_label=_("Parts of this page"))[
        a(href="#ways-to")[_("Ways")],
        a(href="#throws")[_("Rolls")],
        a(href="#many-games")[_("Games")],
    ]


VIEWS: Views = {Grid: _grid, OddsPage: _page}
