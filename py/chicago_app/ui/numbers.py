"""Numbers as a player reads them."""

from fractions import Fraction

from chicago_app.ui.language import _, ngettext


def number(value: float) -> str:
    return f"{value:,}".removesuffix(".0")


def percentage(share: float | Fraction) -> str:
    return f"{float(share):.1%}"


def percent_label(percent: str | int) -> str:
    return _("{percent}%").format(percent=percent)


def ways_in_36(ways: int) -> str:
    return ngettext("{ways} way in 36", "{ways} ways in 36", ways).format(ways=ways)
