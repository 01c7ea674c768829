"""The stamp card: the eleven targets, and a few rare games."""

from htpy import Node, b, h3, li, ol, p, section, small, span, ul

from chicago.rules import TARGETS
from chicago.statistics import stamps
from chicago.statistics.stamps import Rarity, Stamp, chance_of
from chicago_app.ui.html import cached_html, unseen
from chicago_app.ui.language import _
from chicago_app.ui.numbers import decimal, number, whole_percentage
from chicago_app.ui.stamps import rarity_name


@cached_html
def stamp_card(card: tuple[Stamp, ...] | None) -> Node:
    if card is None:
        return section("#stamps", hidden=True)
    earned = {stamp.what for stamp in card}
    count = _("{earned} of {targets} targets hit. Each is stamped the first time that you hit it.")

    def place(what: int | Rarity, contents: Node) -> Node:
        state = unseen(_("stamped") if what in earned else _("not yet stamped"))
        return li(data_stamp=what, data_earned=what in earned)[contents, " ", state]

    contents = (
        p(".note")[count.format(earned=len(earned & set(TARGETS)), targets=len(TARGETS))],
        ol(".stamps")[[place(target, _target(target)) for target in TARGETS]],
        ul(".rarities")[[place(each, _rarity(each, how)) for each, how in _rarities().items()]],
    )
    return section("#stamps")[h3[_("Stamp card")], contents]


def _target(target: int) -> Node:
    # Translators: the odds of a hit, from 1 in 6 to 1 in 36. At most 9 letters.
    odds = _("1 in {rolls}").format(rolls=number(float(1 / chance_of(target))))
    return b(".stamp")[target], " ", small(data_exact=True)[odds]


def _rarities() -> dict[Rarity, str]:
    """How each is earned."""
    chance, late_round = whole_percentage(stamps.LOW_CHANCE), stamps.MANY_EXTRA_ROUNDS
    return {
        # Translators: the number is 4.
        Rarity.HOT_HAND: _("{hits} hits in one game.").format(hits=stamps.MANY_HITS),
        Rarity.COMEBACK: _("A win from under {chance}.").format(chance=chance),
        Rarity.MARATHON: _("A tiebreaker won in round {round} or later.").format(round=late_round),
        Rarity.BOTH_ENDS: _("The 2 and the 12 in one game."),
    }


def _rarity(rarity: Rarity, how: str) -> Node:
    odds = _("1 game in {games}.").format(games=decimal(1 / chance_of(rarity), 0))
    return span(".stamp"), span[b[rarity_name(rarity)], " ", small[how, " ", span[odds]]]
