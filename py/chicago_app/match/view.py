"""The questions about which player is here, the first invitation, and a match's names."""

import re

from htpy import Node, bdi, button, div, form, h1, h2, p, section, small, span, wbr

from chicago import Roll, sides
from chicago.formats.invitation import Invitation
from chicago.formats.record import Counts, Record
from chicago.match import FRIEND, MAX_GAMES, SENDER, position_of
from chicago_app import route
from chicago_app.kinds import as_match
from chicago_app.match.state import Action, Invite, MatchNames, SideQuestion, WhoseLink
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.ui.controls import SECOND_TAP, Opens, control, copy_button
from chicago_app.ui.dialogs import DialogView, Views
from chicago_app.ui.dice import small_dice
from chicago_app.ui.language import _
from chicago_app.ui.match_words import message
from chicago_app.ui.name_form import name_fields, names_dialog
from chicago_app.ui.numbers import number
from chicago_app.ui.phrases import phrase
from chicago_app.ui.problems import refusal
from chicago_app.ui.qr import qr_code

ANSWERED = "answered"
SAME_SIDE_HINT = phrase(
    "Did your friend send this link? If so, you have both picked the same player. One "
    "of you should tap “Players”, then “Your names”, and pick the other player."
)


def who(link: Invitation | None) -> Node:
    """The style sheet hides the table while this section has anything in it."""
    return section("#who.who", data_once=SECOND_TAP)[question(link) if link else None]


def question(link: Invitation) -> Node:
    """The build writes it with no names, which the page fills in from the link's pairs."""
    sent_by = link.report.side if link.report else SENDER
    pitch = _(
        "You are invited to a dice match. You each play games whenever you like, and see "
        "who wins more."
    )
    if sent_by == FRIEND or link.counts[FRIEND]:
        pitch = _("This match has already begun.")
    return (
        h1[small_dice(Roll(4, 3)), _("Chicago")],
        p[pitch],
        h2[_("Which player are you?")],
        # A link is most often opened by the one who did not send it.
        _sides(link, link.counts, first=1 - sent_by, data_early=ANSWERED),
        p(".keeping")[_how_it_is_kept()],
        control(Opens.LEAVE, "", data_early=ANSWERED)[_("Not now")],
    )


def _how_it_is_kept() -> str:
    return _(
        "If you change device or lose the match, open the latest link that you or your "
        "friend sent. That brings it back."
    )


def _sides(
    link: Invitation, games: Counts, first: int, chosen: int | None = None, **attributes: str
) -> Node:
    """`games` are those that each answer would go on after."""

    def choice(side: int) -> Node:
        key, name = ("b", link.friend) if side else ("a", link.sender)
        pressed = None if chosen is None else str(side == chosen).lower()
        return control(Action.SIDE, value=side, aria_pressed=pressed, **attributes)[
            bdi(translate="no", data_blank=key)[name],
            " ",
            span[_claim(side)],
            any(games) and (" ", _goes_on(games[side])),
        ]

    return div(".sides")[choice(first), choice(1 - first)]


def _claim(side: int) -> str:
    return _("I was invited") if side == FRIEND else _("I started the match")


def _goes_on(games: int) -> Node:
    return small[_("Continue with game {game}").format(game=number(min(games + 1, MAX_GAMES)))]


def _sides_of(save: Record, chosen: int | None = None) -> Node:
    games = sides.games_as(save, SENDER), sides.games_as(save, FRIEND)
    return _sides(as_match(save).link, games, save.side, chosen)


def _names(dialog: MatchNames, tab: Tab) -> DialogView:
    said = _("Which player are you? If you change this, the wins and losses swap too.")
    return names_dialog(dialog.names, (p(".note")[said], _sides_of(dialog.save, dialog.save.side)))


def _doubt(asked: SideQuestion, tab: Tab) -> DialogView:
    said = _("This backup was made by the other player of this match.")
    # More of the backup may have been read since the question was put.
    save = saves.furthest(tab.storage, as_match(asked.save))
    return DialogView("doubt", _("Which player are you?"), (p[said], _sides_of(save)))


def _whose_link(asked: WhoseLink, tab: Tab) -> DialogView:
    save, own, other = asked.save, asked.save.side, 1 - asked.save.side

    def answer(side: int, words: str, games: int) -> Node:
        return control(Action.SIDE, value=side)[span[words], " ", _goes_on(games)]

    stay = button(".quiet", type="button", data_closes=True)
    body = (
        p[
            _(
                "This link says that you sent it, and that you have played more games than this "
                "device knows about."
            )
        ],
        div(".sides")[answer(own, _("Yes, from another device"), asked.link.counts[own])],
        p[
            _(
                "If your friend sent it, you are both playing as the same player. Which player are "
                "you?"
            )
        ],
        div(".sides")[
            answer(other, _claim(other), sides.games_as(save, other)),
            stay[span[_claim(own)], " ", small[_("My friend picked the wrong player")]],
        ],
    )
    return DialogView("doubt", _("Did you send this link?"), body)


def _invitation(shown: Invite, tab: Tab) -> DialogView:
    just_copied, sent = tab.screen.just_copied, as_match(shown.save).link_to_send
    link = tab.world.address + route.write(sent)
    text = f"{message(sent)}\n{link}"
    share = button("#send.firm", type="button", data_shares=text, aria_live="polite")
    warning = _("Anyone who has the link can work out the dice, so play for fun and not for money.")
    is_unplayed = not any(position_of(shown.save))
    body = (
        div(".sending")[
            p[
                _(
                    "Send your friend the link, or let them scan the QR code. "
                    "You each play whenever "
                    "you like."
                )
            ],
            # Kept as it is, or a drawing could undo the letters typed since it was asked for.
            form(name=Opens.INVITE, data_live=True, data_keep=True)[
                name_fields(shown.names, placeholder=_("Optional"))
            ],
            refusal(shown.names.problem),
            # The link lacks a name that was refused.
            p(".choices", hidden=bool(shown.names.problem))[
                share[_("Copied") if just_copied == "send" else _("Share")],
                copy_button("invitation", just_copied, _("Copy the link")),
            ],
        ],
        qr_code(link, _("The link as a QR code")),
        div(".note")[
            p[_how_it_is_kept()],
            is_unplayed and control(Action.CANCEL)[_("Cancel the invitation")],
            p("#invitation", dir="ltr", data_link=link, translate="no")[_breakable(link)],
            p[warning],
        ],
    )
    return DialogView("invite", _("Invite a friend"), body)


def _breakable(link: str) -> Node:
    return [(wbr, piece) for piece in re.split("(?=[%&/#=.:])", link)]


VIEWS: Views = {
    Invite: _invitation,
    MatchNames: _names,
    SideQuestion: _doubt,
    WhoseLink: _whose_link,
}
