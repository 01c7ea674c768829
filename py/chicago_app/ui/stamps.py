"""What the rare stamps are called, on the stamp card and under an ending."""

from chicago.statistics.stamps import Rarity
from chicago_app.ui.language import _


def rarity_name(rarity: Rarity) -> str:
    return {
        Rarity.HOT_HAND: _("Hot hand"),
        Rarity.COMEBACK: _("Great escape"),
        Rarity.MARATHON: _("Closing time"),
        Rarity.BOTH_ENDS: _("Both ends"),
    }[rarity]
