"""The ending's chart of the chance to win, roll by roll. It takes the place of the dice."""

from htpy import Node, bdi, div, figcaption, figure, p, path, span, svg

from chicago.commentary import Ending, throw_of
from chicago.formats.record import Seats
from chicago.rules import ROUNDS, TARGETS
from chicago_app.table.position import Position
from chicago_app.table.view.speaking import about
from chicago_app.ui import icons
from chicago_app.ui.charts import round_step
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, listed, pgettext
from chicago_app.ui.names import Sentence, is_you, spoken_names, with_names
from chicago_app.ui.numbers import percent_label, whole_percentage

# The most labels along the axis after a tiebreaker, whose labels, such as "+2", are wider.
_MOST_WITH_EXTRAS = 8
# The share of the chart's width that the star can cover.
_STAR_ROOM = 0.06


@cached_html
def chart(position: Position | None) -> Node:
    if not (position and position.ending):
        return figure("#chart.chart", hidden=True)
    roll, swing = map(with_names, turning_point(position, position.ending))
    caption = figcaption("#turning-point")[span[roll], " ", span[swing]]
    return figure("#chart.chart")[_line(position.seats, position.ending), caption]


def turning_point(position: Position, ending: Ending) -> tuple[Sentence, Sentence]:
    """Two sentences: which roll turned the game, and what it did to the first seat's chance."""
    seats, turn = position.seats, ending.turning_point
    throw = throw_of(position.game, turn)
    if throw.hit:
        to_you = _("Turning point: you hit the\u00a0{target}.")
        of_name = _("Turning point: {name} hit the\u00a0{target}.")
    else:
        to_you = _("Turning point: you missed the\u00a0{target}.")
        of_name = _("Turning point: {name} missed the\u00a0{target}.")
    roll = about(seats, throw.place.seat, to_you, of_name, target=throw.place.target)
    to_you = _("Your chance went from {before} to {after}.")
    of_name = _("{name}’s chance went from {before} to {after}.")
    before, after = map(whole_percentage, ending.line[turn : turn + 2])
    return roll, about(seats, 0, to_you, of_name, before=before, after=after)


def _line(seats: Seats, ending: Ending) -> Node:
    """The first seat's chance, in a unit square, with a star where the game turned."""
    rolls = len(ending.line) - 1
    points = [(roll / rolls, 1 - float(chance)) for roll, chance in enumerate(ending.line)]
    trace = "M" + " ".join(f"{x:.4f},{y:.4f}" for x, y in points)
    x, y = points[ending.turning_point + 1]
    star = svg(".turning", data_style=f"inset-inline-start: {x:.2%}; top: {y:.2%}")[icons.STAR]
    return div("#line.line", role="img", aria_label=_in_words(seats, ending))[
        div(".plot", aria_hidden="true")[
            svg(viewBox="0 0 1 1", preserveAspectRatio="none")[
                path(".even", d="M0 .5H1"),
                path(".area", d=f"{trace}V.5z"),
                path(".trace", d=trace),
            ],
            div(".up")[[span[percent_label(chance)] for chance in (100, 50, 0)]],
            _rounds(ending.extra_rounds),
            _title(seats),
            star,
        ]
    ]


def _in_words(seats: Seats, ending: Ending) -> str:
    to_you = _("Your chance to win, at the start and after each round: {chances}.")
    of_name = _("{name}’s chance to win, at the start and after each round: {chances}.")
    chances = listed(map(whole_percentage, ending.line[::2]))
    return about(seats, 0, to_you, of_name, chances=chances)


def _rounds(extras: int) -> Node:
    """Each round is labelled with its target, as the caption names a roll by that."""
    played = ROUNDS + extras
    step = round_step(played, _MOST_WITH_EXTRAS if extras else ROUNDS)
    labels = {number: str(TARGETS[number - 1]) for number in range(step, ROUNDS + 1, step)}
    # None at the very end, where the star of a lost tiebreaker would cover it.
    for extra in range(step, extras + 1 - round(_STAR_ROOM * played), step):
        labels[ROUNDS + extra] = f"+{extra}"
    return div(".along")[
        span[pgettext("card, 5 letters", "Target")],
        [
            span(data_style=f"inset-inline-start: {(number - 0.5) / played:.1%}")[label]
            for number, label in labels.items()
        ],
    ]


def _title(seats: Seats) -> Node:
    if is_you(seats, 0):
        return p[_("Your chance")]
    name = bdi(data_name=0, translate="no")[spoken_names(seats)[0]]
    return p[filled(_("{name}’s chance"), name=name)]
