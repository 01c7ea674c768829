"""Telling the player how an export, an import or a deletion went."""

from chicago_app.effects import ScrollTo
from chicago_app.history.state import History, HistoryState, Outcome
from chicago_app.tab import Tab
from chicago_app.ui.language import sentences


def show(outcome: Outcome, tab: Tab) -> None:
    """Adds to what the dialog says. If that has been closed, only a problem is worth telling."""
    if history := tab.dialogs.find(History):
        earlier = history.outcome
        history.outcome = outcome._replace(
            text=sentences(earlier.text, outcome.text), problems=earlier.problems + outcome.problems
        )
        tab.screen.after_drawing(ScrollTo(".outcome"))
    elif outcome.problems:
        tab.notices.show(outcome.notice, *outcome.problems[0])


def show_untold(state: HistoryState, tab: Tab) -> None:
    while state.untold:
        show(state.untold.pop(0), tab)
