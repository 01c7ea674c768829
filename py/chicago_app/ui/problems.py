"""What went wrong, as the player is told it."""

from typing import NamedTuple

from htpy import Node, code, details, div, p, span, summary

from chicago.errors import InputError
from chicago.formats.record import MAX_MATCH_GAMES
from chicago_app.ui.language import _
from chicago_app.ui.phrases import Phrase, phrase


class Problem(NamedTuple):
    """`text` is for the player. The exact cause, in English, is folded under it as `detail`."""

    text: Phrase
    detail: str = ""


def with_a_link(error: InputError) -> Problem:
    said = phrase("This link is incomplete or damaged. Ask for it to be sent again.")
    if error.values.get("limit") == MAX_MATCH_GAMES:
        said = phrase("A match can’t have more than {limit} games.", limit=MAX_MATCH_GAMES)
    return Problem(said, error.message)


def problem(text: Node, detail: Node = None, remedy: Node = None) -> Node:
    """Every fault is told like this: plain words, what to do, and any jargon folded away."""
    return div(".problem")[p[span[text], remedy], folded(detail)]


def folded(detail: Node) -> Node:
    """English that only a programmer needs."""
    exact = code(translate="no", lang="en", dir="ltr")[detail]
    return detail and details[summary[_("Details")], exact]


def refusal(reason: Phrase | Problem | None) -> Node:
    """In a form: why what was typed was refused, if it was."""
    told = reason if isinstance(reason, Problem) else (reason,)
    return div(hidden=not reason)[reason and div(role="alert")[problem(*told)]]
