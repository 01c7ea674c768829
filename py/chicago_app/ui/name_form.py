"""Where names are typed."""

from dataclasses import dataclass

from htpy import Node, button, form, input, label, p

from chicago.formats.record import MAX_NAME_LENGTH, Kind, read_name
from chicago_app.ui.controls import Opens
from chicago_app.ui.dialogs import Dialog
from chicago_app.ui.language import _
from chicago_app.ui.phrases import Phrase, phrase
from chicago_app.ui.problems import refusal

NAMES_DIALOG = "Names"


@dataclass
class NameForm:
    opponent: Kind
    names: tuple[str, str]
    # Why the last names were refused.
    problem: Phrase | None = None

    def typed_names(self, fields: dict[str, str]) -> list[str]:
        """Raises `InputError`. A seat with no field keeps the name that it has."""
        return [read_name(fields.get(f"seat-{seat}", old)) for seat, old in enumerate(self.names)]

    def refuse_in_mid_game(self) -> None:
        self.problem = phrase("Seats can change only before the first roll.")


def names_dialog(shown: NameForm, more: Node = None) -> Dialog:
    limit = _("Optional, up to {limit} characters, and remembered on this device.")
    body = form(name=Opens.NAMES)[
        name_fields(shown, autofocus=True, aria_describedby="name-limit"),
        p("#name-limit")[limit.format(limit=MAX_NAME_LENGTH)],
        refusal(shown.problem),
        p(".choices")[button(".firm")[_("Save")]],
        more,
    ]
    title = _("Your name") if shown.opponent is Kind.BOT else _("Your names")
    return Dialog(NAMES_DIALOG, "names", title, body)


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

    captions = {
        Kind.BOT: [_("Name")],
        Kind.PERSON: [_("Ivory dice"), _("Blue dice")],
        Kind.AWAY: [_("Your name"), _("Their name")],
    }
    return [label[caption, box(seat)] for seat, caption in enumerate(captions[shown.opponent])]
