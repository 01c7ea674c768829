"""A game's id and seed, the lines of Python that check them, and what that proves."""

from htpy import Node, code, dd, div, dl, dt, h3, p, pre

from chicago.dice import game_id
from chicago.formats.record import Kind, Record, game_of
from chicago.names import told_apart
from chicago_app.fairness.state import Fair
from chicago_app.game import NO_GAME
from chicago_app.kinds import PupilGame, kind_of
from chicago_app.tab import Tab
from chicago_app.ui.controls import copy_button
from chicago_app.ui.dialogs import DialogView, Views, fold
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.names import as_read

# A program for the player to run elsewhere.
_RECIPE = """from hashlib import sha256

seed = "{seed}"
names = {names!r}
print("id", sha256(seed.encode()).hexdigest()[:16])
n, totals = 0, [0, 0]
while n < 22 or n % 2 or totals[0] == totals[1]:
    text = f"{{seed}}:{{{roll}}}".encode()
    k = int(sha256(text).hexdigest(), 16) % 36
    a, b = k // 6 + 1, k % 6 + 1
    turn, target = f"Round {{n // 2 + 1}}", n // 2 + 2
    if n >= 22:
        turn, target = f"Tiebreaker {{n // 2 - 10}}", 7
    result = "hit" if a + b == target else "miss"
    print(f"{{turn}}: {{names[n % 2]}} {{a}} + {{b}}, {{result}}")
    if result == "hit":
        totals[n % 2] += target
    n += 1"""
# Which of the seed's rolls is the card's roll `n`, on each side of a match.
_ROLL_BY_SIDE = ("n", "n ^ 1")


def early_dialog() -> tuple[str, DialogView]:
    check = Fair(NO_GAME)
    return check.name, _view(check, "")


def _fair(check: Fair, tab: Tab) -> DialogView:
    return _view(check, tab.screen.just_copied)


def _view(check: Fair, just_copied: str) -> DialogView:
    answer = _("Yes: every roll of both seats is fixed before the first, and nobody picks them.")
    proof = (
        p[_how_dice_are_fixed(check.record)],
        dl(".proof")[
            dt[_("This game’s id")],
            dd[_id(check.record, just_copied)],
            dt[_("Its seed")],
            dd[_seed(check, just_copied)],
        ],
        _how_to_check(check, just_copied),
        _what_it_proves(),
    )
    body = p[answer], fold("proof", _("Check it yourself"), proof, is_open=check.is_unfolded)
    return DialogView("fair", _("Are the dice fair?"), body, is_page=True)


def _id(record: Record, just_copied: str) -> Node:
    if record == NO_GAME:
        return code[_("on its way")]
    shown = code("#its-id", translate="no")[game_id(record.seed)]
    return shown, copy_button("its-id", just_copied, _("Copy the id"))


def _seed(check: Fair, just_copied: str) -> Node:
    if not check.hides_seed:
        shown = code("#its-seed", data_seed=True, translate="no")[check.record.seed]
        return shown, copy_button("its-seed", just_copied, _("Copy the seed"))
    if kind_of(check.record).is_series:
        return _("Shown when the game is over.")
    return _("Shown when the game is over, or in the history if you leave it.")


def _how_dice_are_fixed(record: Record) -> str:
    if isinstance(kind_of(record), PupilGame):
        return _(
            "In a class, the code and your number fix the seed of every game. That is how the "
            "board knows your dice, with nothing sent to it."
        )
    if record.seats[1].kind is Kind.AWAY:
        return _(
            "In a match, the invitation fixes the seed of every game, so both of you see the same "
            "id and dice. Whoever holds that link can work them out."
        )
    return _(
        "Before the first roll, your browser picks a random seed. The seed fixes every roll of "
        "both seats, by the same arithmetic. The bot has no say, and neither does the moment you "
        "tap."
    )


def _how_to_check(check: Fair, just_copied: str) -> Node:
    """The program is no use without the seed, so it comes with it."""
    record = check.record
    how = _(
        "The id is a fingerprint of the seed. Note it before you roll. Afterwards, a short program "
        "works out the id and every roll from the seed, so that you can compare them."
    )
    if check.hides_seed:
        return p[how]
    where = _("Save it as check.py on a computer that has Python, and run “python3 check.py”.")
    if game_of(record).winner is None:
        left = counted(
            "It was left after {count} roll. The lines go on to the rolls that would have come.",
            "It was left after {count} rolls. The lines go on to the rolls that would have come.",
            record.rolled,
        )
        where = sentences(where, left)
    names = list(told_apart(as_read(record.seats)))
    program = _RECIPE.format(seed=record.seed, names=names, roll=_ROLL_BY_SIDE[record.side])
    recipe = code(translate="no")[program]
    return (
        p[sentences(how, where)],
        pre(
            "#recipe",
            dir="ltr",
            tabindex=0,
            role="group",
            aria_label=_("Python that checks a game"),
        )[recipe],
        div(".beside")[
            p[_("Every past game has its id and a Check button in the history.")],
            copy_button("recipe", just_copied, _("Copy the Python")),
        ],
    )


def _what_it_proves() -> Node:
    proves = _(
        "The dice were settled when the id appeared, and nothing changed them during the game."
    )
    limits = _(
        "It can’t show that the seed was picked at random: a dishonest page could try seeds until "
        "it found one where you lose. For that, watch your luck in the history over many games. "
        "And the seed is on this device, so someone with developer tools could read ahead. A "
        "replay link proves nothing about who played, or how many tries it took."
    )
    return h3[_("What this shows")], p[proves], h3[_("What it doesn’t")], p[limits]


VIEWS: Views = {Fair: _fair}
