"""The games of a whole class, and their figures for the teacher's board.

A board can hold thousands of games, so each is kept as `bytes`: the sum of each roll, in order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chicago.classroom import Pupil
from chicago.dice import play
from chicago.odds import chance_of_a_tie, chance_of_total, ways
from chicago.rules import OUTCOMES, REGULAR_ROLLS, TARGETS
from chicago.statistics.experiments import TIED, Frequency, sums_against_odds


@dataclass(frozen=True)
class ClassFigures:
    """Sums and hits are the pupils' and their bots' together."""

    sums: tuple[Frequency, ...]
    # One for each target. A round that is not reached has no trials, and tiebreakers are left out.
    hits: tuple[Frequency, ...]
    # Games that went to a tiebreaker, and games in which the pupil scored nothing.
    tied: Frequency
    scoreless: Frequency


def games_dealt(code: str, number: int, games: int) -> tuple[bytes, ...]:
    played = (play(Pupil(code, number, game).seed) for game in range(games))
    return tuple(bytes(map(sum, game.rolls)) for game in played)


def after_rounds(game: bytes, rounds: int | None) -> bytes:
    """The game's first rounds. None keeps all of them, and any tiebreaker."""
    return game if rounds is None else game[: 2 * rounds]


def total_in(game: bytes, seat: int) -> int:
    rounds = zip(TARGETS, game[seat::2], strict=False)
    return sum(target for target, thrown in rounds if thrown == target)


def totals_dealt(pupil: Pupil) -> tuple[int, ...]:
    """Their total in each game, up to and including this one."""
    return tuple(
        total_in(game, 0) for game in games_dealt(pupil.code, pupil.number, pupil.game + 1)
    )


def figures_of(games: Sequence[bytes]) -> ClassFigures:
    rolls = b"".join(games)

    def hits_in(place: int, target: int) -> Frequency:
        thrown = b"".join(game[2 * place : 2 * place + 2] for game in games)
        chance = Fraction(ways(target), len(OUTCOMES))
        return Frequency(target, thrown.count(target), len(thrown), chance)

    tied = sum(len(game) > REGULAR_ROLLS for game in games)
    scoreless = sum(total_in(game, 0) == 0 for game in games)
    return ClassFigures(
        sums=sums_against_odds([rolls.count(total) for total in TARGETS]),
        hits=tuple(hits_in(place, target) for place, target in enumerate(TARGETS)),
        tied=Frequency(TIED, tied, len(games), chance_of_a_tie()),
        scoreless=Frequency(0, scoreless, len(games), chance_of_total(0)),
    )
