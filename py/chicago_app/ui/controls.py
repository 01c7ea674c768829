"""Buttons. Each feature names its own actions, and these few lead from one feature to another."""

from enum import StrEnum

from htpy import Element, Node, button

from chicago_app.ui.language import _

# A second tap on the same spot within so many ms is ignored, as the screen has changed under it.
SECOND_TAP = 500


class Opens(StrEnum):
    HISTORY = "history"
    FAIR = "fair"
    CHECK = "check"
    GRID = "grid"
    ODDS = "odds"
    NAMES = "names"
    INVITE = "invite"
    INVITATION = "invitation"
    LINK = "link"
    LEAVE = "leave"
    JOIN = "join"
    PUPIL = "pupil"
    RESTART = "restart"
    LAST_CLASS = "last-class"
    TEACH = "teach"
    PRINT = "print"


def control(action: StrEnum, look: str = "quiet", **attributes: str | int | None) -> Element:
    return button(type="button", class_=look, data_action=action, **attributes)


def labelled(
    action: StrEnum, look: str, shown: str, label: str, **attributes: str | int | None
) -> Node:
    """A button that shows a word or two, and has a fuller `label` for a screen reader.

    Voice control finds a button by the words on it, so they are added if a translation lacks them.
    """
    has_them = f" {shown.lower()} " in f" {label.lower()} "
    spoken = label if has_them else f"{shown}: {label}"
    return control(action, look, aria_label=spoken, **attributes)[shown]


def disabled_if(is_disabled: bool) -> str | None:
    """A value for `aria_disabled`. Unlike `disabled`, that lets the button keep the focus."""
    return "true" if is_disabled else None


def copy_button(source: str, just_copied: str, label: str) -> Node:
    """It copies the text of the element whose id is `source`. Its label says what that is."""
    copier = button(".quiet", type="button", data_copies=source, aria_live="polite")
    return copier[_("Copied") if source == just_copied else label]
