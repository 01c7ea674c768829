"""On the board: the top scores, and each pupil's total in each game."""

from htpy import Node, b, div, h3, li, ol, section, span, table, td, th, tr

from chicago.statistics.board import after_rounds, total_in
from chicago_app.classroom.state import Board
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _, listed

_TOP_SCORES = 3
# So that a class of 36 stands in two columns, and all fit on a projector.
_PUPILS_IN_A_COLUMN = 18


def totals(board: Board) -> Node:
    link = board.link
    scored = {
        number: tuple(total_in(after_rounds(game, link.rounds), 0) for game in games)
        for number, games in board.present.items()
    }
    top = sorted({max(each) for each in scored.values()} - {0}, reverse=True)[:_TOP_SCORES]

    def column(start: int) -> Node:
        numbers = range(start, min(start + _PUPILS_IN_A_COLUMN, link.pupils + 1))
        rows = [_row(number, scored.get(number), link.games, tuple(top)) for number in numbers]
        return table[_head(link.games), rows]

    return section("#class-totals", aria_label=_("Each pupil’s totals"))[
        div(".top", hidden=not top)[h3[_("Highest totals")], ol[[_top(it, scored) for it in top]]],
        div(".pupils", data_follows=True)[
            map(column, range(1, link.pupils + 1, _PUPILS_IN_A_COLUMN))
        ],
    ]


def _top(total: int, scored: dict[int, tuple[int, ...]]) -> Node:
    numbers = [str(number) for number, each in scored.items() if max(each) == total]
    form = _("Pupil {number}") if len(numbers) == 1 else _("Pupils {number}")
    return li[b[total], " ", span[form.format(number=listed(numbers))]]


def _head(games: int) -> Node:
    heads = [_("Pupil"), *(_("Game {game}").format(game=game) for game in range(1, games + 1))]
    return tr[[th(scope="col")[head] for head in heads]]


@cached_html
def _row(pupil: int, scored: tuple[int, ...] | None, games: int, top: tuple[int, ...]) -> Node:
    name = th(scope="row")[pupil]
    if not scored:
        return tr(data_pupil=pupil)[name, td(colspan=games)[_("absent")]]
    best = max(scored)
    rank = top.index(best) + 1 if best in top else None
    cells = [td[b[total] if rank and total == best else total] for total in scored]
    return tr(data_pupil=pupil, data_totals=",".join(map(str, scored)), data_rank=rank)[name, cells]
