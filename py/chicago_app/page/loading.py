"""What the page says while Python loads, and when it cannot."""

from string import Formatter

from htpy import Node, button, div, noscript, p, span, svg, template

from chicago import Roll
from chicago_app.ui import icons
from chicago_app.ui.dice import small_dice
from chicago_app.ui.html import filled
from chicago_app.ui.language import _, sentences
from chicago_app.ui.problems import problem


def wait() -> Node:
    """In the tray."""
    return (
        p("#status.status")[_("Loading the dice…")],
        lesson(_("One throw each")),
        p("#kept.kept")[_("Your roll is kept. The dice fly once they have loaded.")],
    )


def lesson(title: str) -> Node:
    """The first round, as a picture."""
    hit, miss = Roll(1, 1), Roll(3, 4)
    label = _("Aiming at 2, a 1 and a 1 score. A 3 and a 4 miss.")
    return div(".lesson", role="img", aria_label=label)[
        p[title],
        # Translators: after a picture of two dice, as is the next. At most 12 letters.
        p[small_dice(hit), span[_("= {sum} scores").format(sum=sum(hit))], svg[icons.STAR]],
        p[small_dice(miss), span[_("= {sum} misses").format(sum=sum(miss))]],
    ]


def opening_link() -> Node:
    """One of these stands in for the table while the address names a game."""
    return (
        p(".opening-link", data_kind="replay")[_("Opening the replay…")],
        p(".opening-link", data_kind="match")[_("Opening the match…")],
        p(".opening-link", data_kind="class")[_("Opening the class…")],
    )


def no_script() -> Node:
    advice = _("The dice need JavaScript. Turn it on and reload the page. The rules are below.")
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
    for name, text in _faults().items():
        detail = name == "crashed" and span(data_blank="detail")
        by_name[name] = alert[problem(_with_blanks(text), detail, retry)]
    for name, text in refusals().items():
        by_name[name] = alert[problem(text)]
    unloaded = _("That language could not be loaded. Check your connection.")
    by_name["language-failed"] = alert[
        problem(sentences(unloaded, _advice_to_sign_in()), None, retry)
    ]
    return [template(id=f"message-{name}")[message] for name, message in by_name.items()]


def _advice_to_sign_in() -> str:
    """A network that wants this may only seem to be down, or answer with any error."""
    return _("On public Wi-Fi, you may need to sign in first.")


def _faults() -> dict[str, str]:
    sign_in = _advice_to_sign_in()
    refused = _("The dice can’t start: the site would not send a file ({file}, error {status}).")
    unreachable = _(
        "The dice can’t start: a file could not be downloaded ({file}). Check your connection."
    )
    return {
        "script-failed": sentences(
            _("The game’s script did not load. Check your connection."), sign_in
        ),
        "script-stalled": _("Loading the game has stalled. Check your connection."),
        "missing": _(
            "The dice can’t start: a file is missing from this site ({file}, error {status})."
        ),
        "home-page": _("The dice can’t start: a file is missing from this site ({file})."),
        "refused": sentences(refused, sign_in),
        "unreachable": sentences(unreachable, sign_in),
        "sign-in": sentences(_("The dice can’t start: the network sent another page."), sign_in),
        "damaged": _("The dice can’t start: a file arrived cut short or damaged ({file})."),
        "stalled": _("Loading the dice has stalled. Check your connection."),
        "crashed": _("Python, which rolls the dice, has stopped. Your game is unchanged."),
        "silent": _("Python, which rolls the dice, has stopped answering. Your game is unchanged."),
    }


def refusals() -> dict[str, str]:
    """No retry can mend these."""
    return {
        "opened-as-file": _(
            "Browsers will not run the game from a file. Serve it with “python build.py serve”, "
            "or put it on a web host. The rules are below."
        ),
        "no-webassembly": _(
            "The dice need WebAssembly, which is off in this browser. In Lockdown Mode, allow this "
            "site, or try another browser. The rules are below."
        ),
        "too-old": _(
            "This browser is too old. The game needs Chrome 112, Firefox 114 or Safari 16.4. "
            "The rules are below."
        ),
    }


def _with_blanks(sentence: str) -> Node:
    names = [name for _text, name, *_format in Formatter().parse(sentence) if name]
    return filled(sentence, **{name: span(data_blank=name) for name in names})
