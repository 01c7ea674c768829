"""The invitation, to share, copy or scan from across the table; and a match's names and side."""

from collections.abc import Iterator

from htpy import Node, button, div, form, p, textarea

from chicago.match import SENDER
from chicago.names import one_line
from chicago_app.match.qr import qr_code
from chicago_app.match.state import INVITE_DIALOG, Action, MatchState
from chicago_app.ui.controls import Opens, control, copy_button
from chicago_app.ui.dialogs import Dialog
from chicago_app.ui.language import _
from chicago_app.ui.name_form import NameForm, name_fields, names_dialog, refusal
from chicago_app.ui.names import isolated


def dialogs(state: MatchState, just_copied: str) -> Iterator[Dialog]:
    if state.invitation_form:
        body = _invitation(state.invitation_form, state.link, just_copied)
        yield Dialog(INVITE_DIALOG, "invite", _("Invite a friend"), body)
    if state.names_form:
        yield names_dialog(state.names_form, _other_side(state.side))


def _invitation(names: NameForm, link: str, just_copied: str) -> Node:
    text = f"{_challenge(names.names[0])}\n{link}"
    share = button("#send.firm", type="button", data_shares=text, aria_live="polite")
    box = textarea(
        "#invitation", readonly=True, data_link=link, aria_label=_("The link"), translate="no"
    )
    warning = _("Whoever holds the link can work out its dice, so play for fun and not for money.")
    return (
        div(".sending")[
            p[_("Send the link, or let them scan it. You each play in your own time.")],
            # Kept as it is, or a drawing could undo the letters typed since it was asked for.
            form(name=Opens.INVITE, data_live=True, data_keep=True)[
                name_fields(names, placeholder=_("Optional"))
            ],
            refusal(names),
            p(".choices")[
                share[_("Copied") if just_copied == "send" else _("Share")],
                copy_button("invitation", just_copied, _("Copy the link")),
            ],
        ],
        qr_code(link, _("The link as a QR code")),
        div(".note")[box[link], p[warning]],
    )


def _challenge(sender: str) -> str:
    if not sender:
        return _("Play me at Chicago: two dice, eleven rounds, under a minute.")
    named = _("{name} challenges you to Chicago: two dice, eleven rounds, under a minute.")
    return named.format(name=isolated(one_line(sender)))


def _other_side(side: int) -> Node:
    if side == SENDER:
        said, claim = _("This device plays as the one who sent the link."), _("I was invited")
    else:
        said, claim = _("This device plays as the one who was invited."), _("I sent the link")
    return div(".beside")[p(".note")[said], control(Action.SIDE, value=1 - side)[claim]]
