"""The end of a game: the result takes the target's place."""

from functools import lru_cache

from htpy import Node, div, h2, p, section, span, svg

from chicago.classroom import MAX_GAMES
from chicago.commentary import Ending
from chicago.formats.record import Seats
from chicago.odds import chance_of_total
from chicago.rules import REGULAR_ROLLS, TIEBREAK_TARGET, target_of
from chicago.statistics.board import totals_dealt
from chicago.statistics.stamps import Rarity
from chicago_app.kinds import MatchGame, PupilGame
from chicago_app.table.phases import Phase, Table
from chicago_app.table.position import Position
from chicago_app.table.state import Action
from chicago_app.table.view.sending import send_button
from chicago_app.table.view.shared_text import shared_text
from chicago_app.table.view.speaking import about, scores, width
from chicago_app.ui import icons
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, counted, listed, pgettext, sentences
from chicago_app.ui.names import with_names
from chicago_app.ui.numbers import number, whole_percentage
from chicago_app.ui.stamps import rarity_name

# A headline wider than this many letters gets the class "wordy", and so smaller type.
_ROOMY_HEADLINE = 17
_CLOSE_MARGIN = 3
_STARS_TO_A_CHEER = 9
# Steps of these sizes scatter points evenly over a square.
_SCATTER = (0.755, 0.570)


def result(table: Table, address: str) -> Node:
    position = table.position
    ending = position.ending
    assert ending
    headline = _headline(position, ending)
    game = table.kind
    look = ["ending", width(headline) > _ROOMY_HEADLINE and "wordy"]
    return section("#ending", class_=look, aria_labelledby="result")[
        h2("#result")[with_names(headline)],
        p("#story.story")[story(position, ending)],
        _own_totals(game) if isinstance(game, PupilGame) else _after_a_game(table, ending, address),
    ]


def _after_a_game(table: Table, ending: Ending, address: str) -> Node:
    position = table.position
    games_won = (
        table.match_score(position) if isinstance(table.kind, MatchGame) else table.games_won
    )
    return (
        div(".so-far")[
            p("#running.running")[games_won and _running_score(position.seats, games_won)],
            p("#stamped.stamped")[_new_stamps(table.new_stamps)],
        ],
        div(".sharing")[_sharing(table, ending, address)],
    )


def _own_totals(game: PupilGame) -> Node:
    totals = _totals_of(game.pupil)
    return div("#own-totals.own-totals", data_own_totals=",".join(map(str, totals)))[
        [p[said] for said in pupils_totals(game)]
    ]


def pupils_totals(game: PupilGame) -> list[str]:
    """Those of their latest games, if they have played more than a teacher can set."""
    totals = listed(map(str, _totals_of(game.pupil)[-MAX_GAMES:]))
    done = [_("You are done. Copy your totals onto your worksheet.")] if game.is_last else []
    return [_("Your total in each game: {totals}").format(totals=totals), *done]


# An ending is drawn several times, and this plays all the pupil's games again.
_totals_of = lru_cache(maxsize=1)(totals_dealt)


def _headline(position: Position, ending: Ending) -> str:
    if ending.extra_rounds:
        to_you, of_name = _("You win the tiebreaker"), _("{name} wins the tiebreaker")
    else:
        # Translators: the headline of an ending, so keep it short. The margin is in points.
        to_you, of_name = _("You win by {margin}"), _("{name} wins by {margin}")
    return about(position.seats, ending.winner, to_you, of_name, margin=ending.margin)


def story(position: Position, ending: Ending) -> str:
    said = [_how_it_was_won(position, ending)]
    if _someone_here_scored_nothing(position):
        form = _("Scoring 0 is normal: it happens to a player in 1 game out of {games}.")
        said.append(form.format(games=round(1 / chance_of_total(0))))
    elif position.rolls_itself(ending.winner):
        said.append(
            _("So close.") if ending.margin <= _CLOSE_MARGIN else _("Better luck next time.")
        )
    elif ending.comeback is not None:
        said.append(
            _("A comeback from a {chance} chance!").format(chance=whole_percentage(ending.comeback))
        )
    if games := position.rarity:
        rare = _("Getting {total} points or more is rare: 1 game out of {games}.")
        said.append(rare.format(total=position.game.totals[ending.winner], games=number(games)))
    return sentences(*said)


def _someone_here_scored_nothing(position: Position) -> bool:
    totals = enumerate(position.game.totals)
    return any(total == 0 and not position.rolls_itself(seat) for seat, total in totals)


def _how_it_was_won(position: Position, ending: Ending) -> str:
    if ending.extra_rounds:
        return _("The winner rolled a {target} in extra round {round}.").format(
            target=TIEBREAK_TARGET, round=ending.extra_rounds
        )
    rolls = range(ending.winner, REGULAR_ROLLS, 2)
    *others, last = (str(target_of(roll)) for roll in rolls if position.game.is_hit(roll))
    if not others:
        return _("The winner hit only the {target}.").format(target=last)
    return _("The winner hit {targets} and {target}.").format(targets=listed(others), target=last)


def _running_score(seats: Seats, games_won: tuple[int, int]) -> Node:
    first, second = (span[with_names(score)] for score in scores(seats, games_won))
    return filled(_("Games won: <span>{first}, {second}</span>"), first=first, second=second)


def _new_stamps(stamps: tuple[int | Rarity, ...]) -> str:
    """If a stamp for something rare is among them, only that one is named."""
    if rare := [what for what in stamps if isinstance(what, Rarity)]:
        return _("New stamp: {name}").format(name=rarity_name(rare[-1]))
    if (count := len(stamps)) > 1:
        return counted("You earned {count} stamp", "You earned {count} stamps", count)
    return _("You earned the stamp for hitting {target}").format(target=stamps[0]) if stamps else ""


def _sharing(table: Table, ending: Ending, address: str) -> Node:
    # These lie where the dice were, so at first a tap on one is taken as meant for the dice.
    too_soon = {"aria_disabled": "true", "data_instead": "roll"}
    guard = too_soon if table.phase is Phase.JUST_OVER else {}
    game, is_copied = table.kind, table.is_result_copied
    if isinstance(game, MatchGame):
        # Sharing the result could spoil a game that the friend has yet to play.
        seats = table.record.seats
        return send_button(game.link_to_send, seats, address, is_copied=is_copied, **guard)
    # Where the browser has no share sheet, Share copies the text.
    words = pgettext("button, 11 letters", "Share")
    if is_copied:
        words = pgettext("button, 11 letters", "Copied")
    text = shared_text(table.position, ending, address)
    share = control(Action.SHARE, id="share", data_shares=text, **guard)[words]
    return share, control(Opens.INVITE, **guard)[_("Challenge a friend")]


@cached_html
def confetti(cheer: int) -> Node:
    across, late = _SCATTER
    places = (
        f"--across: {n * across % 1:.2f}; --late: {n * late % 1:.2f}"
        for n in range(cheer * _STARS_TO_A_CHEER)
    )
    stars = [svg(data_style=place)[icons.STAR] for place in places]
    return div("#confetti.confetti", aria_hidden="true")[stars]
