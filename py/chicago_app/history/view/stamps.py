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
    count = _(
        "You earn a target’s stamp the first time that you hit it. You have {earned} of {targets}."
    )

    def place(what: int | Rarity, contents: Node) -> Node:
        state = unseen(_("earned") if what in earned else _("not earned yet"))
        return li(data_stamp=what, data_earned=what in earned)[contents, " ", state]

    contents = (
        p(".note")[count.format(earned=len(earned & set(TARGETS)), targets=len(TARGETS))],
        ol(".stamps")[[place(target, _target(target)) for target in TARGETS]],
        ul(".rarities")[[place(each, _rarity(each, how)) for each, how in _rarities().items()]],
    )
    return section("#stamps")[h3[_("Stamps")], contents]


def _target(target: int) -> Node:
    # Translators: the odds of a hit, from 1 in 6 to 1 in 36. At most 9 letters.
    odds = _("1 in {rolls}").format(rolls=number(float(1 / chance_of(target))))
    return b(".stamp")[target], " ", small(data_exact=True)[odds]


def _rarities() -> dict[Rarity, str]:
    """How each is earned."""
    chance, late_round = whole_percentage(stamps.LOW_CHANCE), stamps.MANY_EXTRA_ROUNDS
    return {
        # Translators: the number is 4.
        Rarity.HOT_HAND: _("Get {hits} hits in one game.").format(hits=stamps.MANY_HITS),
        Rarity.COMEBACK: _("Win after your chance has dropped below {chance}.").format(
            chance=chance
        ),
        Rarity.MARATHON: _("Win a tiebreaker that lasts {round} extra rounds or more.").format(
            round=late_round
        ),
        Rarity.BOTH_ENDS: _("Hit the 2 and the 12 in one game."),
    }


def _rarity(rarity: Rarity, how: str) -> Node:
    odds = _("This happens in 1 game out of {games}.").format(
        games=decimal(1 / chance_of(rarity), 0)
    )
    return span(".stamp"), span[b[rarity_name(rarity)], " ", small[how, " ", span[odds]]]
