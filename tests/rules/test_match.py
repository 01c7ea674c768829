"""A series, its two sides, its records and its invitations."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago import seed_at
from chicago.errors import InputError
from chicago.formats.invitation import Invitation, Report, read_invitation, write_invitation
from chicago.formats.link import read_link, write_link
from chicago.formats.record import Match, game_of, given_names, read_record
from chicago.formats.spreadsheet import write_rows
from chicago.formats.summary import summary_of
from chicago.match import MAX_GAMES, following, from_side, score_before, seats_apart
from tests.matches import MATCH, match_record, rolls_of, seed_of, winner_of
from tests.rules.strategies import seeds
from tests.rules.support import STARTED, people, record_of, refused, typed_record


@given(seeds, st.integers(0, 10**6))
def test_a_series_follows_the_published_recipe(seed, game):
    assert seed_at(seed, game) == seed_of(game, seed)


@pytest.mark.parametrize("number", [-1, 1.0, True, "1"])
def test_a_series_counts_its_games_in_whole_numbers_from_0(number):
    with refused("bad-game", f"Games are numbered from 0, so {number!r} names none."):
        seed_at(MATCH, number)


@given(seeds, st.integers(0, 6))
def test_both_sides_see_one_game_with_the_seats_changed(seed, number):
    ours, theirs = (game_of(read_record(match_record(number, s, match=seed))) for s in (0, 1))
    assert [list(roll) for roll in theirs.rolls] == rolls_of(number, 1, seed)
    assert (ours.rolls[0::2], ours.rolls[1::2]) == (theirs.rolls[1::2], theirs.rolls[0::2])
    assert (ours.totals, ours.winner) == (theirs.totals[::-1], 1 - theirs.winner)
    lost = sum(winner_of(game, 0, seed) for game in range(number))
    assert score_before(Match(seed, number), 0) == (number - lost, lost)
    assert score_before(Match(seed, number), 1) == (lost, number - lost)


def test_a_match_has_a_last_game():
    last = following(read_record(match_record(MAX_GAMES - 2)), STARTED)
    assert last.to_json() == match_record(MAX_GAMES - 1, rolled=0, started=STARTED)
    with refused("match-over", "A match ends after 10,000 games."):
        following(last, STARTED)


def test_only_a_matchs_record_is_version_2():
    assert read_record(match_record()).to_json() == match_record()
    assert read_record(record_of(match=match_record()["match"])).to_json() == record_of()


def changed_match(**changes):
    return {**match_record(), "match": {**match_record()["match"], **changes}}


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (record_of(version=2), '"match" is missing.'),
        (match_record() | {"match": 5}, 'In version 2, "match" is a JSON object, not 5.'),
        (changed_match(game=-1), 'A match\'s "game" must be a whole number from 0, not -1.'),
        (changed_match(game=True), 'A match\'s "game" must be a whole number from 0, not True.'),
        (changed_match(side=2), 'A match\'s "side" is 0 or 1, not 2.'),
        (changed_match(side=1.0), 'A match\'s "side" is 0 or 1, not 1.0.'),
        (changed_match(game=1), '"seed" is not that of game 1 of its "match".'),
        (match_record(seats=people("A", "B")), 'A seat\'s "kind" is "away", not \'person\'.'),
        (match_record(version=1), 'A seat\'s "kind" is "person" or "bot", not \'away\'.'),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(record, message):
    with refused("bad-record", message):
        read_record(record)


@pytest.mark.parametrize(
    ("names", "friend", "sender"),
    [("&a=Ben&b=Ana&friend=1", "Ben", "Ana"), ("&a=Ben&friend=0", "Ben", "Bot")],
)
def test_a_friends_link_as_json_leaves_each_name_its_own_dice(names, friend, sender):
    stored = read_link(f"#replay={seed_of(2)}&side=1{names}").to_json()
    record = read_record({**stored, "rolled": 22})
    assert [seat.name for seat in record.seats] == [sender, friend]
    assert [list(roll) for roll in game_of(record).rolls] == rolls_of(2, 0)


def test_a_friend_elsewhere_is_not_the_friend_here_of_the_same_name():
    here, apart = typed_record(seats=people("Ben", "Ana")), read_record(match_record())
    assert summary_of(here).split()[1] != summary_of(apart).split()[1]


@pytest.mark.parametrize("other", ["", " ", "\u200b"])
def test_a_friend_with_no_name_of_their_own_has_a_stand_in(other):
    seats = seats_apart([" Ben ", other])
    assert ([seat.name for seat in seats], given_names(seats)) == (["Ben", "Friend"], ("Ben", ""))


@pytest.mark.parametrize(("rolled", "turned"), [(6, 6), (7, 8)])
def test_a_game_turned_to_the_other_side_keeps_every_roll(rolled, turned):
    record = read_record(match_record(1, side=1, rolled=rolled))
    other = from_side(record, 0)
    assert other.to_json() == match_record(1, side=0, rolled=turned, names=("Ana", "Ben"))
    assert Counter(game_of(record).rolls) <= Counter(game_of(other).rolls)


@pytest.mark.parametrize("played", [[1], [1, -1], [1, 10_001], [True, 0], "12", None])
def test_bad_counts_of_games_played_are_refused(played):
    record = match_record()
    record["match"]["played"] = played
    with pytest.raises(InputError, match='"played" is two counts of games'):
        read_record(record)


@pytest.mark.parametrize("tail", ["", ".", ")", "&utm_source=chat", "&from=groupmessage", " Go!"])
@pytest.mark.parametrize("ampersand", ["&", "&amp;", "%26"])
def test_a_reply_is_read_whatever_a_chat_app_does_to_it(ampersand, tail):
    reply = Invitation(MATCH, "Ana", "Ben", Report(side=1, played=12))
    assert read_invitation(write_invitation(reply).replace("&", ampersand) + tail) == reply


def test_a_reply_that_is_cut_never_gives_a_wrong_count():
    link = write_invitation(Invitation(MATCH, "Ana", "Ben", Report(side=1, played=12)))
    for end in range(len(link)):
        with suppress(InputError):
            assert read_invitation(link[:end]).report is None


@pytest.mark.parametrize("side", [0, 1])
def test_a_matchs_game_is_shared_and_tabled_from_the_side_that_played_it(side):
    record = read_record(match_record(1, side))
    replay = read_link(write_link(record))
    assert (replay.seed, replay.side, replay.match) == (record.seed, side, None)
    assert [seat.name for seat in replay.seats] == ["Ben", "Ana"]
    rows = [row.split(",") for row in write_rows(record).splitlines()]
    assert [[int(row[8]), int(row[9])] for row in rows] == rolls_of(1, side)
    assert [row[5:8] for row in rows[:2]] == [["0", "person", "Ben"], ["1", "away", "Ana"]]


def test_an_invitation_never_ends_in_a_name():
    assert write_invitation(Invitation(MATCH)) == f"#match={MATCH}"
    assert write_invitation(Invitation(MATCH, "Ana")) == f"#match={MATCH}&a=Ana&end=1"
    assert write_invitation(Invitation(MATCH, "Ana", "Ben")) == f"#match={MATCH}&a=Ana&b=Ben&end=1"


@pytest.mark.parametrize(
    "link",
    [
        f"#MATCH={MATCH.upper()}&a=Ana&b=Ben",
        f"#match={MATCH}&amp;a=Ana&amp;b=Ben&utm_source=chat",
        f"%23match%3D{MATCH}%26a%3DAna%26b%3DBen",
    ],
)
def test_an_invitation_opens_whatever_a_chat_app_does_to_it(link):
    assert read_invitation(link) == Invitation(MATCH, "Ana", "Ben")


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        ("#rules", "is cut short: it has no seed"),
        ("#match", "is cut short: its seed has 0 digits, not 32"),
        (f"#match={MATCH[:20]}", "is cut short: its seed has 20 digits, not 32"),
        (f"#match={MATCH}0&a=Ana", "is damaged: its seed has 33 digits, not 32"),
        (f"#match={MATCH[:9]}x{MATCH[10:]}", "is damaged: its seed has 9 digits, not 32"),
    ],
)
def test_a_bad_invitation_names_its_fault(link, fault):
    with refused("bad-link", f"This invitation {fault}."):
        read_invitation(link)
