"""A pair's wins, streaks and bests, and the choice of pair."""

from htpy import Node, b, dd, div, dl, dt, h3, section, span

from chicago.formats.record import Kind, Seats
from chicago.names import short_names, told_apart
from chicago.statistics.figures import Figures
from chicago_app.game import NO_GAME
from chicago_app.history.state import Action, Pair
from chicago_app.ui.controls import control
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _
from chicago_app.ui.names import verbatim
from chicago_app.ui.numbers import number, ways_in_36


@cached_html(1)
def pairs(on_offer: tuple[Pair, ...], whose: Pair) -> Node:
    def choice(place: int, pair: Pair) -> Node:
        pressed = str(pair.key == whose.key).lower()
        first, second = map(verbatim, short_names(pair.seats if pair.key else NO_GAME.seats))
        form = _("Match with {second}") if pair.match_seed else _("{first} v {second}")
        label = filled(form, first=first, second=second)
        return control(Action.PAIR, value=place, aria_pressed=pressed)[label]

    return div(".pairs", role="group", aria_label=_("Whose figures"), hidden=len(on_offer) < 2)[
        [choice(place, pair) for place, pair in enumerate(on_offer)]
    ]


@cached_html(1)
def headlines(whose: Seats, figures: Figures | None) -> Node:
    if figures is None:
        return section(hidden=True)
    streaks, rarest = figures.streaks, figures.rarest_hit
    title = {
        Kind.BOT: _("Your games against the bot"),
        Kind.PERSON: _("{first}’s games against {second}"),
        Kind.AWAY: _("Your games against {second}"),
    }[whose[1].kind]
    first, second = map(verbatim, told_apart(whose))
    longest = filled(
        _("<b>{wins}</b> <span>won, {losses} lost</span>"),
        wins=number(streaks.wins),
        losses=number(streaks.losses),
    )
    rarest_hit = _figure(rarest.target, ways_in_36(rarest.ways)) if rarest else _figure(None)
    rows = (
        (_("Wins"), _figure(figures.wins)),
        (_("Losses"), _figure(figures.losses)),
        (_("Streak"), _streak(streaks.current, streaks.winner)),
        (_("Longest streaks"), longest),
        (_("Best total"), _figure(figures.best_total)),
        (_("Rarest hit"), rarest_hit),
    )
    return section(aria_labelledby="whose")[
        h3("#whose")[filled(title, first=first, second=second)],
        dl(".figures")[[div[dt[name], dd[value]] for name, value in rows]],
    ]


def _streak(games: int, winner: int | None) -> Node:
    if winner is None:
        return _figure(games)
    form = _("<b>{games}</b> <span>lost</span>") if winner else _("<b>{games}</b> <span>won</span>")
    return filled(form, games=number(games))


def _figure(value: int | None, note: str = "") -> Node:
    return b["–" if value is None else number(value)], " ", span[note]
