"""A pair's wins, streaks and bests, and the choice of pair."""

from typing import TypeGuard

from htpy import Node, b, dd, div, dl, dt, h3, p, section, span

from chicago.formats.record import Kind, Seats
from chicago.statistics.figures import Figures
from chicago_app.game import NO_GAME
from chicago_app.history.state import Action, Pair
from chicago_app.history.view.luck import luck
from chicago_app.ui.controls import control
from chicago_app.ui.dialogs import fold
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, counted
from chicago_app.ui.names import spoken_names, verbatim, whole_names
from chicago_app.ui.numbers import number, ways_in_36


@cached_html
def more_figures(
    whose: Seats,
    figures: Figures | None,
    on_offer: tuple[Pair, ...],
    chosen: Pair,
    *,
    has_more: bool,
) -> Node:
    """`chosen` is another pair than `whose` while its figures are being counted."""
    return _bests_and_luck(whose, figures), _pairs(on_offer, chosen, has_more=has_more)


def _pairs(on_offer: tuple[Pair, ...], whose: Pair, *, has_more: bool) -> Node:
    def choice(place: int, pair: Pair) -> Node:
        pressed = str(pair.key == whose.key).lower()
        first, second = map(verbatim, spoken_names(pair.seats if pair.key else NO_GAME.seats))
        form = _("Match with {second}") if pair.match_seed else _("{first} against {second}")
        label = filled(form, first=first, second=second)
        return control(Action.PAIR, value=place, aria_pressed=pressed)[label]

    choices = div(".pairs", role="group", aria_label=_("Whose results to show"))[
        [choice(place, pair) for place, pair in enumerate(on_offer)],
        has_more and control(Action.MORE_PAIRS, "more")[_("Show more players")],
    ]
    return fold("players", _("Other players"), choices if len(on_offer) > 1 or has_more else None)


def wins(whose: Seats, figures: Figures | None) -> Node:
    if not _has_games(figures):
        return section(hidden=True)
    title = {
        Kind.BOT: _("Your games against the bot"),
        Kind.PERSON: _("{first}’s games against {second}"),
        Kind.AWAY: _("Your games against {second}"),
    }[whose[1].kind]
    first, second = map(verbatim, whole_names(whose))
    return section(aria_labelledby="whose")[
        h3("#whose")[filled(title, first=first, second=second)],
        _tiles(
            (_("Wins"), _figure(figures.wins)),
            (_("Losses"), _figure(figures.losses)),
            (_("Current streak"), _streak(figures.streaks.current, figures.streaks.winner)),
        ),
    ]


def _bests_and_luck(whose: Seats, figures: Figures | None) -> Node:
    contents = (_bests(figures, whose), luck(figures, whose)) if _has_games(figures) else None
    return fold("bests", _("Your best games and your luck"), contents)


def _has_games(figures: Figures | None) -> TypeGuard[Figures]:
    return bool(figures and figures.finished + figures.unfinished)


def _bests(figures: Figures, whose: Seats) -> Node:
    # As on the stamp card, a game that was left counts. A match's can only be still under way.
    rarest = figures.rarest_hit if whose[1].kind is Kind.AWAY else figures.rarest_ever
    streaks = figures.streaks
    longest = p[_streak(streaks.wins, 0)], " ", p[_streak(streaks.losses, 1)]
    rarest_hit = _figure(rarest.target, ways_in_36(rarest.ways)) if rarest else _figure(None)
    return _tiles(
        (_("Longest streaks"), longest),
        (_("Best total"), _figure(figures.best_total)),
        (_("Rarest hit"), rarest_hit),
    )


def _tiles(*rows: tuple[str, Node]) -> Node:
    return dl(".figures")[[div[dt[name], dd[value]] for name, value in rows]]


def _streak(games: int, winner: int | None) -> Node:
    if winner is None:
        return _figure(games)
    # Translators: games in a row. The number is set large, and the rest small.
    won = counted("<b>{count}</b> <span>won</span>", "<b>{count}</b> <span>won</span>", games)
    lost = counted("<b>{count}</b> <span>lost</span>", "<b>{count}</b> <span>lost</span>", games)
    return filled(lost if winner else won)


def _figure(value: int | None, note: str = "") -> Node:
    return b["–" if value is None else number(value)], " ", span[note]
