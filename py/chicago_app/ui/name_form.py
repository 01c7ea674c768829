"""Where names are typed."""

from dataclasses import dataclass

from htpy import Node, button, form, input, label, p

from chicago.errors import InputError
from chicago.formats.record import MAX_NAME_LENGTH, Kind, read_name
from chicago_app.ui.controls import Opens
from chicago_app.ui.dialogs import DialogView
from chicago_app.ui.language import _
from chicago_app.ui.phrases import Phrase, phrase
from chicago_app.ui.problems import refusal


@dataclass
class NameForm:
    opponent: Kind
    names: tuple[str, str]
    # Why the last names were refused.
    problem: Phrase | None = None

    def typed_names(self, fields: dict[str, str]) -> list[str] | None:
        """None if one is refused, and `problem` then says why."""
        # A seat with no field keeps the name that it has.
        typed = [fields.get(f"seat-{seat}", old) for seat, old in enumerate(self.names)]
        try:
            return list(map(read_name, typed))
        except InputError:
            self.problem = phrase(
                "That name is too long. It has {count} characters, and the limit is {limit}.",
                limit=MAX_NAME_LENGTH,
                count=max(map(len, typed)),
            )
            return None


def names_dialog(shown: NameForm, more: Node = None) -> DialogView:
    limit = _(
        "Names are optional, and can have up to {limit} characters. This device remembers them."
    )
    body = form(name=Opens.NAMES)[
        name_fields(shown, autofocus=True, aria_describedby="name-limit"),
        p("#name-limit")[limit.format(limit=MAX_NAME_LENGTH)],
        refusal(shown.problem),
        p(".choices")[button(".firm")[_("Save")]],
        more,
    ]
    title = _("Your name") if shown.opponent is Kind.BOT else _("Your names")
    return DialogView("names", title, body)


def name_fields(shown: NameForm, *, autofocus: bool = False, **attributes: str) -> Node:
    def box(seat: int) -> Node:
        return input(
            name=f"seat-{seat}",
            value=shown.names[seat],
            dir="auto",
            autocomplete="off",
            autofocus=autofocus and seat == 0,
            **attributes,
        )

    friend = shown.opponent is not Kind.BOT and label[_("Your friend’s name"), box(1)]
    return label[_("Your name"), box(0)], friend
