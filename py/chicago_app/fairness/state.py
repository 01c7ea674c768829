from dataclasses import dataclass

from chicago.formats.record import Record
from chicago_app.ui.dialog_stack import Dialog


@dataclass
class Fair(Dialog):
    record: Record
    hides_seed: bool = True
    # The player has asked for the proof, and not only whether the dice are fair.
    is_unfolded: bool = False
