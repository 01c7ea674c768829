"""Numbers as a player reads them."""

from fractions import Fraction

from chicago.commentary import percent
from chicago.rounding import rounded
from chicago.statistics.experiments import Frequency
from chicago_app.ui.language import _, counted, marks, spoken

_LEAST_SHOWN = Fraction(1, 2000)


def number(value: float) -> str:
    return marks().written(str(value).removesuffix(".0"))


def decimal(value: Fraction, places: int) -> str:
    return marks().written(f"{float(rounded(value, places)):.{places}f}")


def percentage(share: Fraction) -> str:
    """To a tenth. It reads 0 or 100 only when that is exact."""
    if 0 < share < _LEAST_SHOWN:
        return percent_label("<" + number(0.1))
    if 1 - _LEAST_SHOWN <= share < 1:
        return percent_label(">" + number(99.9))
    return percent_label(decimal(100 * share, 1))


def whole_percentage(share: Fraction) -> str:
    return percent_label(percent(share))


def blanks_of(frequency: Frequency) -> dict[str, str]:
    """For a sentence that sets a count against its odds."""
    return {
        "count": number(frequency.count),
        "share": percentage(Fraction(frequency.count, frequency.trials or 1)),
        "chance": percentage(frequency.chance),
    }


def percent_label(hundredths: str | int) -> str:
    label = marks().percent.format(hundredths)
    # Else the words around it would choose the side of its sign, and mirror the < of <1%.
    return f"\u2066{label}\u2069" if spoken().direction == "rtl" else label


def ways_in_36(ways: int) -> str:
    return counted("{count} way in 36", "{count} ways in 36", ways)


def spaced_code(code: str) -> str:
    """In two threes, which are easier to carry from a board."""
    return f"{code[:3]}\u00a0{code[3:]}"


def class_name(code: str) -> str:
    return _("Class {code}").format(code=spaced_code(code))
