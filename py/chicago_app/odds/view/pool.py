"""The part that pools a class's rolls."""

from htpy import Node, b, bdi, div, h3, input, label, p, wbr
from markupsafe import Markup

from chicago.statistics.experiments import sums_against_odds
from chicago.statistics.luck import judge_sums
from chicago.statistics.pool import Pool
from chicago_app.odds.state import Action, Chart, Part, Pooled
from chicago_app.odds.view.controls import part, reset_button, run_controls, spaced, status
from chicago_app.odds.view.figures import Captions, figure, target_came
from chicago_app.ui.controls import control
from chicago_app.ui.dice import rolls_counted, verdict_on_sums
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, counted, listed
from chicago_app.ui.problems import Problem, problem
from chicago_app.ui.progress import Progress


@cached_html
def pool(pooled: Pooled, under_way: Progress | None, file: str, target: int) -> Node:
    """`file` names a large one that is being read."""
    how = _(
        "Everyone finishes a game or more, then opens History and exports a backup. Drop all the "
        "files here at once, without their folder. They stay on this device."
    )
    chooser = input(type="file", multiple=True, data_action=Action.POOL)
    controls = run_controls(
        Part.POOL,
        label(".firm.file")[_("Choose backups"), chooser],
        under_way,
        stop_label=_("Stop reading"),
        meter_label=_("Files read"),
    )
    reading = file and filled(_("Reading {file}…"), file=_file_name(file))
    return part("pool", is_empty=pooled == Pooled())[
        div[
            h3("#pool-title")[_("Pool a class’s rolls")],
            div(".drop")[p[how], controls],
            status((pooled.files > 0 and _read_so_far(pooled), reading), under_way),
            div(".unread")[_problems(pooled, under_way)],
        ],
        _sums(pooled.pool, target),
    ]


def _read_so_far(pooled: Pooled) -> Node:
    games, repeats = pooled.pool.games, pooled.pool.repeats
    files_read = counted("{count} file read: {games}", "{count} files read: {games}", pooled.files)
    found = b[counted("{count} game.", "{count} games.", games)]
    left_out = counted(
        "A game counts once, so {count} repeat is left out.",
        "A game counts once, so {count} repeats are left out.",
        repeats,
    )
    return spaced(
        filled(files_read, games=found),
        repeats and left_out,
    )


def _sums(gathered: Pool, target: int) -> Node:
    sums = sums_against_odds(gathered.sums)
    captions = Captions(
        up=_("Share of rolls"),
        along=_("Sum of the two dice"),
        outcome=_("Sum"),
        description=_("Bars of the class’s sums, against the exact odds. The figures follow."),
        export=_("Export CSV of the class’s sums"),
    )
    verdict = judge_sums({each.outcome: each.count for each in sums}).verdict
    judged = any(gathered.sums) and spaced(
        rolls_counted(sum(gathered.sums)), verdict_on_sums(verdict), target_came(sums, target)
    )
    reset = reset_button(Part.POOL, _("Start again with no files"))
    return figure(Chart.POOL, sums, captions, p[judged], lit=target, reset=reset)


def _problems(pooled: Pooled, under_way: Progress | None) -> Node:
    files: dict[Problem, tuple[str, ...]] = {}
    for name, _size, each in pooled.bad_files:
        files[each] = (*files.get(each, ()), name)
    problems: list[Node] = [_file_problem(names, each) for each, names in files.items()]
    if pooled.unlisted:
        form = counted(
            "And {count} more file has a problem.",
            "And {count} more files have problems.",
            pooled.unlisted,
        )
        problems.append(problem(form))
    if unread := sum(len(each.numbers) for each in pooled.unread):
        form = counted(
            "Stopped with {count} file unread. Add them all again to finish: a game counts once.",
            "Stopped with {count} files unread. Add them all again to finish: a game counts once.",
            unread,
        )
        dismiss = control(Action.FORGET_UNREAD, "")[_("OK")]
        problems.append(problem(form, None, dismiss))
    return problems and div(role="alert", aria_busy=bool(under_way) and "true")[problems]


@cached_html
def _file_problem(names: tuple[str, ...], theirs: Problem) -> Node:
    files = b[Markup(listed(map(_file_name, names)))]
    return problem(filled(_("{files}: {problem}"), files=files, problem=theirs.text), theirs.detail)


@cached_html
def _file_name(name: str) -> Node:
    """A long one breaks before its extension, and not inside it."""
    stem, dot, extension = name.rpartition(".")
    return bdi(translate="no")[stem, wbr, dot + extension]
