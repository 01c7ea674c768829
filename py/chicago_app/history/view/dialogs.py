"""The history's dialog, with what it says first: how many games there are, and what is amiss."""

from htpy import Node, div, p

from chicago_app.game import NO_GAME
from chicago_app.history import jobs
from chicago_app.history.state import (
    Action,
    ConfirmClearing,
    ConfirmRemoving,
    Counts,
    History,
    HistoryState,
    Pair,
)
from chicago_app.history.view import data
from chicago_app.history.view.figures import more_figures, wins
from chicago_app.history.view.games import games
from chicago_app.history.view.matches import matches, removal
from chicago_app.history.view.stamps import stamp_card
from chicago_app.storage.persistence import frame_warning
from chicago_app.tab import Tab
from chicago_app.tasks import Progress
from chicago_app.ui.controls import control
from chicago_app.ui.dialogs import DialogView, Views, question
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.names import verbatim
from chicago_app.ui.numbers import number
from chicago_app.ui.problems import problem


def early_dialog() -> tuple[str, DialogView]:
    history = History(HistoryState(), Pair.of(NO_GAME))
    return history.name, _framed(_counts(None, is_whole=True))


def _history(history: History, tab: Tab) -> DialogView:
    return _view(history, jobs.progress(history.state, tab))


def _clearing(asked: ConfirmClearing, tab: Tab) -> DialogView:
    match_count, has_class = asked.history.match_count, asked.history.has_class
    warning = _(
        "Every past game on this device will be deleted. Only a backup can bring them back."
    )
    kept = counted(
        "Your {count} match and its score will stay, unless you choose to delete the match too.",
        "Your {count} matches and their scores will stay, unless you choose to delete the "
        "matches too.",
        match_count,
    )
    remove = _("Delete the match too") if match_count == 1 else _("Delete the matches too")
    classes = _("Pupils can still continue their class games, unless you delete the classes too.")
    if has_class:
        both, alone = _("Delete matches and classes too"), _("Delete the classes too")
        remove = both if match_count else alone
    clear_all = control(Action.CLEAR_ALL, data_closes=True)[remove]
    return question(
        asked,
        _("Delete the history?"),
        sentences(warning, kept if match_count else "", classes if has_class else ""),
        yes=_("Yes, delete the games"),
        no=_("Keep them"),
        more=clear_all if match_count or has_class else None,
    )


def _view(history: History, work: Progress | None) -> DialogView:
    """`work` is the progress of the job that is running, if one is."""
    whose, tallied = history.figures or (history.whose.seats, None)
    is_whole = history.failure is None
    # A player who has just installed the game finds their games gone.
    is_newly_installed = history.is_installed and history.counts == Counts(0, 0, 0) and is_whole
    address = history.address_to_go_to
    tallied = tallied if is_whole or history.records else None
    has_more = history.has_more_friends or history.match_count > len(history.matches)
    body = (
        _faults(history),
        _counts(history.counts, is_whole=is_whole),
        p("#carry-over", hidden=not is_newly_installed)[is_newly_installed and data.carry_over()],
        p("#framed", hidden=not address)[address and frame_warning(address)],
        wins(whose, tallied),
        matches(history.matches, history.match_count, is_busy=bool(work)),
        stamp_card(history.stamps if is_whole else None),
        more_figures(whose, tallied, history.pairs, history.whose, has_more=has_more),
        games(history.records, has_older=bool(history.older)),
        data.in_and_out(history, work, is_open=is_newly_installed or not is_whole),
    )
    return _framed(body)


def _framed(body: Node) -> DialogView:
    return DialogView("history", _("History"), body, is_page=True)


def _faults(history: History) -> Node:
    """These come first, as they say how far to trust the rest."""
    counts, faults = history.counts or Counts(0, 0, 0), []
    if history.failure is not None:
        said = _("This browser would not open the history, so your earlier games are not shown.")
        if counts.finished or counts.unfinished:
            said = sentences(
                said,
                _(
                    "The games shown here are not saved yet. "
                    "Export a backup so that you don’t lose them."
                ),
            )
        faults.append(problem(said, history.failure, control(Action.RECOUNT, "")[_("Try again")]))
    if counts.damaged:
        said = counted(
            "{count} saved game could not be read. It has not been deleted.",
            "{count} saved games could not be read. They have not been deleted.",
            counts.damaged,
        )
        faults.append(problem(said))
    for name in history.cut_short:
        said = _(
            "Not all the games in {name} have been added. If another tab is still adding them, "
            "wait. Otherwise, import the file again."
        )
        dismiss = control(Action.FORGET_IMPORT, "")[_("OK")]
        faults.append(problem(filled(said, name=verbatim(name)), None, dismiss))
    return div(hidden=not faults)[div(role="alert")[faults] if faults else None]


def _counts(counts: Counts | None, *, is_whole: bool) -> Node:
    if counts is None:
        return p(".played")[_("Counting…")]
    finished, unfinished = counts.finished, counts.unfinished
    form = counted("{count} game finished.", "{count} games finished.", finished)
    if unfinished:
        form = counted(
            "{count} game finished, {unfinished} unfinished.",
            "{count} games finished, {unfinished} unfinished.",
            finished,
        )
    said = sentences(
        form.format(unfinished=number(unfinished)),
        "" if finished else _("Finish a game and it will appear here."),
    )
    return p(".played", data_games=finished, hidden=not (is_whole or finished))[said]


VIEWS: Views = {History: _history, ConfirmClearing: _clearing, ConfirmRemoving: removal}
