"""How far long work has come. It goes a batch to an event, so that a tap can come between."""

from typing import NamedTuple


class Progress(NamedTuple):
    done: int = 0
    # 0 until it is known.
    total: int = 0
