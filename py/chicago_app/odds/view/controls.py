"""What each part of the Odds page is built from."""

from htpy import Element, Node, div, p, progress, section

from chicago_app.odds.state import Action, Chart, Part
from chicago_app.tasks import Progress
from chicago_app.ui.controls import SECOND_TAP, disabled_if, labelled
from chicago_app.ui.language import _

# A `label` is what a screen reader hears, as every part has the same buttons.


def part(name: str) -> Element:
    return section(id=name, aria_labelledby=f"{name}-title", tabindex=-1)


def start_button(action: Action, count: int, text: str, label: str = "") -> Node:
    """Every tap counts, however quick."""
    return labelled(action, "firm", text, label or text, value=count, data_once=0)


def run_controls(
    runs: Part, starters: Node, under_way: Progress | None, *, stop_label: str, meter_label: str
) -> Node:
    is_idle = disabled_if(not under_way)
    stop = labelled(Action.STOP, "quiet", _("Stop"), stop_label, value=runs, aria_disabled=is_idle)
    meter = under_way is not None and progress(
        max=under_way.total or 1, value=under_way.done, aria_label=meter_label
    )
    return div(".controls")[div(".choices")[starters, stop], div(".meter")[meter]]


def reset_button(resets: Part, label: str) -> Node:
    return labelled(Action.RESET, "quiet", _("Start again"), label, value=resets)


def export_button(chart: Chart, label: str) -> Node:
    shown = _("Export a spreadsheet")
    return labelled(Action.EXPORT_CHART, "quiet", shown, label, value=chart, data_once=SECOND_TAP)


def status(said: Node, under_way: Progress | None) -> Node:
    """A screen reader waits for the last batch."""
    return p(role="status", aria_busy=bool(under_way) and "true")[said]


def spaced(*sentences: Node) -> Node:
    return [(each, " ") for each in sentences if each]
