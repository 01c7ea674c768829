"""The Odds page: the grid of 36, many throws, many games, and a class's rolls.

Every control is always there, so that none moves or loses the focus while the bars change.
"""

from collections.abc import Sequence

from htpy import (
    Element,
    Node,
    a,
    b,
    bdi,
    div,
    h3,
    input,
    label,
    nav,
    p,
    progress,
    section,
    span,
    wbr,
)
from markupsafe import Markup

from chicago.dice import roll_at
from chicago.rules import TARGETS
from chicago.statistics.experiments import TIED, Frequency, Games, Throws, sums_against_odds
from chicago.statistics.luck import MIN_ROLLS, judge_sums
from chicago_app import pace
from chicago_app.events import Action
from chicago_app.odds_page import Chart, OddsPage, Part, Pooled
from chicago_app.problems import Problem
from chicago_app.screens.frequencies import as_chart, as_table, percentage
from chicago_app.screens.grid import grid, odds_of
from chicago_app.screens.parts import control, filled, problem, remembered, unseen
from chicago_app.screens.tray import small_dice
from chicago_app.words import history as history_words
from chicago_app.words import odds as words
from chicago_app.work import Progress

_THROWS_ON_OFFER = (1, 10, 100, 10_000)
_GAMES_ON_OFFER = 1000


def odds_page(page: OddsPage) -> Node:
    job = page.pooling
    reading = job.so_far if job else None
    return (
        _ways(page.target),
        _throws(page.throws, page.throwing, page.target),
        _games(page.games, page.playing),
        _pool(page.pooled, reading, job.files[0].name if job else "", page.target),
        p(".note")[words.NOT_KEPT],
    )


@remembered(1)
def contents() -> Node:
    """On a projector, the first two parts fill the screen and would pass for the whole page."""
    links = [a(href=f"#{part}")[name] for part, name in words.LINKS.items()]
    return nav(aria_label=words.CONTENTS)[links]


@remembered(1)
def _ways(target: int) -> Node:
    def choice(each: int) -> Node:
        pressed = str(each == target).lower()
        return control(Action.TARGET, value=each, aria_pressed=pressed)[each]

    return _part("ways-to")[
        h3("#ways-to-title")[words.GRID_TITLE.format(target=target)],
        div(".targets", role="group", aria_label=words.PICK)[map(choice, TARGETS)],
        div(".dice-axes")[span[words.SECOND_DIE], span[words.FIRST_DIE], grid(target)],
        p(role="status")[odds_of(target, lambda chance: percentage(chance).removesuffix("%"))],
        div(".choices")[_exporter(Chart.WAYS)],
    ]


@remembered(1)
def _throws(throws: Throws, under_way: Progress | None, target: int) -> Node:
    counts = sums_against_odds(throws.sums)
    starters = [
        _starter(Action.THROW, count, f"{count:,}", words.THROW.format(count))
        for count in _THROWS_ON_OFFER
    ]
    said: Node = words.NO_THROWS
    if throws.count:
        last = roll_at(throws.seed, throws.count - 1)
        told = _sentences(
            b[words.THROWN.format(throws.count)],
            unseen(words.LAST_THROW.format(first=last.first, second=last.second)),
            _target_came(counts, target),
        )
        said = small_dice(last), span[told]
    return _part("throws")[
        h3("#throws-title")[words.THROWS_TITLE],
        _controls(Part.THROWS, starters, under_way),
        _figure(Chart.THROWS, counts, target, _status(said, under_way), Part.THROWS, throws.seed),
    ]


@remembered(1)
def _games(games: Games, under_way: Progress | None) -> Node:
    totals, standings = games.totals_against_odds(), games.standings_against_odds()
    tied = next(each for each in standings if each.outcome == TIED)
    of_totals: Node = words.NO_GAMES
    of_ties = words.NO_TIES.format(chance=percentage(tied.chance))
    if games.count:
        mean = sum(each.outcome * each.share for each in totals)
        exact = sum(each.outcome * each.chance for each in totals)
        of_totals = _sentences(
            b[words.PLAYED.format(games.count)], words.MEAN_TOTAL.format(mean=mean, exact=exact)
        )
        of_ties = words.TIES.format(tied.count, **_shares(tied))
    starter = _starter(Action.SIMULATE, _GAMES_ON_OFFER, words.PLAY.format(games=_GAMES_ON_OFFER))
    return _part("many-games")[
        h3("#many-games-title")[words.GAMES_TITLE],
        _controls(Part.GAMES, starter, under_way),
        _figure(Chart.TOTALS, totals, None, _status(of_totals, under_way), Part.GAMES, games.seed),
        _figure(Chart.TIES, standings, TIED, _status(of_ties, under_way)),
    ]


@remembered(1)
def _pool(pooled: Pooled, under_way: Progress | None, file: str, target: int) -> Node:
    pool, counts = pooled.pool, sums_against_odds(pooled.pool.sums)
    chooser = input(type="file", multiple=True, data_action=Action.POOL, data_drops=True)
    verdict = judge_sums({each.outcome: each.count for each in counts}).verdict
    read = _sentences(
        words.FILES_READ.format(pooled.files),
        b[words.POOLED_GAMES.format(pool.games)],
        pool.repeats and words.REPEATS.format(pool.repeats),
    )
    reading = under_way is not None and filled(words.READING, file=_file_name(file))
    judged = any(pool.sums) and _sentences(
        history_words.ROLLS.format(sum(pool.sums)),
        history_words.SUMS_VERDICTS[verdict].format(needed=MIN_ROLLS),
        _target_came(counts, target),
    )
    return _part("pool", is_empty=pooled == Pooled())[
        div[
            h3("#pool-title")[words.POOL_TITLE],
            div(".drop")[
                p[words.HOW_TO_POOL],
                _controls(Part.POOL, label(".firm.file")[words.CHOOSE_FILES, chooser], under_way),
            ],
            _status((pooled.files > 0 and read, reading), under_way),
            div(".unread")[_problems(pooled, under_way)],
        ],
        _figure(Chart.POOL, counts, target, p[judged], Part.POOL),
    ]


def _problems(pooled: Pooled, under_way: Progress | None) -> Node:
    files: dict[Problem, tuple[str, ...]] = {}
    for name, each in pooled.problems:
        files[each] = (*files.get(each, ()), name)
    problems: list[Node] = [_file_problem(names, each) for each, names in files.items()]
    if pooled.unlisted:
        problems.append(problem(words.MORE_PROBLEMS.format(pooled.unlisted)))
    if pooled.unread:
        problems.append(problem(words.STOPPED.format(pooled.unread)))
    return problems and div(role="alert", aria_busy=bool(under_way) and "true")[problems]


@remembered(256)
def _file_problem(names: tuple[str, ...], theirs: Problem) -> Node:
    files = b[Markup(", ").join(map(_file_name, names))]
    return problem(filled(words.FILE_PROBLEM, files=files, problem=theirs.text), theirs.detail)


@remembered(256)
def _file_name(name: str) -> Node:
    """A long one breaks before its extension, and not inside it."""
    stem, dot, extension = name.rpartition(".")
    return bdi(translate="no")[stem, wbr, dot + extension]


def _part(name: str, *, is_empty: bool = False) -> Element:
    return section(id=name, aria_labelledby=f"{name}-title", tabindex=-1, data_empty=is_empty)


def _starter(action: Action, count: int, text: str, name: str | None = None) -> Node:
    """Every tap counts, however quick."""
    return control(action, "firm", value=count, aria_label=name, data_once=0)[text]


def _controls(part: Part, starters: Node, under_way: Progress | None) -> Node:
    is_idle = None if under_way else "true"
    stop = control(Action.STOP, value=part, aria_label=words.STOP_PART[part], aria_disabled=is_idle)
    bar = under_way is not None and progress(
        max=under_way.total or 1, value=under_way.done, aria_label=words.PROGRESS[part]
    )
    return div(".controls")[div(".choices")[starters, stop[words.STOP]], div(".meter")[bar]]


def _figure(
    chart: Chart,
    counts: Sequence[Frequency],
    lit: int | None,
    said: Node,
    resets: Part | None = None,
    seed: str = "",
) -> Node:
    reset = resets and control(Action.RESET, value=resets, aria_label=words.RESET_PART[resets])
    return div(".figure", data_chart=chart)[
        as_chart(chart, counts, lit),
        said,
        div(".choices")[_exporter(chart), reset and reset[words.RESET]],
        as_table(chart, counts, seed),
    ]


def _exporter(chart: Chart) -> Node:
    name = words.EXPORT_CHART.format(subject=words.SUBJECTS[chart])
    button = control(Action.EXPORT_CHART, value=chart, aria_label=name, data_once=pace.SECOND_TAP)
    return button[words.EXPORT]


def _status(said: Node, under_way: Progress | None) -> Node:
    """A screen reader waits for the last batch."""
    return p(role="status", aria_busy=bool(under_way) and "true")[said]


def _target_came(counts: Sequence[Frequency], target: int) -> str:
    came = counts[TARGETS.index(target)]
    return words.TARGET_CAME.format(came.count, target=target, **_shares(came))


def _shares(frequency: Frequency) -> dict[str, str]:
    return {"share": percentage(frequency.share), "chance": percentage(frequency.chance)}


def _sentences(*sentences: Node) -> Node:
    return [(each, " ") for each in sentences if each]
