"""What each event does to the grid and the Odds page."""

import re

from chicago.rules import TIEBREAK_TARGET
from chicago.statistics.experiments import Games, Throws
from chicago_app import events as on
from chicago_app.effects import Download
from chicago_app.game import CurrentGame
from chicago_app.messages import GameChosen, Message
from chicago_app.odds import experiments
from chicago_app.odds.state import (
    GRID_DIALOG,
    NO_TARGET,
    PAGE_DIALOG,
    Action,
    Chart,
    OddsState,
    Part,
)
from chicago_app.odds.view.spreadsheet import csv_of
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens

_FRAGMENT, _HIDDEN = "#odds", "&hidden=1"


def update(state: OddsState, event: on.Event | Message, current: CurrentGame, tab: Tab) -> None:
    match event:
        case on.Clicked(Opens.GRID) if current.game.winner is None:
            state.grid = current.game.target
        case on.Clicked(Opens.ODDS, target):
            state.grid, state.is_open = None, True
            state.target = int(target) if target else state.target
        case on.Navigated() if re.match(rf"(?i){_FRAGMENT}\b", tab.world.fragment):
            state.is_open = True
            _hide_odds(state, hides_odds=_HIDDEN in tab.world.fragment)
        # A pupil has sat down to play.
        case GameChosen():
            _close(state)
        case on.DialogClosed(name) if name == GRID_DIALOG:
            state.grid = None
        case on.DialogClosed(name) if name == PAGE_DIALOG:
            _close(state)
        case on.CallLost():
            state.grid = None
            _close(state)
        case _ if state.is_open:
            _update_page(state, event, tab)


def fragment(state: OddsState) -> str:
    return _FRAGMENT + _HIDDEN * state.hides_odds if state.is_open else ""


def _hide_odds(state: OddsState, *, hides_odds: bool) -> None:
    if hides_odds and not state.hides_odds:
        # Earlier throws, or a 7 that is already lit, would give the answer away.
        _reset(state, Part.THROWS)
        state.target = NO_TARGET
    elif not hides_odds:
        state.target = state.target or TIEBREAK_TARGET
    state.hides_odds = hides_odds


def _update_page(state: OddsState, event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.Clicked(Action.TARGET, target):
            state.target = int(target)
        case on.Clicked(Action.PREDICT, hides_odds):
            _hide_odds(state, hides_odds=bool(int(hides_odds)))
        case on.Clicked(Action.THROW, count):
            experiments.throw(state, int(count), tab)
        case on.Clicked(Action.SIMULATE, count):
            experiments.simulate(state, int(count), tab)
        case on.SeedDrawn(seed, Part.THROWS):
            state.throws = Throws(seed)
            experiments.run_batch(state, tab)
        case on.SeedDrawn(seed, Part.GAMES):
            state.games = Games(seed)
            experiments.run_batch(state, tab)
        case on.BatchDue(ticket) if ticket == state.batch_ticket:
            experiments.run_batch(state, tab)
        case on.Clicked(Action.STOP, part):
            _stop(state, Part(part))
        case on.Clicked(Action.RESET, part):
            _reset(state, Part(part))
        case on.Clicked(Action.EXPORT_CHART, chart):
            name = tab.world.file_name(f"{chart}.csv")
            tab.do(Download(name, "text/csv", csv_of(state, Chart(chart))))


def _close(state: OddsState) -> None:
    """Results last for the visit, so that a stray Escape does not cost a class its work."""
    for part in Part:
        _stop(state, part)
    state.is_open = False
    if not (state.has_results or state.hides_odds):
        state.target = TIEBREAK_TARGET


def _stop(state: OddsState, part: Part) -> None:
    """What has been counted stays."""
    if part is Part.THROWS:
        state.throwing = None
    else:
        state.playing = None


def _reset(state: OddsState, part: Part) -> None:
    _stop(state, part)
    if part is Part.THROWS:
        state.throws = Throws()
    else:
        state.games = Games()
