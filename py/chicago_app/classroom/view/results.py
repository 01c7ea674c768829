"""The board with its results showing: each pupil's totals, and the class against the odds."""

from collections.abc import Sequence

from htpy import Node, b, div, h3, label, li, ol, p, progress, section, span, table, td, th, tr

from chicago.rules import ROUNDS
from chicago.statistics.board import ClassFigures, after_rounds, figures_of, total_in
from chicago.statistics.experiments import Frequency
from chicago_app.classroom.state import Action, Board
from chicago_app.ui.charts import Axes, Column, bar_chart, counted_against_odds, ticks_for
from chicago_app.ui.controls import SECOND_TAP, control, disabled_if
from chicago_app.ui.dice import rolls_counted
from chicago_app.ui.html import cached_html, unseen
from chicago_app.ui.language import _, counted, listed, sentences
from chicago_app.ui.numbers import blanks_of, decimal, number


def results(board: Board) -> Node:
    if len(board.dealt) < board.link.pupils:
        meter = progress(max=board.link.pupils, value=len(board.dealt))
        return _controls(board, None), label(".working")[_("Working out the games…"), meter]
    games = [
        after_rounds(game, board.link.rounds) for each in board.present.values() for game in each
    ]
    figures = figures_of(games)
    dealt = _("These are the dice that each number was dealt, whether or not they are thrown yet.")
    return (
        _controls(board, figures),
        p(".dealt")[dealt],
        _sums(figures, is_whole=board.link.rounds is None),
        _pupils(board),
        _hits(figures.hits),
        _table(figures),
    )


def _controls(board: Board, figures: ClassFigures | None) -> Node:
    """Each stays in its place, so that one key can step through the rounds."""
    rounds, said = board.link.rounds, _("All rounds and tiebreakers.")
    step, following = _("From round 1"), 1
    if rounds:
        said = _("After round {round} of {rounds}.").format(round=rounds, rounds=ROUNDS)
        step = _("Next round") if rounds < ROUNDS else _("Tiebreakers")
        following = (rounds + 1) % (ROUNDS + 1)
    rolls = rolls_counted(figures.sums[0].trials) if figures else ""
    return div("#board-choices.choices")[
        p(role="status")[sentences(said, rolls)],
        control(Action.ROUNDS, "firm", id="next-round", value=following, data_once=0)[step],
        control(Action.ROUNDS, value=0, aria_disabled=disabled_if(not rounds))[_("Show all")],
        control(Action.HIDE)[_("Hide results")],
        control(Action.PRINT, disabled=not figures)[_("Print")],
        control(Action.EXPORT, disabled=not figures, data_once=SECOND_TAP)[_("Export CSV")],
    ]


def _part(name: str, title: str, *contents: Node) -> Node:
    return section(id=name, aria_labelledby=f"{name}-title")[
        h3(id=f"{name}-title")[title], contents
    ]


def _chart(counts: Sequence[Frequency], up: str, along: str, description: str) -> Node:
    columns = [
        Column(str(each.outcome), each.count, each.expected if each.trials else None)
        for each in counts
    ]
    axes = Axes(up, along, ticks_for(columns))
    return bar_chart(columns, axes, description, as_curve=True, key=counted_against_odds())


def _sums(figures: ClassFigures, *, is_whole: bool) -> Node:
    description = _("Bars of the class’s sums, against the exact odds. The figures follow.")
    tied = counted(
        "{count} game was tied: {share}, where the odds say {chance}.",
        "{count} games were tied: {share}, where the odds say {chance}.",
        figures.tied.count,
    )
    scoreless = counted(
        "In {count} game the pupil scored nothing: {share}, where the odds say {chance}.",
        "In {count} games the pupil scored nothing: {share}, where the odds say {chance}.",
        figures.scoreless.count,
    )
    endings = (
        p("#tied")[tied.format(**blanks_of(figures.tied))],
        p("#scoreless")[scoreless.format(**blanks_of(figures.scoreless))],
    )
    return _part(
        "class-sums",
        _("Sums thrown, by pupils and bots"),
        _chart(figures.sums, _("Times thrown"), _("Sum of the two dice"), description),
        endings if is_whole and figures.tied.trials else None,
    )


def _hits(hits: Sequence[Frequency]) -> Node:
    description = _("Bars of the hits at each target, against the exact odds. The figures follow.")
    return _part(
        "class-hits", _("Hits by target"), _chart(hits, _("Hits"), _("Target"), description)
    )


def _pupils(board: Board) -> Node:
    def totals(games: tuple[bytes, ...]) -> tuple[int, ...]:
        return tuple(total_in(after_rounds(game, board.link.rounds), 0) for game in games)

    present = {number: totals(games) for number, games in board.present.items()}
    return _part(
        "class-pupils",
        _("Each pupil’s totals"),
        ol(".pupils", data_style=f"--games: {board.link.games}")[
            [_pupil(number, present.get(number)) for number in range(1, board.link.pupils + 1)]
        ],
        p(".note")[_("Tap a pupil who is absent, to leave them out.")],
    )


@cached_html
def _pupil(pupil: int, totals: tuple[int, ...] | None) -> Node:
    as_data = ",".join(map(str, totals)) if totals else None
    toggle = control(Action.ABSENT, "", value=pupil, data_once=SECOND_TAP)
    return li(data_pupil=pupil, data_totals=as_data)[
        toggle[
            b[unseen(_("Pupil")), " ", pupil],
            " ",
            span[listed(map(str, totals)) if totals else _("absent")],
        ]
    ]


def _table(figures: ClassFigures) -> Node:
    def expected(frequency: Frequency) -> Node:
        return td[decimal(frequency.trials * frequency.chance, 1)]

    heads = (_("Sum"), _("Thrown"), _("Expected"), _("Hits"), _("Expected"))
    rows = [
        tr(data_sum=thrown.outcome, data_count=thrown.count)[
            th(scope="row")[thrown.outcome],
            td[number(thrown.count)],
            expected(thrown),
            (td[number(hits.count)], expected(hits)) if hits.trials else [td["–"]] * 2,
        ]
        for thrown, hits in zip(figures.sums, figures.hits, strict=True)
    ]
    return _part(
        "class-table",
        _("The figures"),
        div(".as-table")[table[tr[[th(scope="col")[head] for head in heads]], rows]],
    )
