"""What the build writes into the page, for when there is no Python."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from chicago.odds import chance_of_at_least, ways
from chicago.rules import TARGETS
from chicago_app.page.index import fill
from tools.pretend.screen import first_page, from_template


def texts(selector):
    return [node.text() for node in LexborHTMLParser(first_page()).css(selector)]


def test_the_page_says_what_it_is_and_what_it_needs():
    assert texts("title") == ["Chicago: two dice, eleven rounds"]
    assert 'content="The pub dice game Chicago: two dice, eleven rounds,' in first_page()
    assert texts("noscript [role=alert]") == [
        "This game needs JavaScript. Turn it on and reload the page. The rules are below."
    ]


def test_the_wait_is_told_from_the_first_byte_and_shows_how_a_round_goes():
    assert texts("#tray #wait p") == [
        "Loading the dice…",
        *("Roll once a round", "= 2: a hit", "= 7: a miss"),
        "Your dice will roll as soon as they have loaded.",
    ]
    dice = LexborHTMLParser(first_page()).css("#wait .lesson i")
    assert [die.attributes["data-face"] for die in dice] == list("1134")
    assert texts("#rules #offline") == [
        "Ready to play offline Some languages may still need a connection."
    ]


def test_the_rules_have_all_their_parts():
    assert texts("#rules :is(h2, h3, a)") == [
        *(
            "How to play Chicago",
            "Questions and answers",
            "The targets and their odds",
            "Other ways to play",
        ),
        *("search Wikipedia", "Licences and notices"),
    ]
    assert [paragraph.split(". ")[0] for paragraph in texts("#rules section p")] == [
        *("Target: 2", "= 2: a hit", "= 7: a miss"),
        "You play against a friend, or against the computer, which is called Bot",
        "In each round you roll two dice, and then the other player does",
        "Tap Roll or the dice, or press Space or Enter",
        "Pubs have their own rules",
        "To read more about Chicago, search Wikipedia.",
    ]


def test_the_short_answers_give_the_true_figures():
    answers = dict(zip(texts("#rules dt"), texts("#rules dd"), strict=True))
    hits = sum(map(ways, TARGETS)) / 36
    points = sum(target * ways(target) for target in TARGETS) / 36
    odds = 1 / float(chance_of_at_least(sum(TARGETS))) / 1e12
    assert answers["What does a hit score?"].endswith(f"one hit and {points / hits:g} points.")
    assert round(odds, 1) == 1.5
    assert answers["What is the highest total?"] == (
        f"{sum(TARGETS)}, for hitting all eleven targets. "
        "The chance of that is about 1 in one and a half trillion."
    )
    assert answers["How many rounds are there?"].startswith("Eleven, one for each sum")
    assert answers["Can I roll again, or keep one die?"].startswith("No. You roll both dice once")
    assert answers["What if the totals are tied?"].startswith(
        "You play a tiebreaker. Both players try to roll a 7"
    )


def test_the_table_of_odds_counts_the_36_outcomes():
    rows = LexborHTMLParser(first_page()).css("#rules tr")
    throws = [a + b for a in range(1, 7) for b in range(1, 7)]
    assert [[cell.text() for cell in row.iter()] for row in rows] == [
        ["Round", "Target", "Ways in 36", "Chance"],
        *(
            [str(t - 1), str(t), str(throws.count(t)), f"{throws.count(t) / 36:.1%}"]
            for t in range(2, 13)
        ),
    ]


@pytest.mark.parametrize(
    ("name", "words", "blanks", "can_retry"),
    [
        ("starting", "Loading the dice…", [], False),
        ("progress", "Loading  of  MB, about \u00a0s left", ["loaded", "total", "seconds"], False),
        ("script-failed", "script did not load", [], True),
        ("script-stalled", "taking too long", [], True),
        ("missing", "missing from this website", ["file", "status"], True),
        ("home-page", "missing from this website", ["file"], True),
        ("refused", "would not send", ["file", "status"], True),
        ("unreachable", "could not be downloaded", ["file"], True),
        ("damaged", "arrived damaged", ["file"], True),
        ("stalled", "taking too long", [], True),
        ("crashed", "The game has stopped working.", ["detail"], True),
        ("silent", "Python has stopped answering", [], True),
        ("opened-as-file", "python build.py serve", [], False),
        ("no-webassembly", "If you use Lockdown Mode, allow this site", [], False),
        ("too-old", "needs Chrome 112, Firefox 114, Safari 16.4", [], False),
    ],
)
def test_the_page_carries_each_message_of_a_slow_or_failed_load(name, words, blanks, can_retry):
    message = from_template(f"message-{name}")
    assert words in message.body.text()
    assert [blank.attributes["data-blank"] for blank in message.css("[data-blank]")] == blanks
    assert [button.text() for button in message.css("button")] == ["Try again"] * can_retry


def test_a_frame_that_lacks_a_part_is_refused():
    with pytest.raises(ValueError, match="no place for its table"):
        fill("<!-- title --><!-- templates --><!-- who -->")
