"""Bars against what is expected of them. The labels are HTML, so they keep the text's size."""

from collections.abc import Sequence
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from htpy import Node, circle, details, div, g, line, p, rect, span, summary, svg

from chicago_app.ui.language import _
from chicago_app.ui.numbers import number, percent_label

_MOST_STEPS = 6
# The height of a chart that has nothing on it yet.
_EMPTY = 20
# How much of its column a bar fills.
_BAR = 0.8


class Column(NamedTuple):
    label: str
    height: float
    # None while it is kept from the viewer.
    expected: float | None
    is_lit: bool = False


class Axes(NamedTuple):
    up: str
    along: str
    ticks: range
    in_percent: bool = False


def round_step(length: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that covers the length in at most so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= length))


def ticks_for(columns: Sequence[Column]) -> range:
    tallest = max(max(each.height, each.expected or 0) for each in columns) or _EMPTY
    step = round_step(tallest, _MOST_STEPS)
    return range(0, ceil(tallest) + step, step)


def bar_chart(
    columns: Sequence[Column],
    axes: Axes,
    *,
    as_curve: bool,
    key: Node = None,
    below: Node = None,
) -> Node:
    """What is expected is one curve over the bars, or else a dash across each."""

    def x(place: float) -> str:
        return f"{100 * place / len(columns):.2f}%"

    def y(value: float) -> str:
        return f"{100 - 100 * value / axes.ticks[-1]:.2f}%"

    written = percent_label if axes.in_percent else number
    expected = [each.expected for each in columns]
    points = [(place + 0.5, y(due)) for place, due in enumerate(expected) if due is not None]
    ends = pairwise(points) if as_curve else [((at - 0.5, up), (at + 0.5, up)) for at, up in points]
    marks = (
        [line(".rule", x2="100%", y1=y(tick), y2=y(tick)) for tick in axes.ticks],
        [
            rect(
                class_=each.is_lit and "lit",
                x=x(place + (1 - _BAR) / 2),
                width=x(_BAR),
                y=y(each.height),
                height=y(axes.ticks[-1] - each.height),
            )
            for place, each in enumerate(columns)
        ],
        g(data_exact=bool(points))[
            [line(x1=x(x1), y1=y1, x2=x(x2), y2=y2) for (x1, y1), (x2, y2) in ends],
            as_curve and [circle(cx=x(at), cy=up, r=".2em") for at, up in points],
        ],
    )
    return div(
        ".bars", role="img", aria_label=_("A bar chart. Its numbers are in the table below.")
    )[
        p(".above")[span(".title")[axes.up], key],
        div(".up")[[span[written(tick)] for tick in axes.ticks]],
        svg[marks],
        div(".along")[[span(class_=each.is_lit and "lit")[each.label] for each in columns]],
        p(".title")[axes.along],
        below,
    ]


def counted_against_odds() -> Node:
    """A chart's key."""
    return span(".key")[
        span[svg[rect(width="100%", height="100%")], _("What happened")],
        span[svg[line(x2="100%", y1="50%", y2="50%")], _("Exact odds")],
    ]


def folded_table(*contents: Node) -> Node:
    """A chart's figures, for those who cannot see it or want them exact."""
    return details(".as-table")[summary[_("Show as a table")], contents]
