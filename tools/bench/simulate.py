"""The library's `simulate`, beside the script that a user would otherwise write."""

from collections.abc import Callable
from random import randint
from secrets import token_hex
from statistics import median
from timeit import timeit

from chicago import simulate
from tools.bench import report
from tools.bench.visits import Bench

_MOST_TIMES_AS_LONG = 2


def run(bench: Bench) -> None:
    targets = []
    for games in (100, 20_000):
        ratios = [
            _seconds(_with_the_library, games) / _seconds(_by_hand, games)
            for _ in range(bench.runs)
        ]
        targets.append(report.target(f"{games:,} games", median(ratios), _MOST_TIMES_AS_LONG))
    report.targets("`simulate` in CPython, against a plain script with `random.randint`", targets)


def _seconds(count_wins: Callable[[int], int], games: int) -> float:
    return timeit(lambda: count_wins(games), number=1)


def _with_the_library(games: int) -> int:
    return sum(game.winner == 0 for game in simulate(token_hex(16), games))


def _by_hand(games: int) -> int:
    wins = 0
    for _ in range(games):
        totals = [0, 0]
        for target in range(2, 13):
            for seat in (0, 1):
                if randint(1, 6) + randint(1, 6) == target:
                    totals[seat] += target
        while totals[0] == totals[1]:
            for seat in (0, 1):
                totals[seat] += randint(1, 6) + randint(1, 6) == 7
        wins += totals[0] > totals[1]
    return wins
