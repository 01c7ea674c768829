"""The words on the buttons that the lesson plan names, so that the two always agree."""

from chicago_app.ui.language import _, pgettext


def labels() -> dict[str, str]:
    return {
        "menu": pgettext("tool, 7 letters", "Menu"),
        "teach": _("For teachers"),
        "start": _("Start a class"),
        "vote": _("Record the vote"),
        "close": _("Close"),
        "roll": _("Roll"),
        "next_pupil": _("Next pupil"),
        "change": _("Change the class"),
        "results": _("Show the results"),
        "more": _("More pupils"),
        "odds": _("Show the exact odds"),
    }
