"""Counts the history: for its dialog, and for the score and stamps under a game's ending."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from chicago.errors import InputError
from chicago.formats.jsontext import compact
from chicago.formats.record import MATCH_VERSION, Kind, Seats, read_record, read_seats
from chicago.formats.summary import UNFINISHED, Fields, fields_of, summary_of
from chicago.match import given_names
from chicago.statistics.figures import Tally
from chicago.statistics.pairs import as_seen_by, pair_of, seat_called
from chicago.statistics.stamps import stamps_after
from chicago_app import series
from chicago_app.events import ArchiveRead, Entry
from chicago_app.game import CurrentGame
from chicago_app.history import importing, listing, matches, mending
from chicago_app.history.state import Counting, Counts, Overview, Pair
from chicago_app.messages import ScoreCounted
from chicago_app.storage import last_names, persistence, saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab

_BATCH = 1000


class _Game(NamedTuple):
    fields: Fields
    seats: Seats
    seed: str


def seats_at_ending(current: CurrentGame) -> Seats | None:
    """Whose running score the table shows, if it shows one."""
    return current.record.seats if current.game.winner is not None and not current.replay else None


def begin(
    job: Counting, ticket: int, overview: Overview | None, current: CurrentGame, storage: Storage
) -> None:
    job.whose = overview.whose if overview else None
    job.most_friends = overview.most_friends if overview else 0
    job.given_name = last_names.owners(storage)
    job.at_table = seats_at_ending(current)
    job.is_mending = mending.is_due(storage)
    job.scan.begin(ticket, _BATCH, storage)


def take_batch(job: Counting, reply: ArchiveRead, overview: Overview | None, tab: Tab) -> None:
    entries = job.scan.advance(reply, tab.storage)
    if job.is_mending:
        mending.take_batch(entries, tab)
    _add(job, entries)
    if overview:
        _keep_newest(job, entries, listing.games_wanted(overview))


def report(job: Counting, current: CurrentGame, tab: Tab) -> None:
    """What a finished count means outside the dialog."""
    if job.at_table and job.at_table == seats_at_ending(current):
        new_stamps = (stamp.what for stamp in job.stamps if stamp.seed == current.record.seed)
        tab.tell(ScoreCounted(job.score, tuple(new_stamps)))
    if job.is_mending and job.scan.failure is None:
        mending.finish(tab.storage)
    persistence.ask_as_the_history_grows(tab.storage, job.finished)


def fill(overview: Overview, job: Counting, storage: Storage) -> bool:
    """False if those who were asked for have no games: the latest pair that has is then wanted."""
    assert job.whose
    matches.relist(overview, storage)
    pairs = (*map(Pair, job.pairs[::-1]), *matches.with_figures(overview))
    seats, tally = job.whose.seats, job.tally
    if save := saves.of_match(storage, job.whose.match_seed) if job.whose.match_seed else None:
        seats, tally = save.seats, Tally().plus(series.games_of(save))
    if overview.whose == job.whose and pairs and not tally.winners:
        overview.whose = pairs[0]
        return False
    overview.counts = Counts(job.finished, job.unfinished, job.damaged + job.scan.undated)
    overview.figures = seats, tally.figures
    overview.stamps = job.stamps
    overview.pairs, overview.has_more_friends = pairs, job.has_more_friends
    overview.failure = job.scan.failure
    overview.cut_short = importing.cut_short(storage)
    overview.has_class = bool(storage.under(saves.CLASS)) or saves.LAST_BOARD in storage
    overview.has_set_aside = bool(storage.under(saves.SET_ASIDE))
    overview.has_even_older = len(job.newest) < job.finished + job.unfinished + job.damaged
    listing.refill(overview, job.newest[::-1])
    return True


def _add(job: Counting, entries: list[Entry]) -> None:
    read = list(_readable(entries))
    unfinished = sum(game.fields[1] == UNFINISHED for game in read)
    job.finished += len(read) - unfinished
    job.unfinished += unfinished
    job.damaged += len(entries) - len(read)
    for seat, games in groupby(read, lambda game: _owners_seat(job, game.seats)):
        if seat is not None:
            job.stamps = stamps_after(job.stamps, ((it.fields, it.seed) for it in games), seat)
    # A match's score and figures come from its series.
    here = [game for game in read if game.seats[1].kind is not Kind.AWAY]
    if job.whose and not job.whose.match_seed:
        job.tally = job.tally.plus(_games_of(job.whose.seats, here))
    winners = [fields[1] for fields in _games_of(job.at_table, here)]
    job.score = job.score[0] + winners.count("0"), job.score[1] + winners.count("1")
    _keep_latest_pairs(job, [game.seats for game in here])


def _owners_seat(job: Counting, seats: Seats) -> int | None:
    """Of two friends at this device, either or neither may be its own player."""
    if seats[1].kind is Kind.PERSON:
        return seat_called(job.given_name or job.name_in_history, seats)
    if seats[1].kind is Kind.BOT:
        job.name_in_history = given_names(seats)[0] or job.name_in_history
    return 0


def _readable(entries: list[Entry]) -> Iterator[_Game]:
    seats_by_pairing: dict[str, Seats] = {}
    for entry in entries:
        with suppress(InputError):
            stored = entry["record"]
            fields = _fields_in(entry)
            if fields[0] not in seats_by_pairing:
                in_match = stored.get("version") == MATCH_VERSION
                seats_by_pairing[fields[0]] = read_seats(stored.get("seats"), in_match=in_match)
            yield _Game(fields, seats_by_pairing[fields[0]], stored["seed"])


def _fields_in(entry: Entry) -> Fields:
    """A summary is only a short cut, so one that is unreadable or of other rolls is made again."""
    fields = fields_of(entry.get("summary"))
    if fields and len(fields[3]) + len(fields[6]) == entry["record"].get("rolled"):
        return fields
    fields = fields_of(summary_of(read_record(entry["record"])))
    assert fields
    return fields


def _games_of(pair: Seats | None, read: list[_Game]) -> list[Fields]:
    return [seen for game in read if pair and (seen := as_seen_by(pair, game.fields, game.seats))]


def _keep_latest_pairs(job: Counting, seatings: list[Seats]) -> None:
    """The bot's games stay on offer however long ago they were."""
    latest: dict[frozenset[str], Seats] = {}
    for seats in reversed([*job.pairs, *seatings]):
        pair = pair_of(seats)
        if not pair or pair in latest or len(latest) < job.most_friends:
            latest.setdefault(pair, seats)
        else:
            job.has_more_friends = True
    job.pairs = tuple(reversed(latest.values()))


def _keep_newest(job: Counting, entries: list[Entry], wanted: int) -> None:
    done, total = job.scan.progress
    if total - done < wanted or job.scan.is_over:
        texts = (compact(entry["record"]) for entry in entries[-wanted:])
        job.newest = (*job.newest, *texts)[-wanted:]
