"""Small tools for writing HTML."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from htpy import Element, Node, fragment, span
from markupsafe import Markup

from chicago_app.ui.language import cached

Given = ParamSpec("Given")


def cached_html(part: Callable[Given, Node]) -> Callable[Given, Markup]:
    """Keeps a part's latest renderings, as the page is drawn often and changes little."""

    @wraps(part)
    def render(*args: Given.args, **kwargs: Given.kwargs) -> Markup:
        return fragment[part(*args, **kwargs)].__html__()

    return cached(render)


def filled(sentence: str, **blanks: object) -> Markup:
    """One of our own sentences, which may hold tags. Its blanks hold elements, or text as text."""
    return Markup(sentence).format(**blanks)


def unseen(text: str) -> Element:
    """For a screen reader alone."""
    return span(".unseen")[text]
