"""Fills in `index.html`."""

from htpy import Node, div, fragment, meta, svg, template, title

from chicago.formats.invitation import Invitation
from chicago_app.fairness import view as fairness_view
from chicago_app.history.view import dialogs as history_view
from chicago_app.match import view as match_view
from chicago_app.odds.view import dialogs as odds_view
from chicago_app.page import link_preview, loading
from chicago_app.page.rules import rules
from chicago_app.table.games import GAME_LINK
from chicago_app.table.phases import Table
from chicago_app.table.view import layout
from chicago_app.ui import icons
from chicago_app.ui.controls import Opens
from chicago_app.ui.dialogs import framed
from chicago_app.ui.notices import Notices


def fill(frame: str, address: str = "", source: str = "") -> str:
    """The page, with each `<!-- name -->` of its frame replaced by that part.

    `address` is where it is published and `source` where its code is, if the build has been told.
    """
    problems = loading.no_script(), div("#fault"), Notices().view(), loading.opening_link()
    parts: dict[str, Node] = {
        "title": _head(address),
        "templates": (
            svg(hidden=True)[icons.STAR_SYMBOL],
            loading.messages(),
            template("#message-new-match")[match_view.question(Invitation(""))],
            _early_answers(),
        ),
        "who": match_view.who(None),
        "table": layout.whole(Table(), "", problems, loading.wait()),
        "rules": rules(source),
        "dialogs": framed(()),
    }
    for name, part in parts.items():
        before, place, after = frame.partition(f"<!-- {name} -->")
        if not place:
            raise ValueError(f"index.html has no place for its {name}.")
        frame = f"{before}{fragment[part]}{after}"
    return frame


def _head(address: str) -> Node:
    return (
        title[link_preview.title()],
        meta(name="description", content=link_preview.description()),
        meta("#game-link", name="game-link", content=GAME_LINK.pattern),
        link_preview.tags(address),
    )


def _early_answers() -> Node:
    """What a control's `data-early` shows at once, while its click waits for Python."""
    answers = {
        Opens.HISTORY: history_view.early_dialog(),
        Opens.ODDS: odds_view.early_dialog(),
        Opens.FAIR: fairness_view.early_dialog(),
    }
    return [
        *(
            template(id=f"early-{name}")[framed([dialog], is_early=True)]
            for name, dialog in answers.items()
        ),
        template(id=f"early-{match_view.ANSWERED}")[match_view.who(None)],
    ]
