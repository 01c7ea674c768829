from dataclasses import dataclass
from typing import NamedTuple

from chicago.formats.record import Record

DIALOG = "Fair"


class Check(NamedTuple):
    record: Record
    hides_seed: bool = True
    # The game that was left for this one.
    earlier: Record | None = None


@dataclass
class FairnessState:
    # While the dialog is open.
    check: Check | None = None
    last_left: Record | None = None
