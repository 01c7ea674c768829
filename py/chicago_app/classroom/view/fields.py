"""The fields that a class's forms share."""

from htpy import Node, div, input, label

from chicago.classroom import MAX_GAMES, MAX_PUPILS
from chicago_app.ui.language import _


def field(
    its_id: str, name: str, caption: Node, value: int | None = None, *, autofocus: bool = False
) -> Node:
    """For digits. It is kept as it is, or a refusal would undo what was typed."""
    box = input(
        id=its_id,
        name=name,
        value=value,
        dir="ltr",
        inputmode="numeric",
        autocomplete="off",
        autofocus=autofocus,
        data_keep=True,
    )
    return label[caption, box]


def size_fields(form_name: str, pupils: int, games: int) -> Node:
    return div(".size")[
        field(
            f"{form_name}-pupils",
            "pupils",
            _("Pupils, up to {limit}").format(limit=MAX_PUPILS),
            pupils,
        ),
        field(
            f"{form_name}-games",
            "games",
            _("Games each, up to {limit}").format(limit=MAX_GAMES),
            games,
        ),
    ]
