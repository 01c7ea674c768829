"""The events that concern the whole screen: closing, dismissing, a new language, a lost call."""

from chicago_app import events as on
from chicago_app.effects import Print
from chicago_app.messages import Confirmed, Message
from chicago_app.tab import Tab
from chicago_app.ui import dialogs, notices
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import Phrase, phrase


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.DialogClosed(name):
            tab.dialogs.close_named(name)
        case on.Clicked(dialogs.Action.CONFIRM, name):
            if question := tab.dialogs.close_named(name):
                tab.tell(Confirmed(question))
        case on.Clicked(notices.Action.DISMISS, kind):
            tab.notices.withdraw(NoticeKind(kind))
            tab.screen.show_table()
        case on.Clicked(Opens.PRINT):
            tab.screen.after_drawing(Print())
        case on.LanguageChanged():
            tab.screen.is_stale = True
        # Anything might have been waiting for that call. None is tried again, as it might fail too.
        case on.CallLost(detail):
            tab.tasks.abandon_all()
            tab.dialogs.close_all()
            tab.notices.show(NoticeKind.LOST_CALL, _why(event), detail)
            tab.notices.dropped = event.dropped_type, event.dropped_action
            tab.screen.is_stale = True


def note_success(event: on.Event, tab: Tab) -> None:
    """The notice of a lost call goes once an event of the same sort has worked."""
    if (type(event).__name__, getattr(event, "action", "")) == tab.notices.dropped:
        tab.notices.withdraw(NoticeKind.LOST_CALL)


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
        "sign-in": phrase(
            "That could not be done: the network sent another page. {advice}",
            advice=phrase("On public Wi-Fi, you may need to sign in first."),
        ),
        "damaged": phrase(
            "That could not be done: a file arrived cut short or damaged ({file}).", **blanks
        ),
    }[lost.cause]
