"""Dice beside a sentence, and the verdict on many of them."""

from htpy import Element, i, span

from chicago import Roll
from chicago.statistics.luck import MIN_ROLLS, Verdict
from chicago_app.ui.language import _, counted


def small_dice(dice: Roll) -> Element:
    return span(".small-dice")[[i(data_face=pips) for pips in dice]]


def rolls_counted(rolls: int) -> str:
    return counted("{count} roll.", "{count} rolls.", rolls)


def verdict_on_sums(verdict: Verdict) -> str:
    if verdict is Verdict.TOO_FEW:
        # Translators: it takes 180 rolls.
        return _("After {needed} rolls, you can see whether these dice look normal.").format(
            needed=MIN_ROLLS
        )
    if verdict is Verdict.ORDINARY:
        return _("They look like normal, fair dice.")
    return _("The bars are unusually far from the line. That sometimes happens with fair dice too.")
