"""Fills in `index.html`, and gives its words in each language."""

import re

from htpy import Node, div, fragment, meta, option, svg, template, title

from chicago.formats.invitation import Invitation
from chicago_app.fairness import view as fairness_view
from chicago_app.history.view import dialogs as history_view
from chicago_app.kinds import MATCH_PREFIX
from chicago_app.match import view as match_view
from chicago_app.odds.view import dialogs as odds_view
from chicago_app.page import link_preview, loading, rules
from chicago_app.route import CLEAN_INVITATION, GAME_LINK
from chicago_app.table.phases import Table
from chicago_app.table.view import layout
from chicago_app.ui import dialogs, icons
from chicago_app.ui.controls import Opens
from chicago_app.ui.language import known, spoken
from chicago_app.ui.notices import Notices

_RULES = "rules"


def fill(frame: str, address: str = "", source: str = "") -> str:
    """The page, with each `<!-- name -->` of its frame replaced by that part.

    `address` is where it is published and `source` where its code is, if the build has been told.
    """
    worded = _worded(source)
    opening = div("#opening")[worded["opening"]]
    problems = loading.no_script(), div("#fault"), Notices().view(), opening
    parts: dict[str, Node] = {
        "title": _head(address),
        "templates": (svg(hidden=True)[icons.STAR_SYMBOL], div("#templates")[worded["templates"]]),
        "who": match_view.who(None),
        "table": layout.whole(Table(), "", problems, worded["wait"], _languages()),
        "rules": dialogs.frame(_RULES, rules.view(source))[worded[_RULES]],
        "dialogs": dialogs.framed({}),
    }
    for name, part in parts.items():
        before, place, after = frame.partition(f"<!-- {name} -->")
        if not place:
            raise ValueError(f"index.html has no place for its {name}.")
        frame = f"{before}{fragment[part]}{after}"
    return frame


def words(source: str = "") -> dict[str, object]:
    """What `static/language/` puts into that page, for the language that is being spoken."""
    language = spoken()
    return {
        "tag": language.tag,
        "direction": language.direction,
        "script": language.script,
        "title": link_preview.title(),
        "parts": {name: str(fragment[part]) for name, part in _worded(source).items()},
        "table": _bare(layout.whole(Table(), "")),
    }


def _bare(html: str) -> str:
    """Only its shape and its words are read, so it needs no attribute but its labels."""
    return re.sub(r' (?!aria-label=)[\w-]+="[^"]*"', "", html)


def _worded(source: str) -> dict[str, Node]:
    """The contents of the parts that Python never draws again, by their ids."""
    return {
        "wait": loading.wait(),
        "opening": loading.opening_link(),
        "templates": (loading.messages(), _early_question(), _early_answers()),
        _RULES: dialogs.contents(_RULES, rules.view(source)),
    }


def _languages() -> Node:
    return tuple(option(value=each.tag, lang=each.tag)[each.name] for each in known())


def _head(address: str) -> Node:
    return (
        title[link_preview.title()],
        meta(name="description", content=link_preview.description()),
        meta("#game-link", name="game-link", content=GAME_LINK),
        link_preview.tags(address),
    )


def _early_question() -> Node:
    """Until Python is up, the page asks this for an invitation to a match that has no save."""
    when = {"data-for-address": CLEAN_INVITATION, "data-unless-stored": f"{MATCH_PREFIX}$1"}
    return template("#message-new-match", when)[match_view.question(Invitation(""))]


def _early_answers() -> Node:
    """What a control's `data-early` shows at once, while its click waits for Python."""
    answers = {
        Opens.HISTORY: history_view.early_dialog(),
        Opens.ODDS: odds_view.early_dialog(),
        Opens.FAIR: fairness_view.early_dialog(),
    }
    return [
        *(
            template(id=f"early-{name}")[dialogs.framed(dict([dialog]), is_early=True)]
            for name, dialog in answers.items()
        ),
        template(id=f"early-{match_view.ANSWERED}")[match_view.who(None)],
    ]
