"""The one way in which a figure is rounded for a reader."""

from fractions import Fraction
from math import floor


def rounded(value: Fraction, places: int = 0) -> Fraction:
    """Rounds a half upwards. `round` picks the even digit, and a float may not hold an exact half.

    >>> [float(rounded(Fraction(n, 100), 1)) for n in (455, 505)]
    [4.6, 5.1]
    """
    return Fraction(floor(value * 10**places + Fraction(1, 2)), 10**places)
