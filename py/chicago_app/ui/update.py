"""The events that concern the notices: a dismissal, a dropped call, and its like that works."""

from chicago_app import events as on
from chicago_app.messages import Message
from chicago_app.ui.language import _, sentences
from chicago_app.ui.notices import Action, NoticeKind, Notices
from chicago_app.ui.screen import Screen


def update(notices: Notices, event: on.Event | Message, screen: Screen) -> None:
    match event:
        case on.Clicked(Action.DISMISS, kind):
            notices.withdraw(NoticeKind(kind))
            screen.show_table()
        case on.Navigated():
            screen.forget_fragment()
        # Each feature ends whatever waited for it. Nothing is tried again, as it might fail again.
        case on.CallLost(detail):
            notices.show(NoticeKind.LOST_CALL, _why(event), detail)
            notices.dropped = event.dropped_type, event.dropped_action
            screen.is_stale = True
        case _ if (type(event).__name__, getattr(event, "action", "")) == notices.dropped:
            notices.withdraw(NoticeKind.LOST_CALL)


def _why(lost: on.CallLost) -> str:
    if lost.file:
        fault = _file_faults()[lost.cause].format(file=lost.file, status=lost.status)
        return sentences(fault, _("Your game is unchanged, and you can play on."))
    if lost.detail:
        return _("That could not be done, because of a fault in the game. Your game is unchanged.")
    return _("That could not be done: Python stopped answering. Your game is unchanged.")


def _file_faults() -> dict[str, str]:
    """By the cause that `static/offline/files.js` gives."""
    return {
        "missing": _(
            "That could not be done: a file is missing from this site ({file}, error {status})."
        ),
        "home-page": _("That could not be done: a file is missing from this site ({file})."),
        "refused": _(
            "That could not be done: the site would not send a file ({file}, error {status})."
        ),
        "unreachable": _(
            "That could not be done: a file could not be downloaded ({file}). "
            "Check your connection."
        ),
        "damaged": _("That could not be done: a file arrived cut short or damaged ({file})."),
    }
