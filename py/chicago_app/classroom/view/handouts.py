"""What a teacher prints: the plan of a lesson, a worksheet, and that sheet with its answers."""

from fractions import Fraction

from htpy import Node, b, div, h3, li, ol, p, span, table, td, th, tr

from chicago.odds import chance_of_total, ways
from chicago.rules import FACES, OUTCOMES, TARGETS
from chicago_app.classroom.state import Action, Handout, Handouts
from chicago_app.classroom.view.labels import labels
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.numbers import whole_percentage

_THROWS = 360


def handout(dialog: Handouts, tab: Tab) -> DialogView:
    shown = dialog.shown
    choices = div(".choices")[handout_buttons(shown), control(Opens.PRINT)[_("Print")]]
    page = _plan() if shown is Handout.PLAN else _worksheet(shown is Handout.ANSWERS)
    return DialogView("handout", _titles()[shown], (choices, page))


def handout_buttons(shown: Handout | None = None) -> Node:
    return [
        control(Action.HANDOUT, value=each, aria_pressed=shown and str(each is shown).lower())[
            title
        ]
        for each, title in _titles().items()
    ]


def _titles() -> dict[Handout, str]:
    return {
        Handout.PLAN: _("Lesson plan"),
        Handout.WORKSHEET: _("Worksheet"),
        Handout.ANSWERS: _("Answers"),
    }


def _the_game() -> str:
    return _(
        "Chicago has eleven rounds. The first target is 2, the next is 3, and so on up to "
        "12. In each round you tap “{roll}” once. If your two dice add up to the target, "
        "that is a hit, and you score that many points. You play against the computer, "
        "called Bot. The higher total wins."
    ).format(**labels())


def _plan() -> Node:
    aim = _(
        "40 minutes, for ages 10 to 14. Pupils find out why some sums come up more often "
        "than others. They see that a few rolls can mislead, while many rolls show the "
        "pattern."
    )
    needs = _(
        "A projector, a worksheet for each pupil, and a device for each pupil or pair. Give "
        "each pupil a number, starting from 1. If you open the game once on each device "
        "beforehand, the lesson needs no internet."
    )
    steps = [
        li[b[title], " ", span[_("{minutes} min").format(minutes=minutes)], p[text]]
        for minutes, title, text in _steps()
    ]
    more = _(
        "Ask for the chance of missing all eleven targets. To find it, multiply the eleven "
        "chances of a miss. It is about {scoreless}."
    ).format(scoreless=whole_percentage(chance_of_total(0)))
    return (
        h3[_("Which sum is easiest?")],
        p[aim],
        h3[_("The game")],
        p[_the_game()],
        h3[_("You need")],
        p[needs],
        h3[_("The lesson")],
        ol(".plan")[steps],
        h3[_("For those who finish early")],
        p[more],
    )


def _steps() -> list[tuple[int, str, str]]:
    predict = _(
        "On the projector, choose “{menu}” and then “{teach}”. Type how many pupils you "
        "have, and choose “{start}”. This opens the board, the screen that the whole class "
        "sees. Read out the rules of the game, and have pupils write their guess under "
        "question 1. Choose “{vote}”, count the hands for each target, and choose "
        "“{close}”."
    )
    play = _(
        "Pupils follow the three steps on the board, play their games, and copy their totals under "
        "question 2. On a shared device they then tap “{next_pupil}”. If a pupil is late or "
        "absent, choose “{change}” on the board."
    )
    look = _(
        "Choose “{results}”, and cheer the highest totals. The chart shows one pupil’s first "
        "game. Ask whether they can see a pattern. Choose “{more}” until it shows the whole "
        "class. Ask again, and compare the chart with the votes under it."
    )
    explain = _(
        "In questions 3 and 4, pupils fill in the grid and count how often each sum "
        "appears. Then choose “{odds}”. A line appears over the bars, and shows what their "
        "grid predicts."
    )
    discuss = _(
        "Pupils answer questions 5 to 7. Point out that earlier rolls don’t change the next "
        "one, and that scoring nothing is common and nobody’s fault."
    )
    steps = [
        (7, _("Predict"), predict),
        (10, pgettext("step of the lesson", "Play"), play),
        (6, _("Look at the class’s dice"), look),
        (10, _("Explain"), explain),
        (7, _("Discuss"), discuss),
    ]
    return [(minutes, title, text.format(**labels())) for minutes, title, text in steps]


def _worksheet(with_answers: bool) -> Node:
    def written(answer: str) -> Node:
        return p(".written")[answer if with_answers else None]

    def cell(answer: int) -> Node:
        return td[answer if with_answers else None]

    def expected(total: int) -> Fraction:
        return Fraction(_THROWS * ways(total), len(OUTCOMES))

    grid = table(".to-fill.square", aria_label=_("The sums of two dice"))[
        tr[[th(scope="col")[head] for head in ("+", *FACES)]],
        [tr[th(scope="row")[down], [cell(down + along) for along in FACES]] for down in FACES],
    ]
    counts = table(".to-fill.ways-to-fill", aria_label=_("Ways to roll each sum"))[
        tr[th(scope="row")[_("Sum")], [th(scope="col")[total] for total in TARGETS]],
        tr[th(scope="row")[_("Ways")], [cell(ways(total)) for total in TARGETS]],
    ]
    # Translators: the numbers are 60 and 10.
    sevens = _("About {sevens} sevens and about {twelves} twelves, but seldom exactly that many.")
    questions = {
        _(
            "Guess first: which target is easiest to hit? Which one got the most votes in your "
            "class?"
        ): written(_("Any guess will do. The easiest is 7.")),
        _("Play your games. What was your total in each?"): written(
            _("The board’s results show each pupil’s totals beside their number.")
        ),
        _("Write the sum of the two dice in each square."): grid,
        _("Count the squares that make each sum."): counts,
        # Translators: the number is 360.
        _("In {throws} rolls, how many 7s do you expect? How many 12s?").format(
            throws=_THROWS
        ): written(sevens.format(sevens=expected(7), twelves=expected(12))),
        _(
            "Why did the chart show a clearer pattern for the whole class than for one pupil?"
        ): written(
            _(
                "With only a few rolls, luck can hide the pattern. With many rolls, a few lucky "
                "ones make little difference."
            )
        ),
        _(
            "You have rolled five times with no 7. What is the chance of a 7 on your next roll?"
        ): written(_("Still 6 in 36, or 1 in 6. Earlier rolls don’t change the next one.")),
    }
    return (
        p(".written.named", hidden=with_answers)[_("Name and number:")],
        p(hidden=with_answers)[_the_game()],
        ol(".questions", data_exact=with_answers)[
            [li[p[asked], answer] for asked, answer in questions.items()]
        ],
    )
