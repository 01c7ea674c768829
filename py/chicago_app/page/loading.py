"""What the page says while Python loads, and when it cannot."""

from string import Formatter

from htpy import Node, button, div, noscript, p, span, svg, template

from chicago import Roll
from chicago_app.ui import download_faults, icons
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, sentences
from chicago_app.ui.problems import problem


def wait() -> Node:
    """In the tray."""
    return (
        p("#status.status")[_("Loading the dice…")],
        lesson(_("Roll once a round")),
        p("#kept.kept")[_("Your dice will roll as soon as they have loaded.")],
    )


def lesson(title: str) -> Node:
    """The first round, as a picture."""
    hit, miss = Roll(1, 1), Roll(3, 4)
    label = _("If the target is 2, rolling 1 + 1 is a hit. Rolling 3 + 4 is a miss.")
    return div(".lesson", role="img", aria_label=label)[
        p[title],
        # Translators: after a picture of two dice, as is the next. At most 12 letters.
        p[small_dice(hit), span[_("= {sum}: a hit").format(sum=sum(hit))], svg[icons.STAR]],
        p[small_dice(miss), span[_("= {sum}: a miss").format(sum=sum(miss))]],
    ]


def opening_link() -> Node:
    """One of these stands in for the table while the address names a game."""
    return (
        p(".opening-link", data_kind="replay")[_("Opening the replay…")],
        p(".opening-link", data_kind="match")[_("Opening the match…")],
        p(".opening-link", data_kind="class")[_("Opening the class…")],
    )


def no_script() -> Node:
    advice = _("This game needs JavaScript. Turn it on and reload the page. The rules are below.")
    return noscript[p(role="alert")[advice]]


def messages() -> Node:
    """The bridge shows these by name, and fills in their blanks."""
    alert, retry = div(role="alert"), button(type="button")[_("Try again")]
    # Translators: at most 45 letters.
    progress = _("Loading {loaded} of {total} MB, about {seconds}\u00a0s left")
    by_name: dict[str, Node] = {
        "starting": span[_("Loading the dice…")],
        "progress": span[_with_blanks(progress)],
    }
    for name, (said, detail) in _faults().items():
        by_name[name] = alert[problem(said, _with_blanks(detail), retry)]
    for name, text in refusals().items():
        by_name[name] = alert[problem(text)]
    unloaded = _("That language could not be loaded. Check your connection.")
    by_name["language-failed"] = alert[
        problem(sentences(unloaded, str(download_faults.SIGN_IN)), None, retry)
    ]
    return [template(id=f"message-{name}")[message] for name, message in by_name.items()]


def _faults() -> dict[str, tuple[Node, str]]:
    """Each has a sentence, and the English for "Details"."""
    stuck = _("Loading is taking too long. Check your connection.")
    stopped = _("The game has stopped working. Nothing is lost.")
    return {
        **download_faults.BY_CAUSE,
        "script-failed": (download_faults.NOT_DOWNLOADED, "The page’s script did not load."),
        "script-stalled": (stuck, "The download of the page’s script has stalled."),
        "stalled": (stuck, "The download of Python has stalled."),
        "crashed": (stopped, "{detail}"),
        "silent": (stopped, "Python has stopped answering."),
    }


def refusals() -> dict[str, str]:
    """No retry can mend these."""
    return {
        "opened-as-file": _(
            "The game can’t run from a file. Put it on a website, or start it with “python "
            "build.py serve”. The rules are below."
        ),
        "no-webassembly": _(
            "This game needs WebAssembly, which is turned off in this browser. If you use "
            "Lockdown Mode, allow this site. Otherwise, try another browser. The rules are "
            "below."
        ),
        "too-old": _(
            "This browser is too old. The game needs Chrome 112, Firefox 114, Safari 16.4 or "
            "newer. The rules are below."
        ),
    }


def _with_blanks(sentence: str) -> Node:
    names = [name for _text, name, *_format in Formatter().parse(sentence) if name]
    return filled(sentence, **{name: span(data_blank=name) for name in names})
