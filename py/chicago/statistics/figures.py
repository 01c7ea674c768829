"""The figures of a history, from the summaries of its games, oldest first.

Wins, streaks and bests are seat 0's, over finished games. Luck counts every roll,
so that leaving a bad game does not hide it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from chicago.formats.record import Seats
from chicago.formats.summary import UNFINISHED, Fields, fields_of, games_won, pairing_of
from chicago.odds import ways
from chicago.rules import TARGETS, target_of
from chicago.statistics.luck import Luck, judge_hits, judge_sums


@dataclass(frozen=True)
class Streaks:
    """Who is on the current run and how long it is, then the longest runs of wins and losses."""

    winner: int | None
    current: int
    wins: int
    losses: int


@dataclass(frozen=True)
class RarestHit:
    """The hardest target ever hit; of two equally hard, the higher."""

    target: int
    ways: int
    times: int


@dataclass(frozen=True)
class Figures:
    finished: int
    unfinished: int
    wins: int
    losses: int
    streaks: Streaks
    best_total: int | None
    rarest_hit: RarestHit | None
    luck: tuple[Luck, Luck]
    unreadable: tuple[int, ...]
    """The positions of the summaries that were left out."""
    rarest_ever: RarestHit | None = None
    """Unfinished games count here, as they do for a stamp."""


@dataclass(frozen=True)
class _Throws:
    """One seat's rolls: how many aimed at each target, made each sum, and hit each target."""

    aimed: Counter[int] = field(default_factory=Counter)
    thrown: Counter[int] = field(default_factory=Counter)
    hits: Counter[int] = field(default_factory=Counter)

    def plus(self, games: Sequence[Fields], seat: int) -> "_Throws":
        sums = [game.sums[seat] for game in games]
        hits = [game.hits[seat] for game in games]
        aimed = self.aimed.copy()
        for rounds, times in Counter(map(len, sums)).items():
            for turn in range(rounds):
                aimed[target_of(2 * turn)] += times
        return _Throws(aimed, self.thrown + _count(sums), self.hits + _count(hits))

    @property
    def luck(self) -> Luck:
        thrown = {total: self.thrown[total] for total in TARGETS}
        return Luck(judge_hits(self.hits.total(), self.aimed), judge_sums(thrown))


@dataclass(frozen=True)
class Tally:
    """Figures in the making, for a history that is read a batch at a time."""

    # A letter for each game, such as "01-": won by seat 0, won by seat 1, and unfinished.
    winners: str = ""
    best_total: int = 0
    targets_hit: Counter[int] = field(default_factory=Counter)
    throws: tuple[_Throws, _Throws] = (_Throws(), _Throws())

    def plus(self, games: Sequence[Fields]) -> "Tally":
        finished = [game for game in games if game.winner is not None]
        winners = (UNFINISHED if game.winner is None else str(game.winner) for game in games)
        return Tally(
            self.winners + "".join(winners),
            max([self.best_total, *(game.totals[0] for game in finished)]),
            self.targets_hit + _count(game.hits[0] for game in finished),
            (self.throws[0].plus(games, 0), self.throws[1].plus(games, 1)),
        )

    @property
    def figures(self) -> Figures:
        results = self.winners.replace(UNFINISHED, "")
        return Figures(
            finished=len(results),
            unfinished=len(self.winners) - len(results),
            wins=results.count("0"),
            losses=results.count("1"),
            streaks=_streaks(results),
            best_total=self.best_total if results else None,
            rarest_hit=_rarest_hit(self.targets_hit),
            luck=(self.throws[0].luck, self.throws[1].luck),
            unreadable=(),
            rarest_ever=_rarest_hit(self.throws[0].hits),
        )


def figures_of(summaries: Sequence[object]) -> Figures:
    read = [fields_of(summary) for summary in summaries]
    figures = Tally().plus([fields for fields in read if fields]).figures
    return replace(figures, unreadable=tuple(n for n, fields in enumerate(read) if not fields))


def running_score(summaries: Iterable[object], seats: Seats) -> tuple[int, int]:
    """Games won by each of these two seats against the other."""
    pairing = pairing_of(seats)
    games = filter(None, map(fields_of, summaries))
    return games_won(game for game in games if game.pairing == pairing)


def _streaks(results: str) -> Streaks:
    last = results[-1:]
    return Streaks(
        winner=int(last) if last else None,
        current=len(results) - len(results.rstrip(last)),
        wins=max(map(len, results.split("1"))),
        losses=max(map(len, results.split("0"))),
    )


def _rarest_hit(hits: Counter[int]) -> RarestHit | None:
    if not hits:
        return None
    target = min(hits, key=lambda target: (ways(target), -target))
    return RarestHit(target, ways(target), times=hits[target])


def _count(sums: Iterable[str]) -> Counter[int]:
    # One search of all the digits is far quicker than a count game by game.
    digits = "".join(sums)
    return Counter({total: digits.count(f"{total:x}") for total in TARGETS})
