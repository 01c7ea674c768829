"""What the rare stamps are called, on the stamp card and under an ending."""

from chicago.statistics.stamps import Rarity
from chicago_app.ui.language import _


def rarity_name(rarity: Rarity) -> str:
    return {
        Rarity.HOT_HAND: _("Lots of hits"),
        Rarity.COMEBACK: _("Great escape"),
        Rarity.MARATHON: _("Marathon"),
        Rarity.BOTH_ENDS: _("Lowest and highest"),
    }[rarity]
