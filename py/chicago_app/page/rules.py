"""The rules: a standing dialog, which lies open below the table wherever no script can run."""

from fractions import Fraction

from htpy import Node, a, data, dd, div, dl, dt, footer, h3, p, section, span, table, td, th, tr

from chicago.odds import OUTCOMES, ways
from chicago.rules import TARGETS
from chicago_app.page.loading import lesson
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView
from chicago_app.ui.html import filled
from chicago_app.ui.language import _
from chicago_app.ui.numbers import percentage

_WIKIPEDIA = "https://en.wikipedia.org/w/index.php?search=Chicago+dice+game&fulltext=1"


def view(source: str) -> DialogView:
    # Translators: it stands under "Ready to play offline".
    partly = _("Some languages may still need a connection.")
    body = (
        section[_how_to_play(), _short_answers()],
        section[div(".answer")[_odds()], _at_a_pub()],
        footer[
            p("#offline")[_("Ready to play offline"), " ", span[partly]],
            a(href="NOTICES.txt")[_("Licences and notices")],
            source and a(href=source, rel="noreferrer", target="_blank")[_("Source code")],
        ],
    )
    return DialogView("rules", _("How to play Chicago"), body, is_page=True)


def _how_to_play() -> Node:
    rounds = _(
        "Two seats, two dice, eleven rounds. The first round aims at 2, the next at 3, and so on "
        "up to 12."
    )
    scoring = _(
        "In each round you roll once, and then the other seat does. If your dice add up to the "
        "target, you score the target. Anything else scores nothing. After the last round, the "
        "larger total wins."
    )
    controls = _(
        "Tap <b>Roll</b> or the dice, or press Space or Enter. Tap again to hurry the dice."
    )
    picture = lesson(_("Target: {target}").format(target=TARGETS[0]))
    return picture, p[rounds], p[scoring], p[filled(controls)]


def _short_answers() -> Node:
    answers = {
        _("How many rounds are there?"): _(
            "Eleven, one for each sum that two dice can make. All are played, even once a seat "
            "cannot be caught."
        ),
        _("What does a hit score?"): _(
            "The target itself: 2 points in the first round, 12 in the last. An average game "
            "brings each seat one hit and 7 points."
        ),
        _("Can I re-roll, or hold a die?"): _(
            "No. A turn is one throw of both dice. Reloading the page brings back the same throw."
        ),
        _("What is the top score?"): _(
            "77, for hitting all eleven targets. The odds are about 1 in one and a half trillion."
        ),
        _("What if it is a tie?"): _(
            "A tiebreaker. Both seats roll for a 7, round after round, until one hits and the "
            "other misses. These rounds add no points. About one game in seven goes this way."
        ),
        _("How does a match with a friend work?"): _(
            "Tap “Play a friend”, then “Invite a friend by link”, and send it. You each play the "
            "same games in your own time, and see the same dice and the same winners. Send the "
            "link again to say how far you have come. The latest link brings the match back."
        ),
        _("Can I put it on my home screen?"): _(
            "Yes, from the browser’s Share button or its menu. On an iPhone or iPad it starts "
            "there with an empty history. To bring your games, open History in Safari and export a "
            "backup. Then open the game from the home screen, and import that file in its History."
        ),
    }
    return h3[_("Short answers")], dl[[(dt[asked], dd[said]) for asked, said in answers.items()]]


def _odds() -> Node:
    heads = (_("Round"), _("Target"), _("Ways of 36"), _("Chance"))
    rows = [
        tr[
            td[number],
            th(scope="row")[target],
            td[ways(target)],
            td[_chance(Fraction(ways(target), len(OUTCOMES)))],
        ]
        for number, target in enumerate(TARGETS, 1)
    ]
    return (
        h3("#targets")[_("The targets and their odds")],
        table(aria_labelledby="targets")[tr[[th(scope="col")[head] for head in heads]], rows],
        control(Opens.ODDS, data_early=Opens.ODDS)[_("Explore the odds")],
    )


def _chance(share: Fraction) -> Node:
    """The build cannot know the reader's region, so the page writes its `value` again."""
    return data(value=f"{float(share):.4f}", dir="ltr")[percentage(share)]


def _at_a_pub() -> Node:
    house_rules = _(
        "House rules vary. Pubs may seat more than two, play for a pot, give one point a hit, pay "
        "a bonus for hitting everything, or replay all eleven rounds after a tie. This table does "
        "none of those. A three-dice game and a card game also go by the name."
    )
    wider = _("For the wider game, {link}.")
    # Translators: the {link} of "For the wider game, {link}." It leads to the English Wikipedia.
    link = a(href=_WIKIPEDIA, rel="noreferrer", target="_blank")[_("search Wikipedia")]
    return h3[_("At a pub table")], p[house_rules], p[filled(wider, link=link)]
