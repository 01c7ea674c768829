"""What went wrong, as the player is told it."""

from typing import NamedTuple

from htpy import Node, code, details, div, p, span, summary

from chicago_app.ui.language import _
from chicago_app.ui.phrases import Phrase


class Problem(NamedTuple):
    """`text` is for the player. The exact cause, in English, is folded under it as `detail`."""

    text: Phrase
    detail: str = ""


def problem(text: Node, detail: Node = None, remedy: Node = None) -> Node:
    """Every fault is told like this: plain words, what to do, and any jargon folded away."""
    folded = (
        detail
        and details[summary[_("Details")], code(translate="no", lang="en", dir="ltr")[detail]]
    )
    return div(".problem")[p[span[text], remedy], folded]


def refusal(reason: Phrase | None) -> Node:
    """In a form: why what was typed was refused, if it was."""
    return div(hidden=not reason)[reason and div(role="alert")[problem(reason)]]
