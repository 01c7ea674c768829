from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago.formats.invitation import Invitation, read_invitation, write_invitation
from chicago.formats.link import read_link, write_link
from chicago.formats.link_pairs import escape
from chicago.formats.record import given_names, read_record, seats_for
from chicago.match import seats_apart
from tests.games import WIN
from tests.matches import match_record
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
    "&#038;": lambda link: link.replace("&", "&#038;"),
    "&#x26;": lambda link: link.replace("&", "&#x26;"),
    "encoded again": lambda link: "#" + quote(link[1:], safe=""),
    "encoded twice again": lambda link: "#" + quote(quote(link[1:], safe="")),
    "&amp; encoded": lambda link: "#" + quote(link[1:].replace("&", "&amp;"), safe=""),
}
each_rewrite = pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)

marks = st.text(st.characters(categories=["P"]) | st.sampled_from("".join(MARKS + ADDED[:13])))
rewrites = st.sampled_from(list(REWRITES.values()))
additions = st.sampled_from(["", *ADDED, *MARKS])
tricky = st.lists(
    st.sampled_from([*'&=%_"“”. é', "%26", "%C3%A9", "b", "amp;", "friend", "side", "1"]),
    max_size=8,
)
linked_names = (
    (names | tricky.map("".join) | st.builds(str.__add__, names, marks))
    .map(lambda name: name[-64:].strip())
    .filter(lambda name: name not in ("", "You", "Player"))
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
    with refused(
        "unfinished", "Only a finished game has a link, because its seed gives away every roll."
    ):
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
        LINK.replace("%20", "+").replace("%2E", "."),
        *[LINK + escaped for escaped in ("%22", "%3E", "%E3%80%82")],
    ],
)
def test_a_link_that_was_rewritten_on_the_way_opens_the_same(link):
    assert read_link(link) == read_link(LINK)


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
    [("x" * 10_000, "x" * 64), ("%FFa", "a"), ("\ud800a", "?a"), ("%20%20", "Player")],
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


@given(linked_names, st.sampled_from(["", *ADDED]))
def test_a_link_that_an_older_page_ended_in_a_name_opens_whole(name, added):
    assert seats_in(f"#replay={SEED}&a={escape(name)}{added}") == against_bot(name)
    assert read_invitation(f"#match={SEED}&b={escape(name)}{added}") == Invitation(SEED, "", name)


@given(linked_names, linked_names, rewrites)
def test_any_names_arrive_however_the_separators_were_rewritten(name, other, rewrite):
    for seats in (against_bot(name), people(name, other)):
        assert seats_in(rewrite(write_link(typed_record(seats=seats))) + ".") == seats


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
        seats = read_link(link[:end] + added).seats
        first, second = (seat.name.removesuffix("…") for seat in seats)
        assert seats[1].kind == ("person" if end >= friend_from else "bot"), link[:end]
        assert first in ("Zo", "Zoë"), link[:end]
        assert second in ("Bot", "Player 2") or "René 🎲".startswith(second), link[:end]


@each_rewrite
@pytest.mark.parametrize("added", ["", "...", "%E2%80%A6"])
def test_the_friends_link_stays_the_friends_while_a_letter_of_its_side_is_left(rewrite, added):
    link = rewrite(write_link(read_record(match_record(side=1))))
    for end in range(link.index("side") + 1, len(link)):
        replay = read_link(link[:end] + added)
        assert (replay.side, replay.seats[1].kind) == (1, "person"), link[:end]


@given(linked_names, linked_names, st.integers(0, 1), rewrites, st.integers(0, 60), additions)
def test_a_mangled_link_opens_its_game_from_its_own_side(name, other, side, rewrite, lost, added):
    record = replace(read_record(match_record(side=side)), seats=seats_apart([name, other]))
    link = rewrite(write_link(record))
    shortest = link.index("side") + 1 if side else link.index(record.seed) + 32
    replay = read_link(in_a_browser(link[: max(shortest, len(link) - lost)] + added))
    assert (replay.seed, replay.side) == (record.seed, side)
    if not lost:
        assert given_names(replay.seats) == given_names(record.seats)
        assert replay.seats[1].kind == "person"


@given(linked_names, linked_names, rewrites, additions)
def test_a_mangled_invitation_keeps_its_names(sender, friend, rewrite, added):
    for invitation in (Invitation(SEED, sender), Invitation(SEED, sender, friend)):
        link = rewrite(write_invitation(invitation)) + added
        assert read_invitation(link) == read_invitation(in_a_browser(link)) == invitation


@pytest.mark.parametrize(
    ("pairs", "key"),
    [
        ("?side=1&a=Ben&b=Ana&friend=1", "side"),
        ("\\u0026a=Ben\\u0026friend=1", "friend"),
        ("&side=2&friend=1", "side"),
        ("&a=Ben&friend=yes", "friend"),
    ],
)
def test_a_link_whose_side_or_friend_cannot_be_read_is_damaged(pairs, key):
    with refused("bad-link", f"This link is cut short or damaged: its “{key}” cannot be read."):
        read_link(f"#replay={SEED}{pairs}")


@pytest.mark.parametrize(
    "added", ["s", "&s=20", "&si=Ab1", "&outside=1", "&side=0", f"%20#replay={'1' * 32}&side=1"]
)
def test_what_only_looks_like_a_side_is_none(added):
    assert read_link(f"#replay={SEED}{added}") == read_link(f"#replay={SEED}")


def test_a_second_name_does_not_make_a_friend_of_a_seat_that_is_said_to_be_the_bots():
    assert seats_in(f"#replay={SEED}&a=Ana&b=Ben&friend=0") == against_bot("Ana")


@pytest.mark.parametrize("whole", WHOLE.values(), ids=WHOLE)
def test_a_long_name_is_cut_between_graphemes(whole):
    assert seats_in(f"#replay={SEED}&a={'x' * 63}{quote(whole)}x") == against_bot("x" * 63)


def test_the_rest_of_a_markdown_link_does_not_join_a_last_name():
    link = f"#replay={WIN['seed']}&a=Ana"
    assert read_link(f"{link}](https://example.org/{link})").seats[0].name == "Ana"


@pytest.mark.parametrize("added", ["&s", "&side", "&side="])
def test_a_stray_key_after_a_whole_link_is_no_side(added):
    assert read_link(LINK + added) == read_link(LINK)


@pytest.mark.parametrize("name", ["In%C3%A9s", "In%25C3%25A9s", "In%2525C3%2525A9s"])
def test_a_name_whose_escapes_were_escaped_again_is_decoded_again(name):
    assert read_invitation(f"#match={SEED}&a={name}").sender == "Inés"


@pytest.mark.parametrize("name", ["100%FAN", "50%50", "100%"])
def test_a_percent_sign_that_an_older_page_wrote_stays_in_its_name(name):
    assert read_invitation(f"#match={SEED}&a={quote(name)}&end=1").sender == name


@pytest.mark.parametrize("name", ["You", "Friend", "Player"])
def test_a_typed_name_that_is_also_a_stand_in_arrives_as_a_name(name):
    for seats in (seats_for(friend=False, names=[name, ""]), seats_apart([name, name])):
        link = write_link(replace(typed_record(), seats=seats))
        assert given_names(read_link(link).seats) == given_names(seats)
        assert given_names(seats)[0] == name


def test_a_seat_with_no_name_arrives_with_none():
    unnamed = [seats_for(friend=friend, names=["", ""]) for friend in (False, True)]
    for seats in (*unnamed, seats_apart(["", ""])):
        link = write_link(replace(typed_record(), seats=seats))
        assert given_names(read_link(link).seats) == ("", "")
