"""What each event does to the grid and the Odds page."""

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Games, Throws
from chicago_app import events as on
from chicago_app.messages import Message, RouteOpened
from chicago_app.odds import experiments
from chicago_app.odds.state import NO_TARGET, Action, Chart, Grid, OddsPage, OddsState, Part
from chicago_app.odds.view.spreadsheet import rows_of
from chicago_app.route import OddsLink
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens


def update(state: OddsState, event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.Clicked(Opens.GRID) if tab.current.game.winner is None:
            tab.dialogs.open(Grid(tab.current.game.target))
        case on.Clicked(Opens.ODDS, target):
            _open(state, tab)
            state.target = int(target) if target else state.target
        case RouteOpened(OddsLink(hides_odds)):
            _open(state, tab)
            _hide_odds(state, hides_odds=hides_odds)
        case _ if page := tab.dialogs.find(OddsPage):
            _update_page(page, event, tab)


def _open(state: OddsState, tab: Tab) -> None:
    tab.dialogs.close(Grid)
    tab.dialogs.open(OddsPage(state))
    if not (state.has_results or state.hides_odds):
        state.target = TIEBREAK_TARGET


def _hide_odds(state: OddsState, *, hides_odds: bool) -> None:
    if hides_odds and not state.hides_odds:
        # A 7 that is already lit would give the answer away.
        state.target = NO_TARGET
    elif not hides_odds:
        state.target = state.target or TIEBREAK_TARGET
    state.hides_odds = hides_odds


def _update_page(page: OddsPage, event: on.Event | Message, tab: Tab) -> None:
    state = page.state
    match event:
        case on.Clicked(Action.TARGET, target):
            state.target = int(target)
        case on.Clicked(Action.PREDICT, hides_odds):
            _hide_odds(state, hides_odds=bool(int(hides_odds)))
        case on.Clicked(Action.THROW, count):
            experiments.throw_more(page, int(count), tab)
        case on.Clicked(Action.SIMULATE, count):
            experiments.play_more(page, int(count), tab)
        case on.Clicked(Action.STOP, part):
            _stop(Part(part), tab)
        case on.Clicked(Action.RESET, part):
            _reset(state, Part(part), tab)
        case on.Clicked(Action.EXPORT_CHART, chart):
            tab.download_csv(chart, rows_of(state, Chart(chart)))


def _stop(part: Part, tab: Tab) -> None:
    tab.tasks.cancel(experiments.throw if part is Part.THROWS else experiments.play)


def _reset(state: OddsState, part: Part, tab: Tab) -> None:
    _stop(part, tab)
    if part is Part.THROWS:
        state.throws = Throws()
    else:
        state.games = Games()
