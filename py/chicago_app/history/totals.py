"""What the history's games add up to. They are given a batch at a time, oldest first."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from chicago.errors import InputError
from chicago.formats.record import Kind, Record, Seats, read_record, read_seats
from chicago.formats.summary import Fields, fields_of, games_won, summary_of
from chicago.statistics.figures import Tally
from chicago.statistics.pairs import as_seen_by, pair_of
from chicago.statistics.stamps import Rarity, Stamp, stamps_after
from chicago_app.history import listing
from chicago_app.history.state import History
from chicago_app.requests import Entry
from chicago_app.storage.scan import is_of_a_match


class _Game(NamedTuple):
    fields: Fields
    seats: Seats
    seed: str


class Totals:
    def __init__(self, history: History | None, at_table: Seats | None) -> None:
        """With no dialog open, it needs only the counts, the stamps and the table's score."""
        self._whose = history.whose.seats if history and not history.whose.match_seed else None
        self._most_friends = history.most_friends if history else 0
        self._most_newest = listing.games_wanted(history) if history else 0
        self._at_table = at_table

        self.finished = self.unfinished = self.damaged = 0
        self.stamps: tuple[Stamp, ...] = ()
        # Of the pair that the dialog shows, and of the two at the table.
        self.tally, self.score_at_table = Tally(), (0, 0)
        # Both oldest first: the latest pairs to play at this device, and the latest games.
        self.pairs: tuple[Seats, ...] = ()
        self.newest: list[Entry] = []
        self.has_more_friends = False

    @property
    def games(self) -> int:
        return self.finished + self.unfinished + self.damaged

    def add(self, entries: list[Entry]) -> None:
        games = list(_readable(entries))
        finished = sum(game.fields.winner is not None for game in games)
        self.finished += finished
        self.unfinished += len(games) - finished
        self.damaged += len(entries) - len(games)
        self.stamps = stamps_after(self.stamps, _rolled_on_this_device(games))
        if self._most_newest:
            self.newest = [*self.newest, *entries][-self._most_newest :]

        # A match's score and figures come from its seed instead.
        here = [game for game in games if game.seats[1].kind is not Kind.AWAY]
        self.tally = self.tally.plus(_games_of(self._whose, here))
        won, lost = games_won(_games_of(self._at_table, here))
        self.score_at_table = self.score_at_table[0] + won, self.score_at_table[1] + lost
        self._keep_latest_pairs([game.seats for game in here])

    def first_earned_in(self, record: Record) -> tuple[int | Rarity, ...]:
        return tuple(stamp.what for stamp in self.stamps if stamp.seed == record.seed)

    def _keep_latest_pairs(self, seatings: list[Seats]) -> None:
        """The games against the bot stay on offer, however long ago they were."""
        latest: dict[frozenset[str], Seats] = {}
        for seats in reversed([*self.pairs, *seatings]):
            pair = pair_of(seats)
            if not pair or pair in latest or len(latest) < self._most_friends:
                latest.setdefault(pair, seats)
            else:
                self.has_more_friends = True
        self.pairs = tuple(reversed(latest.values()))


def _readable(entries: list[Entry]) -> Iterator[_Game]:
    # Games with one pairing have the same seats, which then need to be checked only once.
    seats_by_pairing: dict[str, Seats] = {}
    for entry in entries:
        with suppress(InputError):
            stored, fields = entry["record"], _fields_in(entry)
            if fields.pairing not in seats_by_pairing:
                seats = read_seats(stored.get("seats"), in_match=is_of_a_match(entry))
                seats_by_pairing[fields.pairing] = seats
            yield _Game(fields, seats_by_pairing[fields.pairing], stored["seed"])


def _fields_in(entry: Entry) -> Fields:
    """A summary is only a short cut, so one that is unreadable or of other rolls is made again."""
    fields = fields_of(entry.get("summary"))
    if fields and len(fields.sums[0]) + len(fields.sums[1]) == entry["record"].get("rolled"):
        return fields
    fields = fields_of(summary_of(read_record(entry["record"])))
    assert fields
    return fields


def _rolled_on_this_device(games: list[_Game]) -> Iterator[tuple[Fields, str, int]]:
    """The stamp card is the device's. Each person here fills it, but no bot or distant friend."""
    for game in games:
        yield game.fields, game.seed, 0
        if game.seats[1].kind is Kind.PERSON:
            yield game.fields, game.seed, 1


def _games_of(pair: Seats | None, games: list[_Game]) -> list[Fields]:
    if not pair:
        return []
    return [seen for game in games if (seen := as_seen_by(pair, game.fields, game.seats))]
