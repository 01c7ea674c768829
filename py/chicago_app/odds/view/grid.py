"""The 36 outcomes of two dice, with a target's lit."""

from collections.abc import Callable
from fractions import Fraction

from htpy import Node, div, h3, p, span, table, td, th, tr

from chicago.odds import ways
from chicago.rules import FACES, OUTCOMES, TARGETS
from chicago_app.odds.state import Action, Chart
from chicago_app.odds.view.controls import export_button, part
from chicago_app.ui.controls import control
from chicago_app.ui.html import cached_html, filled, unseen
from chicago_app.ui.language import _, counted
from chicago_app.ui.numbers import percentage


@cached_html
def ways_to(target: int) -> Node:
    return part("ways-to")[
        h3("#ways-to-title")[title(target)],
        _targets(target),
        div(".dice-axes")[span[_("Second die")], span[_("First die")], outcomes(target)],
        p(role="status")[odds_of(target, percentage)],
        div(".choices")[export_button(Chart.WAYS, _("Export the 36 ways as a spreadsheet"))],
    ]


def guess(target: int) -> Node:
    """In the grid's place, while the exact odds are hidden."""
    return part("ways-to")[
        h3("#ways-to-title")[_("Which target is easiest to hit?")],
        p[_("Pick the target that you think is easiest. Then roll, and watch its bar.")],
        _targets(target),
    ]


def _targets(picked: int) -> Node:
    def choice(each: int) -> Node:
        return control(Action.TARGET, value=each, aria_pressed=str(each == picked).lower())[each]

    return div(".targets", role="group", aria_label=_("Pick a target"))[map(choice, TARGETS)]


def title(target: int) -> str:
    return _("Ways to roll {target}").format(target=target)


def outcomes(target: int) -> Node:
    def cell(total: int) -> Node:
        return td(".lit")[total, unseen(", " + _("a hit"))] if total == target else td[total]

    label = _("Sums of two dice. Each row is for the first die, and each column is for the second.")
    return table(".outcomes", aria_label=label, data_exact=True)[
        tr[[th(scope="col")[head] for head in ("+", *FACES)]],
        [tr[th(scope="row")[down], [cell(down + along) for along in FACES]] for down in FACES],
    ]


def odds_of(target: int, as_percent: Callable[[Fraction], str]) -> Node:
    form = counted(
        "Two dice can land in 36 ways, all equally likely. <b>{count} way in 36</b> is "
        "about {chance}.",
        "Two dice can land in 36 ways, all equally likely. <b>{count} ways in 36</b> is "
        "about {chance}.",
        ways(target),
    )
    return filled(form, chance=as_percent(Fraction(ways(target), len(OUTCOMES))))
