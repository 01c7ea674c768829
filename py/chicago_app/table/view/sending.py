"""The one button that sends a match's link. It is in the players' menu, and on each ending."""

from htpy import Node, span

from chicago.formats.invitation import Invitation, write_invitation
from chicago.formats.record import Seats, given_names
from chicago_app.ui.controls import SECOND_TAP, Opens, control
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.match_words import message
from chicago_app.ui.names import spoken_names, verbatim


def send_button(
    link: Invitation,
    seats: Seats,
    address: str,
    *,
    is_copied: bool,
    icon: Node = None,
    **attributes: str,
) -> Node:
    """Where the browser has no share sheet, it copies the message."""
    whole = address + write_invitation(link)
    form = _("Send to {name}") if given_names(seats)[1] else _("Send to your friend")
    if is_copied:
        form = pgettext("button, 11 letters", "Copied")
    sender = control(
        Opens.LINK,
        "" if icon else "quiet",
        data_link=whole,
        data_shares=f"{message(link)}\n{whole}",
        data_reports=True,
        data_once=SECOND_TAP,
        **attributes,
    )
    return sender[icon, span[filled(form, name=verbatim(spoken_names(seats)[1]))]]
