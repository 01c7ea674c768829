"""Who is here; the link, to share, copy or scan from across the table; and a match's names."""

from htpy import Node, bdi, button, div, form, h1, h2, p, section, span, textarea

from chicago import Roll
from chicago.formats.invitation import Invitation
from chicago.formats.record import Record
from chicago.match import FRIEND, SENDER
from chicago.names import one_line
from chicago_app import route
from chicago_app.kinds import as_match
from chicago_app.match import links
from chicago_app.match.state import Action, Invite, MatchNames, SideQuestion
from chicago_app.tab import Tab
from chicago_app.ui.controls import SECOND_TAP, Opens, control, copy_button
from chicago_app.ui.dialogs import DialogView, Views
from chicago_app.ui.dice import small_dice
from chicago_app.ui.direction import for_pasting, isolated
from chicago_app.ui.language import _, counted
from chicago_app.ui.name_form import name_fields, names_dialog
from chicago_app.ui.names import as_name
from chicago_app.ui.problems import refusal
from chicago_app.ui.qr import qr_code

ANSWERED = "answered"


def who(invitation: Invitation | None) -> Node:
    """The style sheet hides the table while this section has anything in it."""
    return section("#who.who", data_once=SECOND_TAP)[question(invitation) if invitation else None]


def question(invitation: Invitation) -> Node:
    """The build writes it with no names, which the page fills in from the link's pairs."""
    pitch = _("You are invited to a dice match: eleven rounds a game, each in your own time.")
    return (
        h1[small_dice(Roll(4, 3)), _("Chicago")],
        p[pitch],
        h2[_("Who is here?")],
        _sides(invitation, data_early=ANSWERED),
        control(Opens.LEAVE, "", data_early=ANSWERED)[_("Not now")],
    )


def _names(dialog: MatchNames, tab: Tab) -> DialogView:
    return names_dialog(dialog.names, _change_of_side(dialog.save))


def _sides(invitation: Invitation, chosen: int | None = None, **attributes: str) -> Node:
    def choice(side: int, key: str, name: str, claim: str) -> Node:
        pressed = None if chosen is None else str(side == chosen).lower()
        return control(Action.SIDE, value=side, aria_pressed=pressed, **attributes)[
            bdi(translate="no", data_blank=key)[name], " ", span[claim]
        ]

    return div(".sides")[
        choice(SENDER, "a", invitation.sender, _("I sent the invitation")),
        choice(FRIEND, "b", invitation.friend, _("I received the invitation")),
    ]


def _change_of_side(save: Record) -> Node:
    said = _("Who is here? Change it, and this match’s games turn with you.")
    return p(".note")[said], _sides(as_match(save).link, save.side)


def _doubt(asked: SideQuestion, tab: Tab) -> DialogView:
    said = _(
        "The backup has this match from the other side. Its games are all kept, and will count "
        "for whoever you are."
    )
    body = p[said], _sides(as_match(asked.save).link)
    return DialogView("doubt", _("Who is here?"), body)


def _link_dialog(shown: Invite, tab: Tab) -> DialogView:
    just_copied = tab.screen.just_copied
    invitation = links.to_send(shown.save)
    link = tab.world.address + route.write(invitation)
    title = _("Invite a friend")
    advice = _("Send the link, or let them scan it. You each play in your own time.")
    if invitation.report:
        title = _("Write back")
        advice = _("The link says how many games you have finished, and not who won them.")
    text = f"{_message(invitation)}\n{link}"
    share = button("#send.firm", type="button", data_shares=text, aria_live="polite")
    box = textarea(
        "#invitation",
        dir="ltr",
        readonly=True,
        data_link=link,
        aria_label=_("The link"),
        translate="no",
    )
    warning = _("Whoever holds the link can work out its dice, so play for fun and not for money.")
    body = (
        div(".sending")[
            p[advice],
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
        div(".note")[box[link], p[warning]],
    )
    return DialogView("invite", title, body)


def _message(invitation: Invitation) -> str:
    """It tells no result, as its reader may not have played that game."""
    report = invitation.report
    name = invitation.friend if report and report.side == FRIEND else invitation.sender
    if not report:
        named = _("{name} challenges you to Chicago: two dice, eleven rounds, under a minute.")
        unnamed = _("Play me at Chicago: two dice, eleven rounds, under a minute.")
    elif not report.played:
        named = _("{name} has joined your match of Chicago.")
        unnamed = _("I have joined our match of Chicago.")
    else:
        named = counted(
            "{name} has finished {count} game in your match of Chicago.",
            "{name} has finished {count} games in your match of Chicago.",
            report.played,
        )
        unnamed = counted(
            "I have finished {count} game in our match of Chicago.",
            "I have finished {count} games in our match of Chicago.",
            report.played,
        )
    said = (named if name else unnamed).format(name=isolated(as_name(one_line(name))))
    return for_pasting(said)


VIEWS: Views = {Invite: _link_dialog, MatchNames: _names, SideQuestion: _doubt}
