from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.link import read_link, write_link
from tests.games import WIN
from tests.rules.strategies import names
from tests.rules.support import (
    AWKWARD_NAMES,
    YOU_AND_BOT,
    people,
    refused,
    typed_record,
)
from tests.rules.test_graphemes import WHOLE

SEED = WIN["seed"]
SITE = "https://example.org/chicago/"
BOT = YOU_AND_BOT[1]
FRIENDS = people("Ann B.", "Sam/Jo")
LINK = f"#replay={SEED}&a=Ann%20B%2E&b=Sam%2FJo&friend=1"
ADDED = [*".,;:!?)]>'\"/*", "...", ").", " see?", "&utm_source=chat", "?fbclid=Ab1", "#top"]
MARKS = [*"_~-`|}”’“。、»«…」】।؟،\u06d4\uff09\uff01\uff5e\u200e\u00a0", "~~", "**", "\\_", "_).”"]
# Every way in which an app is known to rewrite a link's separators.
REWRITES = {
    "as it was": lambda link: link,
    "%26": lambda link: link.replace("&", "%26"),
    "&amp;": lambda link: link.replace("&", "&amp;"),
    "&amp; twice": lambda link: link.replace("&", "&amp;amp;"),
    "&#38;": lambda link: link.replace("&", "&#38;"),
    "encoded again": lambda link: "#" + quote(link[1:], safe=""),
    "&amp; encoded": lambda link: "#" + quote(link[1:].replace("&", "&amp;"), safe=""),
}
each_rewrite = pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)

marks = st.text(st.characters(categories=["P"]) | st.sampled_from("".join(MARKS + ADDED[:13])))
tricky = st.lists(st.sampled_from([*'&=%_"“”. é', "%26", "b", "amp;", "friend", "1"]), max_size=8)
linked_names = (
    (names | tricky.map("".join) | st.builds(str.__add__, names, marks))
    .map(lambda name: name[-64:].strip())
    .filter(lambda name: name not in ("", "You"))
)


def seats_in(link):
    return [seat.to_json() for seat in read_link(link).seats]


def against_bot(name):
    return [{"kind": "person", "name": name}, BOT]


def in_a_browser(text):
    """As `location.hash` gives it."""
    return quote(text, safe="!#$%&'()*+,/:;=?@[\\]^{|}")


def test_a_game_against_the_bot_links_by_its_seed_alone():
    assert write_link(typed_record()) == f"#replay={SEED}"
    assert read_link(f"{SITE}#replay={SEED}") == typed_record(
        rolled=0, started="1970-01-01T00:00:00Z", seats=against_bot("Player")
    )


def test_a_link_carries_names_and_a_friend():
    assert write_link(typed_record(seats=FRIENDS)) == LINK
    assert seats_in(LINK) == FRIENDS


def test_a_name_keeps_its_last_letter():
    assert seats_in(f"#replay={SEED}&a=MAX.") == against_bot("MAX")


def test_pairs_before_the_fragment_belong_to_someone_else():
    assert seats_in(f"{SITE}?x=1&a=ad&friend=1#replay={SEED}") == against_bot("Player")


def test_friends_with_no_names_get_stand_ins():
    assert seats_in(f"#replay={SEED}&friend=1") == people("Player 1", "Player 2")


def test_an_unfinished_game_has_no_link():
    with refused("unfinished", "Only a finished game has a link, as its seed tells all."):
        write_link(typed_record(rolled=21))


@pytest.mark.parametrize("added", ADDED)
def test_what_a_chat_app_adds_to_a_link_changes_nothing(added):
    for seats in (YOU_AND_BOT, against_bot("MAX"), against_bot("Jr."), FRIENDS):
        link = SITE + write_link(typed_record(seats=seats))
        assert read_link(link + added) == read_link(link)


@pytest.mark.parametrize(
    "link",
    [
        f"{SITE}?utm_source=chat&a=1&b=2{LINK}",
        LINK.replace(SEED, SEED.upper()),
        LINK.replace("&", "&amp;"),
        LINK.replace("#replay=", "%23replay%3D"),
        LINK.replace("#", "#later=1&"),
        LINK[1:],
        *[LINK + escaped for escaped in ("%22", "%3E", "%E3%80%82")],
    ],
)
def test_a_link_that_was_rewritten_on_the_way_opens_the_same(link):
    assert read_link(link) == read_link(LINK)


def test_a_link_that_is_cut_short_opens_if_its_seed_is_whole():
    link = write_link(typed_record(seats=people("🎲", "é")))
    for end in range(len("#replay=") + 32, len(link)):
        assert read_link(link[:end]).seed == SEED


@pytest.mark.parametrize(
    ("digits", "fault"), [(0, "is cut short"), (31, "is cut short"), (33, "is damaged")]
)
def test_a_link_without_a_whole_seed_says_what_is_wrong(digits, fault):
    with refused("bad-link", f"This replay link {fault}: its seed has {digits} digits, not 32."):
        read_link("#replay=" + (SEED * 2)[:digits])


@pytest.mark.parametrize("link", ["", SITE, "#rules", f"#noreplay={SEED}"])
def test_any_other_link_names_no_game(link):
    with refused("bad-link", "This link names no game to replay."):
        read_link(link)


@pytest.mark.parametrize(
    ("written", "read"),
    [("x" * 10_000, "x" * 64), ("%FFa", "\ufffda"), ("\ud800a", "?a"), ("%20%20", "Player")],
    ids=["long", "not UTF-8", "half a character", "blank"],
)
def test_a_mangled_name_does_not_keep_the_game_from_opening(written, read):
    assert seats_in(f"#replay={SEED}&a={written}") == against_bot(read)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_arrives_as_it_was(name):
    link = write_link(typed_record(seats=people(name, name)))
    assert link.isascii()
    assert seats_in(link) == people(name, name)


@given(linked_names, linked_names, marks)
def test_any_name_arrives_as_it_was_whatever_punctuation_follows(name, other, added):
    for seats in (against_bot(name), people(other, name)):
        link = write_link(typed_record(seats=seats))
        assert seats_in(link + added) == seats_in(in_a_browser(link + added)) == seats


@pytest.mark.parametrize("added", ["’s game", "\uff0c好玩", "🎲", " is fun", "&a=ad&b=2&friend=1"])
def test_not_even_words_that_cling_to_a_link_change_it(added):
    link = write_link(typed_record(seats=against_bot("Ana")))
    assert seats_in(in_a_browser(link + added)) == against_bot("Ana")


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_after_a_last_name_is_no_part_of_it(mark):
    for added in (mark, in_a_browser(mark), f"{mark}&utm_source=chat"):
        assert seats_in(f"#replay={SEED}&a=Ana{added}") == against_bot("Ana")
        assert seats_in(f"#replay={SEED}&friend=1&a=Al_&b=Bo{added}") == people("Al_", "Bo")


@pytest.mark.parametrize(
    "name",
    [
        *[
            "Ana!",
            "J.",
            "Ana (2)",
            "Who?",
            "C++",
            "R&",
            "R&b",
            ":(",
            "100%",
            "a&b=c&friend=1",
            "^_^",
        ],
        *['Zoë "Z"', "“Z。”", "„Z“", "<Z>", "山田「太郎」", "Ana 🎲", "Ana ❤\ufe0f", "Ana👍🏽"],
        *[WHOLE["tags"], "മോഹന്\u200d"],
    ],
)
def test_a_last_name_that_version_1_wrote_opens_whole(name):
    link = f"#replay={SEED}&a=" + quote(name, safe="").replace(".", "%2E")
    for added in ("", ".", ")", "%E2%80%9D", "_"):
        assert seats_in(link + added) == against_bot(name)


@pytest.mark.parametrize("name", ["-_-", "~", ">_<"])
def test_a_last_name_that_is_all_marks_is_kept(name):
    assert seats_in(f"#replay={SEED}&a={quote(name)}.") == against_bot(name)


@given(linked_names, linked_names, st.sampled_from(list(REWRITES)))
def test_any_names_arrive_however_the_separators_were_rewritten(name, other, how):
    for seats in (against_bot(name), people(name, other)):
        assert seats_in(REWRITES[how](write_link(typed_record(seats=seats))) + ".") == seats


@pytest.mark.parametrize(
    "pairs",
    [
        "%26a%3DR%26D%20Zo%C3%AB%26b%3DBen%26friend%3D1",
        "&a=R%26D%20Zo%C3%AB%26b=Ben%26friend=1",
        "%2526a%253DR%252526D%252520Zo%2525C3%2525AB%2526b%253DBen%2526friend%253D1",
    ],
)
def test_a_friend_stays_a_person_when_a_link_is_encoded_in_part_or_twice(pairs):
    assert seats_in(f"#replay={SEED}{pairs}") == people("R&D Zoë", "Ben")


@each_rewrite
@pytest.mark.parametrize("added", ["", "...", "%E2%80%A6"])
def test_a_cut_link_keeps_its_friend_and_what_is_left_of_the_names(rewrite, added):
    link = rewrite(write_link(typed_record(seats=people("Zoë", "René 🎲"))))
    friend_from = link.index("b", link.index("Zo")) + 1
    for end in range(link.index("Zo") + 2, len(link)):
        first, second = read_link(link[:end] + added).seats
        assert second.kind == ("person" if end >= friend_from else "bot"), link[:end]
        assert first.name in ("Zo", "Zoë"), link[:end]
        assert second.name in ("Bot", "Player 2") or "René 🎲".startswith(second.name), link[:end]


def test_a_second_name_does_not_make_a_friend_of_a_seat_that_is_said_to_be_the_bots():
    assert seats_in(f"#replay={SEED}&a=Ana&b=Ben&friend=0") == against_bot("Ana")


@pytest.mark.parametrize("whole", WHOLE.values(), ids=WHOLE)
def test_a_long_name_is_cut_between_graphemes(whole):
    assert seats_in(f"#replay={SEED}&a={'x' * 63}{quote(whole)}x") == against_bot("x" * 63)


def test_the_rest_of_a_markdown_link_does_not_join_a_last_name():
    link = f"#replay={WIN['seed']}&a=Ana"
    assert read_link(f"{link}](https://example.org/{link})").seats[0].name == "Ana"
