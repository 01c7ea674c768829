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
    return Fair(NO_GAME).name, _answer(None)


def _answer(proof: Node) -> DialogView:
    answer = _("Yes. The dice are random, and both players have the same odds.")
    return DialogView("fair", _("Are the dice fair?"), (p[answer], proof), is_page=True)


def _fair(check: Fair, tab: Tab) -> DialogView:
    just_copied = tab.screen.just_copied
    proof = (
        p[_how_dice_are_fixed(check.record)],
        dl(".proof")[
            dt[_("This game’s ID")],
            dd[_id(check.record, just_copied)],
            dt[_("Its seed")],
            dd[_seed(check, just_copied)],
        ],
        _how_to_check(check, just_copied),
        _what_it_proves(),
    )
    return _answer(fold("proof", _("Check it yourself"), proof, is_open=check.is_unfolded))


def _id(record: Record, just_copied: str) -> Node:
    if record == NO_GAME:
        return code[_("Loading…")]
    shown = code("#its-id", translate="no")[game_id(record.seed)]
    return shown, copy_button("its-id", just_copied, _("Copy the ID"))


def _seed(check: Fair, just_copied: str) -> Node:
    if not check.hides_seed:
        shown = code("#its-seed", data_seed=True, translate="no")[check.record.seed]
        return shown, copy_button("its-seed", just_copied, _("Copy the seed"))
    if kind_of(check.record).is_series:
        return _("Shown when the game is over.")
    return _("Shown when the game is over. If you stop early, look in the history.")


def _how_dice_are_fixed(record: Record) -> str:
    if isinstance(kind_of(record), PupilGame):
        return _(
            "Every roll of a game is worked out from one long number, called its seed. In a "
            "class, the seed comes from the class code and your number. That is how the "
            "teacher’s screen knows your dice, although nothing is sent to it."
        )
    if record.seats[1].kind is Kind.AWAY:
        return _(
            "Every roll of a game is worked out from one long number, called its seed. In a "
            "match, the seed comes from the invitation’s link, so you and your friend see the "
            "same dice. Anyone who has that link can work them out."
        )
    return _(
        "Before the first roll, your browser picks a long random number, called the seed. "
        "Every roll of both players is worked out from it in the same way. Nobody can "
        "choose the dice, and it makes no difference when you tap."
    )


def _how_to_check(check: Fair, just_copied: str) -> Node:
    """The program is no use without the seed, so it comes with it."""
    record = check.record
    how = _(
        "The game’s ID is made from the seed, like a fingerprint. If you want to check a "
        "game, write its ID down before you roll. After the game, you can run a short "
        "program that is given only the seed. It should print the same ID and the same "
        "rolls that you saw."
    )
    if check.hides_seed:
        return p[how]
    where = _(
        "Save the program as check.py on a computer that has Python, and run “python3 check.py”."
    )
    if game_of(record).winner is None:
        left = counted(
            "This game was stopped after {count} roll. The program also prints the rolls that "
            "would have come next.",
            "This game was stopped after {count} rolls. The program also prints the rolls that "
            "would have come next.",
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
            aria_label=_("A Python program that checks this game"),
        )[recipe],
        div(".beside")[
            p[_("To check an earlier game, tap “Check” beside it in the history.")],
            copy_button("recipe", just_copied, _("Copy the program")),
        ],
    )


def _what_it_proves() -> Node:
    proves = _(
        "The dice were already decided when the ID appeared, and nothing changed them "
        "during the game."
    )
    limits = _(
        "It can’t prove that the seed was picked at random: a dishonest page could try "
        "seeds until it found one where you lose. To look for that, play many games, and "
        "then open “Your best games and your luck” in the history. The seed is also on this "
        "device, so a programmer could look at the rolls early. And a replay doesn’t prove "
        "who played, or how many games they played to get that result."
    )
    return h3[_("What this proves")], p[proves], h3[_("What it doesn’t prove")], p[limits]


VIEWS: Views = {Fair: _fair}
