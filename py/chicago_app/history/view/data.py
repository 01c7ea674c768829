"""The player's data in and out: the buttons, the work's progress, and its outcome."""

from htpy import Node, div, h3, input, label, p, progress, section

from chicago.formats.backup import MAX_BYTES, MAX_GAMES
from chicago_app.history.state import Action, Outcome, Overview
from chicago_app.ui.controls import SECOND_TAP, control
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _, ngettext
from chicago_app.ui.numbers import number
from chicago_app.ui.problems import problem
from chicago_app.ui.progress import Progress


def in_and_out(overview: Overview, work: Progress | None, *, tells_carry_over: bool) -> Node:
    meter = div(hidden=not work)[_progress(work) if work else None]
    return section(aria_labelledby="data")[
        _choices(overview.has_set_aside, tells_carry_over),
        div(".outcome")[meter, _outcome(overview.outcome)],
    ]


def carry_over() -> str:
    return _(
        "On an iPhone or iPad, Safari and the game on the home screen each have a history of their "
        "own. To carry yours over, export a backup in Safari, and import it from the home screen."
    )


@cached_html(2)
def _choices(has_set_aside: bool, tells_carry_over: bool) -> Node:
    limits = _(
        "It is kept on this device only, and a browser may clear it. An import adds to what is "
        "here and removes nothing. A backup can hold {games} games or {megabytes} MB, and a longer "
        "history goes out in several."
    ).format(games=number(MAX_GAMES), megabytes=MAX_BYTES // 1_000_000)
    set_aside = control(Action.EXPORT_SET_ASIDE, data_once=SECOND_TAP)
    return (
        h3("#data")[_("Your data")],
        p(".note")[limits],
        p(".note", hidden=not tells_carry_over)[carry_over()],
        div(".choices")[
            control(Action.EXPORT, data_once=SECOND_TAP)[_("Export a backup")],
            label(".quiet.file")[
                _("Import a backup"), input(type="file", data_action=Action.IMPORT)
            ],
            control(Action.EXPORT_CSV, data_once=SECOND_TAP)[_("Export rolls as CSV")],
            has_set_aside and set_aside[_("Export the unreadable save")],
            control(Action.CLEAR)[_("Clear the history")],
        ],
    )


def _progress(work: Progress) -> Node:
    if not work.total:
        return label[_("Working…"), " ", progress]
    form = ngettext("{done} of {total} game", "{done} of {total} games", work.total)
    count = form.format(done=number(work.done), total=number(work.total))
    return label[count, " ", progress(max=work.total, value=work.done)]


def _outcome(outcome: Outcome) -> Node:
    problems = [problem(*each) for each in outcome.problems]
    return (
        p(role="status")[outcome.text],
        div(role="alert")[problems] if problems else None,
        control(Action.EXPORT_TEXT)[_("No file? Copy its text")] if outcome.bytes_to_copy else None,
    )
