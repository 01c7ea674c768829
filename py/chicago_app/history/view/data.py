"""The player's data in and out: the buttons, the work's progress, and its outcome."""

from htpy import Element, Node, div, input, label, p, progress

from chicago.formats.backup import MAX_BYTES, MAX_GAMES
from chicago_app.history.state import Action, History, Outcome
from chicago_app.tasks import Progress
from chicago_app.ui.controls import SECOND_TAP, control, disabled_if
from chicago_app.ui.dialogs import fold
from chicago_app.ui.language import _, counted
from chicago_app.ui.numbers import number
from chicago_app.ui.problems import problem


def in_and_out(history: History, work: Progress | None, *, is_open: bool) -> Node:
    """The outcome is outside the fold, which may be shut when a backup is dropped on it."""
    tools = _limits(), _choices(history.has_set_aside, is_busy=bool(work))
    meter = div(hidden=not work)[_progress(work) if work else None]
    return (
        fold("data", _("Backups and deleting"), tools, is_open=is_open),
        div(".outcome")[meter, _outcome(history.outcome)],
    )


def carry_over() -> str:
    return _(
        "On an iPhone or iPad, Safari and the game on the home screen have separate "
        "histories. To move your games, export a backup in Safari. Then open the game from "
        "the home screen, and import that backup."
    )


def _limits() -> Node:
    # Translators: the numbers are 100,000 and 50.
    said = _(
        "Your history is saved only on this device, and a browser may delete it. Export a "
        "backup to save a copy of your games in a file. Import that file to add its games "
        "to a device: nothing there is deleted. Each file holds up to {games} games or "
        "{megabytes} MB."
    ).format(games=number(MAX_GAMES), megabytes=MAX_BYTES // 1_000_000)
    return p(".note")[said], p(".note")[carry_over()]


def _choices(has_set_aside: bool, *, is_busy: bool) -> Node:
    def export(action: Action) -> Element:
        return control(action, data_once=SECOND_TAP, aria_disabled=disabled_if(is_busy))

    chooser = input(type="file", multiple=True, data_action=Action.IMPORT)
    return div(".choices")[
        export(Action.EXPORT)[_("Export a backup")],
        label(".quiet.file")[_("Import a backup"), chooser],
        export(Action.EXPORT_CSV)[_("Export rolls as a spreadsheet")],
        has_set_aside and export(Action.EXPORT_SET_ASIDE)[_("Export the game that won’t open")],
        control(Action.CLEAR, aria_disabled=disabled_if(is_busy))[_("Delete the history")],
    ]


def _progress(work: Progress) -> Node:
    if not work.total:
        return label[_("Working…"), " ", progress]
    form = counted("{done} of {count} game", "{done} of {count} games", work.total)
    count = form.format(done=number(work.done))
    return label[count, " ", progress(max=work.total, value=work.done)]


def _outcome(outcome: Outcome) -> Node:
    problems = [problem(*each) for each in outcome.problems]
    return (
        p(role="status")[outcome.text],
        div(role="alert")[problems] if problems else None,
        control(Action.EXPORT_TEXT)[_("Didn’t get a file? Copy its text")]
        if outcome.can_copy
        else None,
    )
