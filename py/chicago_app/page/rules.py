"""The rules: a standing dialog, which lies open below the table wherever no script can run."""

from fractions import Fraction

from htpy import Node, a, data, dd, div, dl, dt, footer, h3, p, section, span, table, td, th, tr

from chicago.odds import ways
from chicago.rules import OUTCOMES, TARGETS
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
        "You play against a friend, or against the computer, which is called Bot. There are "
        "eleven rounds, and each has a target: 2 in the first round, 3 in the next, and so "
        "on up to 12."
    )
    scoring = _(
        "In each round you roll two dice, and then the other player does. If your dice add "
        "up to the target, that is a hit, and you score that many points. Any other roll is "
        "a miss, and scores nothing. After the last round, the higher total wins."
    )
    controls = _(
        "Tap <b>Roll</b> or the dice, or press Space or Enter. Tap again to make the dice "
        "land sooner."
    )
    picture = lesson(_("Target: {target}").format(target=TARGETS[0]))
    return picture, p[rounds], p[scoring], p[filled(controls)]


def _short_answers() -> Node:
    answers = {
        _("How many rounds are there?"): _(
            "Eleven, one for each sum that two dice can make. You play them all, even if one "
            "player is too far ahead to lose."
        ),
        _("What does a hit score?"): _(
            "As many points as the target: 2 in the first round, and 12 in the last. In an "
            "average game, each player gets one hit and 7 points."
        ),
        _("Can I roll again, or keep one die?"): _(
            "No. You roll both dice once in each round. If you reload the page, you get the "
            "same roll."
        ),
        _("What is the highest total?"): _(
            "77, for hitting all eleven targets. The chance of that is about 1 in one and a "
            "half trillion."
        ),
        _("What if the totals are tied?"): _(
            "You play a tiebreaker. Both players try to roll a 7 in extra rounds, until one "
            "hits and the other misses. Extra rounds add no points. About one game in seven has "
            "a tiebreaker."
        ),
        _("How does a match with a friend work?"): _(
            "A match is a series of games against a friend who has their own device. Tap “Play "
            "a friend”, then “Invite a friend by link”, and send the link. You don’t have to "
            "play at the same time: your device rolls for your friend, and your friend sees the "
            "same game when they play it. Send a new link to tell them how many games you have "
            "played. If a device forgets the match, open the latest link to get it back."
        ),
        _("Can I put it on my home screen?"): _(
            "Yes. Use your browser’s Share button or its menu. On an iPhone or iPad, the game "
            "on the home screen starts with an empty history. To move your games, open History "
            "in Safari and export a backup. Then open the game from the home screen, and import "
            "that file in its History."
        ),
    }
    return h3[_("Questions and answers")], dl[
        [(dt[asked], dd[said]) for asked, said in answers.items()]
    ]


def _odds() -> Node:
    heads = (_("Round"), _("Target"), _("Ways in 36"), _("Chance"))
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
        "Pubs have their own rules. Some have more than two players, play for money, give "
        "one point for a hit, pay a bonus for hitting every target, or play all eleven "
        "rounds again after a tie. This game does none of those. There is also a game with "
        "three dice called Chicago, and a card game."
    )
    wider = _("To read more about Chicago, {link}.")
    # Translators: it follows "To read more about Chicago," and leads to the English Wikipedia.
    link = a(href=_WIKIPEDIA, rel="noreferrer", target="_blank")[_("search Wikipedia")]
    return h3[_("Other ways to play")], p[house_rules], p[filled(wider, link=link)]
