"""A class's dialogs: the pupil's way in, the board, and the forms that open over it."""

from htpy import Node, button, div, form, h3, p

from chicago.rules import TARGETS
from chicago_app.classroom.state import Action, Board, Changing, Handouts, Joining, Teaching, Voting
from chicago_app.classroom.view.fields import field, size_fields
from chicago_app.classroom.view.handouts import handout
from chicago_app.classroom.view.labels import labels
from chicago_app.classroom.view.results import results
from chicago_app.classroom.view.teaching import teaching
from chicago_app.classroom.view.welcome import welcome
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView, Views
from chicago_app.ui.html import unseen
from chicago_app.ui.language import _
from chicago_app.ui.numbers import class_name
from chicago_app.ui.problems import refusal


def _board(board: Board, tab: Tab) -> DialogView:
    link, address = board.link, tab.world.address
    body = welcome(link, address, tab.screen.just_copied) if link.is_hidden else results(board)
    look = "odds classroom" if link.is_hidden else "odds classroom results"
    return DialogView(look, class_name(link.code), body, stays=True)


def _join(joining: Joining, tab: Tab) -> DialogView:
    title, go = _("Enter a code or link"), _("Next")
    caption = _("Type the 6-digit code from your teacher, or paste a link from a friend.")
    fields = field("class-code", "code", caption, autofocus=True)
    note = _("The game that you are playing now is saved.")
    if link := joining.link:
        title, go = class_name(link.code), _("Play")
        caption = _("Your number in the class")
        how_many = _("How many games did your teacher ask for?")
        fields = (
            field("pupil-number", "pupil", caption, joining.offered, autofocus=True),
            # A code that was typed does not say, as the class's link does.
            not link.games and field("pupil-games", "games", how_many, joining.games),
        )
        note = _(
            "Your teacher gives you a number. If you share this device, each number has its own "
            "games."
        )
    body = form(name=Opens.JOIN)[
        fields, refusal(joining.problem), p(".choices")[button(".firm")[go]], p(".note")[note]
    ]
    return DialogView("class-form", title, body, stays=link is not None)


def _vote(voting: Voting, tab: Tab) -> DialogView:
    votes = voting.board.link.votes or (0,) * len(TARGETS)
    boxes = [
        field(
            f"votes-{target}", f"votes-{target}", (unseen(f"{_('Target')} "), target), count or None
        )
        for target, count in zip(TARGETS, votes, strict=True)
    ]
    body = form(name=Action.VOTE, data_live=True)[
        p[_("Type how many pupils vote for each target.")],
        div(".ballot")[boxes],
        refusal(voting.problem),
    ]
    return DialogView("class-form voting", _("Which target is easiest to hit?"), body)


def _change(changing: Changing, tab: Tab) -> DialogView:
    link = changing.board.link

    def toggle(number: int) -> Node:
        is_absent = str(number in link.absent).lower()
        return control(Action.ABSENT, value=number, aria_pressed=is_absent)[number]

    body = (
        form(name=Action.CHANGE)[
            size_fields("board", link.pupils, link.games),
            refusal(changing.problem),
            p(".choices")[button(".firm")[_("Save")]],
        ],
        h3("#absent-title")[_("Absent pupils")],
        p[
            _(
                "Tap the number of each pupil who is absent. "
                "Their games are left out of the results."
            )
        ],
        div(".register", role="group", aria_labelledby="absent-title")[
            map(toggle, range(1, link.pupils + 1))
        ],
    )
    return DialogView("class-form changing", labels()["change"], body)


VIEWS: Views = {
    Joining: _join,
    Teaching: teaching,
    Board: _board,
    Voting: _vote,
    Changing: _change,
    Handouts: handout,
}
