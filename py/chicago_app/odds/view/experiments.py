"""The parts that throw many pairs of dice, and play many games."""

from fractions import Fraction

from htpy import Node, b, h3, span

from chicago.dice import roll_at
from chicago.statistics.experiments import TIED, Games, Throws, sums_against_odds
from chicago_app.odds.state import Action, Chart, Part
from chicago_app.odds.view.controls import (
    part,
    reset_button,
    run_controls,
    spaced,
    start_button,
    status,
)
from chicago_app.odds.view.figures import Captions, figure, guess_came, target_came
from chicago_app.tasks import Progress
from chicago_app.ui.dice import rolls_counted, small_dice
from chicago_app.ui.html import cached_html, unseen
from chicago_app.ui.language import _, counted
from chicago_app.ui.numbers import blanks_of, decimal, number

_THROWS_ON_OFFER = (1, 10, 100, 10_000)
_GAMES_ON_OFFER = 1000


@cached_html
def throws(thrown: Throws, under_way: Progress | None, target: int, hides_odds: bool) -> Node:
    captions = Captions(
        up=_("Percent of rolls"),
        along=_("Sum of the two dice"),
        outcome=_("Sum"),
        export=_("Export the sums rolled as a spreadsheet"),
    )
    return part("throws")[
        h3("#throws-title")[_("Roll two dice many times")],
        run_controls(
            Part.THROWS,
            map(_throw_button, _THROWS_ON_OFFER),
            under_way,
            stop_label=_("Stop rolling"),
            meter_label=_("Rolls made"),
        ),
        figure(
            Chart.THROWS,
            sums_against_odds(thrown.sums),
            captions,
            status(_of_throws(thrown, target, hides_odds), under_way),
            hides_odds=hides_odds,
            lit=target,
            reset=reset_button(Part.THROWS, _("Start again with no rolls")),
            seed=thrown.seed,
        ),
    ]


def _throw_button(count: int) -> Node:
    label = counted("Roll {count} time", "Roll {count} times", count)
    return start_button(Action.THROW, count, number(count), label)


def _of_throws(thrown: Throws, target: int, hides_odds: bool) -> Node:
    if hides_odds and not thrown.count:
        return _("Roll a few times, and then many times. Was your guess right?")
    if not thrown.count:
        return _(
            "The line shows the exact odds. How many rolls does it take for the bars to match it?"
        )
    last = roll_at(thrown.seed, thrown.count - 1)
    count = rolls_counted(thrown.count)
    sums = sums_against_odds(thrown.sums)
    told = spaced(
        b[count],
        unseen(
            _("The last roll was {first} + {second}.").format(first=last.first, second=last.second)
        ),
        target and (guess_came if hides_odds else target_came)(sums, target),
    )
    return small_dice(last), span[told]


@cached_html
def games(played: Games, under_way: Progress | None) -> Node:
    offer = counted("Play {count} game", "Play {count} games", _GAMES_ON_OFFER)
    return part("many-games")[
        h3("#many-games-title")[_("Play many games")],
        run_controls(
            Part.GAMES,
            start_button(Action.SIMULATE, _GAMES_ON_OFFER, offer),
            under_way,
            stop_label=_("Stop playing"),
            meter_label=_("Games played"),
        ),
        _totals(played, under_way),
        _ties(played, under_way),
    ]


def _totals(played: Games, under_way: Progress | None) -> Node:
    totals = played.totals_against_odds()
    captions = Captions(
        up=_("Percent of totals"),
        along=_("A player’s total points"),
        outcome=_("Total"),
        export=_("Export the players’ totals as a spreadsheet"),
    )
    said: Node = _(
        "Each player ends a game with a total of points. Which total will come up most often?"
    )
    if played.count:
        count = counted("{count} game.", "{count} games.", played.count)
        points = sum(each.outcome * each.count for each in totals)
        means = _(
            "The average total was {mean}. Over very many games, it gets close to {exact}. A "
            "total of 0 means no hits."
        ).format(
            mean=decimal(Fraction(points, totals[0].trials), 2),
            exact=sum(each.outcome * each.chance for each in totals),
        )
        said = spaced(b[count], means)
    return figure(
        Chart.TOTALS,
        totals,
        captions,
        status(said, under_way),
        reset=reset_button(Part.GAMES, _("Start again with no games")),
        seed=played.seed,
    )


def _ties(played: Games, under_way: Progress | None) -> Node:
    standings = played.standings_against_odds()
    tied = next(each for each in standings if each.outcome == TIED)
    captions = Captions(
        up=_("Percent of games"),
        along=_("After eleven rounds"),
        outcome=_("Result"),
        export=_("Export the wins and ties as a spreadsheet"),
    )
    form = _(
        "If the totals are tied after eleven rounds, the game goes to a tiebreaker. The "
        "chance of that is {chance}."
    )
    if played.count:
        form = counted(
            "The totals were tied in {count} game ({share} of the games). The exact chance is "
            "{chance}.",
            "The totals were tied in {count} games ({share} of the games). The exact chance is "
            "{chance}.",
            tied.count,
        )
    said = status(form.format(**blanks_of(tied)), under_way)
    return figure(Chart.TIES, standings, captions, said, lit=TIED)
