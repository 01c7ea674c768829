"""The board with its results showing.

The teacher reveals the chart in steps: one pupil's game, which has no shape, then more pupils, then
the whole class. Only then are the exact odds laid over it.
"""

from collections.abc import Sequence

from htpy import Node, div, h3, label, p, progress, section, span, table, td, th, tr

from chicago.formats.class_link import BoardLink
from chicago.rules import ROUNDS
from chicago.statistics.board import ClassFigures, after_rounds, figures_of
from chicago.statistics.experiments import Frequency
from chicago_app.classroom.state import Action, Board
from chicago_app.classroom.view.labels import labels
from chicago_app.classroom.view.totals import totals
from chicago_app.ui.charts import Axes, Column, bar_chart, counted_against_odds, ticks_for
from chicago_app.ui.controls import SECOND_TAP, Opens, control, disabled_if
from chicago_app.ui.dice import rolls_counted
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.numbers import blanks_of, decimal, number

# How many pupils the chart has at each step before the whole class.
_STEPS = (1, 3, 10)


def results(board: Board) -> Node:
    link = board.link
    if len(board.dealt) < link.pupils:
        meter = progress(max=link.pupils, value=len(board.dealt))
        return _controls(link, None), label(".working")[_("Working out the games…"), meter]
    pupils = list(board.present.values())[: link.first]
    games = [after_rounds(game, link.rounds) for each in pupils for game in each]
    figures = figures_of(games[:1] if link.first == 1 else games)
    dealt = _(
        "The class code decides every pupil’s dice in advance. So the board shows all their "
        "games, even those that they have not played yet."
    )
    return (
        _controls(link, figures),
        _sums(figures, link),
        totals(board),
        _hits(figures, link),
        _table(figures, link),
        p(".dealt")[dealt],
        div(".choices")[
            control(Action.VOTE)[labels()["vote"]],
            control(Opens.PRINT)[_("Print")],
            control(Action.EXPORT, data_once=SECOND_TAP)[_("Export a spreadsheet")],
        ],
    )


def _controls(link: BoardLink, figures: ClassFigures | None) -> Node:
    rolls = rolls_counted(figures.sums[0].trials) if figures else ""
    return div("#board-choices.choices")[
        p(role="status")[sentences(_whose_rolls(link), rolls)],
        _steps(link),
        control(Action.CHANGE)[labels()["change"]],
        control(Action.HIDE)[_("Hide the results")],
    ]


def _whose_rolls(link: BoardLink) -> str:
    if link.first == 1:
        return _("One pupil’s first game, with the bot’s dice too.")
    if link.first:
        return counted(
            "{count} pupil.", "{count} pupils.", min(link.first, link.pupils - len(link.absent))
        )
    if link.rounds:
        return _("After round {round} of {rounds}.").format(round=link.rounds, rounds=ROUNDS)
    return _("The whole class.")


def _steps(link: BoardLink) -> Node:
    """The odds have a button of their own, so that one tap too many does not give them away."""
    is_whole = not (link.first or link.rounds)
    present = link.pupils - len(link.absent)
    following = next((n for n in _STEPS if (link.first or present) < n < present), 0)
    more = control(
        Action.SHOW,
        "quiet" if is_whole else "firm",
        id="next-step",
        value=following,
        aria_disabled=disabled_if(is_whole),
    )
    odds = control(Action.ODDS, "firm" if is_whole else "quiet", value=int(not link.shows_odds))
    return (
        more[_("Show all rounds") if link.rounds else labels()["more"]],
        odds[_("Hide the exact odds") if link.shows_odds else labels()["odds"]],
    )


def _part(name: str, title: str, *contents: Node) -> Node:
    return section(id=name, aria_labelledby=f"{name}-title")[
        h3(id=f"{name}-title")[title], contents
    ]


def _chart(
    counts: Sequence[Frequency], up: str, along: str, link: BoardLink, below: Node = None
) -> Node:
    columns = [
        Column(str(it.outcome), it.count, it.expected if it.trials and link.shows_odds else None)
        for it in counts
    ]
    axes, key = Axes(up, along, ticks_for(columns)), link.shows_odds and counted_against_odds()
    return bar_chart(columns, axes, as_curve=True, key=key, below=below)


def _sums(figures: ClassFigures, link: BoardLink) -> Node:
    votes = bool(link.votes) and (
        div(".along.votes")[
            [span(class_=count == max(link.votes) and "lit")[count] for count in link.votes]
        ],
        p(".title")[_("Votes for the easiest target")],
    )
    chart = _chart(figures.sums, _("Times rolled"), _("Sum of the two dice"), link, votes)
    return _part("class-sums", _("Sums rolled, by pupils and bots"), chart)


def _hits(figures: ClassFigures, link: BoardLink) -> Node:
    tied = counted(
        "The totals were tied in {count} game ({share} of the games). The exact chance is "
        "{chance}.",
        "The totals were tied in {count} games ({share} of the games). The exact chance is "
        "{chance}.",
        figures.tied.count,
    )
    scoreless = counted(
        "Pupils scored 0 in {count} game ({share} of the games). The exact chance is {chance}.",
        "Pupils scored 0 in {count} games ({share} of the games). The exact chance is {chance}.",
        figures.scoreless.count,
    )
    endings = (
        p("#tied")[tied.format(**blanks_of(figures.tied))],
        p("#scoreless")[scoreless.format(**blanks_of(figures.scoreless))],
    )
    has_endings = link.shows_odds and link.rounds is None and figures.tied.trials > 0
    chart = _chart(figures.hits, _("Hits"), _("Target"), link)
    return _part("class-hits", _("Hits on each target"), chart, has_endings and endings)


def _table(figures: ClassFigures, link: BoardLink) -> Node:
    def expected(frequency: Frequency) -> Node:
        figure = decimal(frequency.trials * frequency.chance, 1) if frequency.trials else "–"
        return link.shows_odds and td(data_exact=True)[figure]

    exact, exact_hits = (_("Expected"), _("Expected hits")) if link.shows_odds else ("", "")
    heads = (_("Sum"), _("Votes") if link.votes else "", _("Rolled"), exact, _("Hits"), exact_hits)
    rows = [
        tr(data_sum=rolled.outcome, data_count=rolled.count)[
            th(scope="row")[rolled.outcome],
            bool(link.votes) and td[link.votes[place]],
            td[number(rolled.count)],
            expected(rolled),
            td[number(hits.count) if hits.trials else "–"],
            expected(hits),
        ]
        for place, (rolled, hits) in enumerate(zip(figures.sums, figures.hits, strict=True))
    ]
    head = tr[[th(scope="col")[each] for each in heads if each]]
    return _part("class-table", _("The numbers"), div(".as-table")[table[head, rows]])
