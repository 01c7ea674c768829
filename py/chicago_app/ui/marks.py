"""How a region writes numbers. Its marks are read off a few samples that the browser writes."""

import re
from functools import cache
from typing import NamedTuple

# The marks that set the direction of text. `numbers.py` sees to that itself.
_DIRECTION_MARKS = "[\u061c\u200e\u200f]"


class Marks(NamedTuple):
    decimal: str = "."
    between_groups: str = ","
    # Digits in the last group of a whole number, and in each of the others.
    last_group: int = 3
    group: int = 3
    # Some regions write 1000, and only then 10.000.
    parts_four_digits: bool = True
    percent: str = "{}%"

    def written(self, plain: str) -> str:
        """Writes a number such as "12345.6" with these marks: "12.345,6" in Germany."""
        whole, point, fraction = plain.partition(".")
        groups = []
        size = self.last_group if self.parts_four_digits or len(whole) > 4 else 4
        while whole:
            groups.append(whole[-size:])
            whole, size = whole[:-size], self.group
        return self.between_groups.join(reversed(groups)) + (point and self.decimal) + fraction


@cache
def marks_in(large: str, thousand: str, half: str) -> Marks:
    """From 123456789.5, 1000 and 50%, as the region writes them."""
    *groups, _fraction = re.findall("[0-9]+", large)
    *between, decimal = re.findall("[^0-9]+", large)
    # Some settings never part the digits, and then the sizes of the groups do not matter.
    sizes = (len(groups[-1]), len(groups[-2])) if between else (3, 3)
    percent = re.sub(_DIRECTION_MARKS, "", half).replace("50", "{}")
    return Marks(decimal, "".join(between[:1]), *sizes, thousand != "1000", percent)
