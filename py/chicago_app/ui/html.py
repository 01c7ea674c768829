"""Small tools for writing HTML."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from htpy import Element, Node, fragment, span
from markupsafe import Markup

from chicago_app.ui.language import cached

Given = ParamSpec("Given")


def cached_html(part: Callable[Given, Node]) -> Callable[Given, Markup]:
    """As `cached`, for a function that draws: it keeps the rendered HTML.

    Use it only where a measurement shows that it saves about 3% of a roll or a tap, or more.
    """

    @wraps(part)
    def render(*args: Given.args, **kwargs: Given.kwargs) -> Markup:
        return fragment[part(*args, **kwargs)].__html__()

    return cached(render)


def filled(sentence: str, **blanks: object) -> Markup:
    """Fills the blanks of a trusted sentence, which may hold tags. Plain text is escaped."""
    return Markup(sentence).format(**blanks)


def unseen(text: str) -> Element:
    """Text that a screen reader speaks, but that is not shown."""
    return span(".unseen")[text]
