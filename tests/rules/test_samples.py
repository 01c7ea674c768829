"""Files that the releases wrote. They never change: players still have their like."""

import json

from chicago.formats.backup import contents_of, read_backup, write_backup
from chicago.formats.invitation import Invitation, Report, read_invitation
from chicago.formats.link import read_link
from chicago.formats.record import game_of, read_record
from chicago.formats.summary import summary_of
from chicago.statistics.figures import figures_of, running_score
from tests.games import BOTH_HIT_EXTRA, HITS_2_AND_12, LOSS, SAMPLES, WIN
from tests.matches import MATCH, rolls_of, seed_of
from tests.rules.support import people, played, record_of

FRIENDS = people('Zoë "Z" & <b>Jr.</b>', "=1+1, שרה 🎲")
BACKED_UP = [
    record_of(WIN),
    record_of(BOTH_HIT_EXTRA, started="2026-12-25T20:17:30Z"),
    record_of(LOSS, started="2026-12-25T20:21:05Z", rolled=9),
    record_of(HITS_2_AND_12, started="2026-12-26T09:00:00Z", seats=FRIENDS),
]


def text_of(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def records_in(name):
    return [read_record(game) for game in read_backup((SAMPLES / name).read_bytes())]


def test_a_version_1_save_resumes_with_the_same_dice():
    save = read_record(text_of("save-v1.json"))
    assert save.to_json() == record_of(WIN, rolled=7)
    assert game_of(save) == played(WIN["rolls"][:7])


def test_a_version_1_backup_gives_back_every_game():
    records = records_in("backup-v1.json")
    assert [record.to_json() for record in records] == BACKED_UP
    assert [game_of(record).winner for record in records] == [0, 1, None, 0]


def test_a_version_1_link_opens_its_game_with_its_names():
    record = read_link(text_of("link-v1.txt")).to_json()
    assert (record["seed"], record["seats"]) == (HITS_2_AND_12["seed"], FRIENDS)


def test_a_link_that_ends_in_no_friend_keeps_the_mark_in_its_name():
    record = read_link(text_of("link-no-friend-v1.txt"))
    assert (record.seed, record.seats[0].name) == (WIN["seed"], "_Zoë_")
    assert record.seats[1].kind == "bot"


def test_version_1_summaries_give_the_figures_and_scores_of_their_games():
    stored, records = text_of("summary-v1.txt").splitlines(), records_in("backup-v1.json")
    figures = figures_of(stored)
    assert figures == figures_of([summary_of(record) for record in records])
    assert (figures.wins, figures.losses, figures.unfinished, figures.best_total) == (2, 1, 1, 29)
    assert [running_score(stored, records[n].seats) for n in (0, 3)] == [(1, 1), (1, 0)]


def test_a_version_2_save_resumes_from_the_friends_side():
    assert game_of(read_record(text_of("save-v2.json"))) == played(rolls_of(2, 1)[:8])


def test_a_backup_with_a_match_is_read_and_written_back_the_same():
    file, records = (SAMPLES / "backup-v2.json").read_bytes(), records_in("backup-v2.json")
    assert [game["version"] for game in json.loads(file)["games"]] == [1, 2, 2, 2]
    assert write_backup(records).encode() == file
    assert text_of("summary-v2.txt").splitlines() == [summary_of(each) for each in records[1:]]


def test_the_links_of_a_match_open():
    invitation = read_invitation(text_of("invitation-v2.txt"))
    assert invitation == Invitation(MATCH, "Zoë & <b>Jr.</b>", "שרה 🎲_")
    replay = read_link(text_of("link-v2.txt"))
    assert (replay.seed, replay.side, replay.seats[1].name) == (seed_of(1), 1, "Ana")


def test_a_version_3_backup_is_read_and_written_back_the_same():
    file = (SAMPLES / "backup-v3.json").read_bytes()
    games, saves = ([read_record(value) for value in part] for part in contents_of(file))
    assert [(save.rolled, save.played) for save in saves] == [(4, (3, 0)), (6, (0, 0))]
    assert write_backup(games, saves).encode() == file


def test_a_version_3_reply_opens():
    assert read_invitation(text_of("reply-v3.txt")) == Invitation(MATCH, "Ana", "Ben", Report(1, 2))
    assert read_invitation(text_of("reply-v5.txt")).counts == (2, 3)
