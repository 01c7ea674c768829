"""The events that concern the whole screen: a dismissal, a new language, and a dropped call."""

from chicago_app import events as on
from chicago_app.messages import Message
from chicago_app.ui.notices import Action, NoticeKind, Notices
from chicago_app.ui.phrases import Phrase, phrase
from chicago_app.ui.screen import Screen


def update(notices: Notices, event: on.Event | Message, screen: Screen) -> None:
    match event:
        case on.Clicked(Action.DISMISS, kind):
            notices.withdraw(NoticeKind(kind))
            screen.show_table()
        case on.Navigated():
            screen.forget_fragment()
        case on.LanguageChanged():
            screen.is_stale = True
        # Each feature ends whatever waited for it. Nothing is tried again, as it might fail again.
        case on.CallLost(detail):
            notices.show(NoticeKind.LOST_CALL, _why(event), detail)
            notices.dropped = event.dropped_type, event.dropped_action
            screen.is_stale = True
        case _ if (type(event).__name__, getattr(event, "action", "")) == notices.dropped:
            notices.withdraw(NoticeKind.LOST_CALL)


def _why(lost: on.CallLost) -> Phrase:
    if lost.file:
        return phrase("{fault} Your game is unchanged, and you can play on.", fault=_fault(lost))
    if lost.detail:
        return phrase(
            "That could not be done, because of a fault in the game. Your game is unchanged."
        )
    return phrase("That could not be done: Python stopped answering. Your game is unchanged.")


def _fault(lost: on.CallLost) -> Phrase:
    """By the cause that `static/offline/files.js` gives."""
    blanks = {"file": lost.file, "status": lost.status}
    return {
        "missing": phrase(
            "That could not be done: a file is missing from this site ({file}, error {status}).",
            **blanks,
        ),
        "home-page": phrase(
            "That could not be done: a file is missing from this site ({file}).", **blanks
        ),
        "refused": phrase(
            "That could not be done: the site would not send a file ({file}, error {status}).",
            **blanks,
        ),
        "unreachable": phrase(
            "That could not be done: a file could not be downloaded ({file}). "
            "Check your connection.",
            **blanks,
        ),
        "damaged": phrase(
            "That could not be done: a file arrived cut short or damaged ({file}).", **blanks
        ),
    }[lost.cause]
