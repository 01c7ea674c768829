"""The parts that throw many pairs of dice, and play many games."""

from fractions import Fraction

from htpy import Node, b, code, h3, span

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
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import cached_html, filled, unseen
from chicago_app.ui.language import _, counted
from chicago_app.ui.numbers import blanks_of, decimal, number

_THROWS_ON_OFFER = (1, 10, 100, 10_000)
_GAMES_ON_OFFER = 1000
_SEED = code(translate="no")


@cached_html
def throws(thrown: Throws, under_way: Progress | None, target: int, hides_odds: bool) -> Node:
    captions = Captions(
        up=_("Share of throws"),
        along=_("Sum of the two dice"),
        outcome=_("Sum"),
        description=_("Bars of the sums thrown. The figures follow.")
        if hides_odds
        else _("Bars of the sums thrown, against the exact odds. The figures follow."),
        export=_("Export CSV of the sums thrown"),
    )
    source = filled(_("These throws come from the seed {seed}."), seed=_SEED[thrown.seed])
    return part("throws")[
        h3("#throws-title")[_("Throw pairs of dice")],
        run_controls(
            Part.THROWS,
            map(_throw_button, _THROWS_ON_OFFER),
            under_way,
            stop_label=_("Stop throwing"),
            meter_label=_("Throws made"),
        ),
        figure(
            Chart.THROWS,
            sums_against_odds(thrown.sums),
            captions,
            status(_of_throws(thrown, target, hides_odds), under_way),
            hides_odds=hides_odds,
            lit=target,
            reset=reset_button(Part.THROWS, _("Start again with no throws")),
            source=thrown.seed and source,
        ),
    ]


def _throw_button(count: int) -> Node:
    label = counted("Throw {count} pair", "Throw {count} pairs", count)
    return start_button(Action.THROW, count, number(count), label)


def _of_throws(thrown: Throws, target: int, hides_odds: bool) -> Node:
    if hides_odds and not thrown.count:
        return _("Throw a few pairs, and then many. Does the guess hold?")
    if not thrown.count:
        return _(
            "The line is what the 36 squares predict. How many throws until the bars match it?"
        )
    last = roll_at(thrown.seed, thrown.count - 1)
    count = counted("{count} throw.", "{count} throws.", thrown.count)
    sums = sums_against_odds(thrown.sums)
    told = spaced(
        b[count],
        unseen(_("The last was {first} + {second}.").format(first=last.first, second=last.second)),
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
        up=_("Share of totals"),
        along=_("A seat’s total"),
        outcome=_("Total"),
        description=_("Bars of the seats’ totals, against the exact odds. The figures follow."),
        export=_("Export CSV of the seats’ totals"),
    )
    said: Node = _("Each game gives two totals, one for each seat. Which total will come up most?")
    if played.count:
        count = counted("{count} game.", "{count} games.", played.count)
        points = sum(each.outcome * each.count for each in totals)
        means = _(
            "The mean total was {mean}, where the odds say {exact}. A total of 0 means no hits."
        ).format(
            mean=decimal(Fraction(points, totals[0].trials), 2),
            exact=sum(each.outcome * each.chance for each in totals),
        )
        said = spaced(b[count], means)
    source = filled(_("These games come from the seed {seed}."), seed=_SEED[played.seed])
    return figure(
        Chart.TOTALS,
        totals,
        captions,
        status(said, under_way),
        reset=reset_button(Part.GAMES, _("Start again with no games")),
        source=played.seed and source,
    )


def _ties(played: Games, under_way: Progress | None) -> Node:
    standings = played.standings_against_odds()
    tied = next(each for each in standings if each.outcome == TIED)
    captions = Captions(
        up=_("Share of games"),
        along=_("After eleven rounds"),
        outcome=_("Result"),
        description=_("Bars of the leads and ties, against the exact odds. The figures follow."),
        export=_("Export CSV of the leads and ties"),
    )
    form = _("A tie after eleven rounds goes to a tiebreaker. Its chance is {chance}.")
    if played.count:
        form = counted(
            "{count} game was tied: {share}, where the odds say {chance}.",
            "{count} games were tied: {share}, where the odds say {chance}.",
            tied.count,
        )
    said = status(form.format(**blanks_of(tied)), under_way)
    return figure(Chart.TIES, standings, captions, said, lit=TIED)
