"""The list of matches. One tap goes back to any."""

from htpy import Node, b, div, h3, li, section, small, span, ul

from chicago.formats.record import Record
from chicago.match import their_games
from chicago.names import told_apart
from chicago_app.history.state import Action, ConfirmRemoving, Standing
from chicago_app.kinds import as_match
from chicago_app.tab import Tab
from chicago_app.ui.controls import control, disabled_if, labelled
from chicago_app.ui.dates import date
from chicago_app.ui.dialogs import DialogView, question
from chicago_app.ui.html import cached_html, filled
from chicago_app.ui.language import _, counted, pgettext
from chicago_app.ui.match_words import standing, their_progress
from chicago_app.ui.names import as_read, spoken_names, verbatim, with_names
from chicago_app.ui.numbers import number


@cached_html
def matches(standings: tuple[Standing, ...], count: int, *, is_busy: bool) -> Node:
    more = control(Action.MORE_MATCHES, value=len(standings))[_("Show more matches")]
    return section(aria_labelledby="rivals", hidden=not standings)[
        h3("#rivals")[_("Matches")],
        ul(".rivals")[[_match(*each, is_busy) for each in standings]],
        count > len(standings) and more,
    ]


def removal(asked: ConfirmRemoving, tab: Tab) -> DialogView:
    games = sum(asked.standing.score)
    form = _("The match with {name} will be deleted from this device.")
    if games:
        form = counted(
            "The match with {name} and its {count} game will be deleted from this device.",
            "The match with {name} and its {count} games will be deleted from this device.",
            games,
        )
    name = verbatim(spoken_names(asked.standing.save.seats)[1])
    warning = filled(form, name=name)
    title, yes, no = _("Delete the match?"), _("Yes, delete it"), pgettext("a match", "Keep it")
    return question(asked, title, warning, yes=yes, no=no)


def _match(save: Record, score: tuple[int, int], is_busy: bool) -> Node:
    game = as_match(save)
    seed, name = game.match.seed, spoken_names(save.seats)[1]
    go_on = _("Back to the match")
    if sum(score) < game.number:
        go_on = _("Play game {game}").format(game=number(game.number))
    rename = _("Rename the match with {name}").format(name=name)
    remove = _("Delete the match with {name}").format(name=name)
    return li(tabindex=-1)[
        control(Action.RIVAL, "", value=seed)[
            span[b[verbatim(told_apart(as_read(save.seats))[1])], " ", span[standing(*score)]],
            " ",
            span(".go")[go_on],
            " ",
            small(".turn")[_news(save)],
        ],
        div[
            small[date(save.started)],
            labelled(Action.RENAME, "go", _("Rename"), rename, value=seed),
            labelled(
                Action.REMOVE,
                "go",
                _("Delete"),
                remove,
                value=seed,
                aria_disabled=disabled_if(is_busy),
            ),
        ],
    ]


def _news(save: Record) -> Node:
    if theirs := their_games(save):
        return with_names(their_progress(save.seats, theirs))
    return _("Ask your friend for a new link to see how many games they have played.")
