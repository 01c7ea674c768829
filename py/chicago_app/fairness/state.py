from dataclasses import dataclass
from typing import NamedTuple

from chicago.formats.record import Record

DIALOG = "Fair"


class Check(NamedTuple):
    record: Record
    hides_seed: bool = True
    # The player has asked for the proof, and not only whether the dice are fair.
    is_unfolded: bool = False


@dataclass
class FairnessState:
    # While the dialog is open.
    check: Check | None = None
