"""The events that concern the whole screen: closing, dismissing, a new language, a lost call."""

from chicago_app import events as on
from chicago_app.effects import Print
from chicago_app.messages import Confirmed, Message
from chicago_app.tab import Tab
from chicago_app.ui import dialogs, download_faults, notices
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import phrase
from chicago_app.ui.problems import Problem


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
        case on.CallLost():
            tab.tasks.abandon_all()
            tab.dialogs.close_all()
            tab.notices.show(NoticeKind.LOST_CALL, *_why(event))
            tab.notices.dropped = event.dropped_type, event.dropped_action
            tab.screen.is_stale = True


def note_success(event: on.Event, tab: Tab) -> None:
    """The notice of a lost call goes once an event of the same sort has worked."""
    if (type(event).__name__, getattr(event, "action", "")) == tab.notices.dropped:
        tab.notices.withdraw(NoticeKind.LOST_CALL)


def _why(lost: on.CallLost) -> Problem:
    if lost.file:
        reason, cause = download_faults.BY_CAUSE[lost.cause]
        detail = cause.format(file=lost.file, status=lost.status)
    else:
        reason = phrase("Something went wrong inside the game.")
        detail = lost.detail or "Python stopped answering."
    said = phrase("That didn’t work. {reason} Nothing is lost, and you can play on.", reason=reason)
    return Problem(said, detail)
