"""A record of every roll that any tab has shown, and the check that none has been lost.

The run supplies all the seeds, so the ledger knows each game's true dice. The page shows only a
game's id, which is a hash of its seed, so games are looked up by that.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256

from chicago import Game, roll_at, seed_at

Dice = list[list[int]]

# More than any run plays of one match.
_GAMES_OF_A_MATCH = 60


class LossError(Exception):
    """The page does not show what it should. The message says what."""


@dataclass
class History:
    """The history dialog's count of finished games, and each exported game's seed and rolls."""

    finished: int
    games: list[tuple[str, int]]


@dataclass(frozen=True)
class Origin:
    """Where a game comes from."""

    seed: str
    # The address's fragment that opens the game. It is empty for the player's own games.
    place: str = ""
    side: int = 0


@dataclass
class Ledger:
    # By game id: each game that the page could show, and the most rolls that it has shown of each.
    origins: dict[str, Origin] = field(default_factory=dict)
    shown: dict[str, int] = field(default_factory=dict)

    def expect(self, seed: str) -> None:
        """Notes a seed that the page may use, either for a game or for an invitation."""
        self._add(Origin(seed))
        self.expect_match(seed, side=0)

    def expect_match(self, seed: str, side: int) -> None:
        for game in range(_GAMES_OF_A_MATCH):
            self._add(Origin(seed_at(seed, game), f"#match={seed}", side))

    def _add(self, origin: Origin) -> None:
        self.origins[sha256(origin.seed.encode()).hexdigest()[:16]] = origin

    def origin_of(self, game: str) -> Origin:
        if game not in self.origins:
            raise LossError(f"Game {game} is not from a seed that the page drew or was sent.")
        return self.origins[game]

    def see(self, game: str, card: Dice) -> None:
        origin = self.origin_of(game)
        if card != [list(roll_at(origin.seed, n ^ origin.side)) for n in range(len(card))]:
            raise LossError(f"The dice of game {game} have changed: the card reads {card}.")
        if card:
            self.shown[game] = max(self.shown.get(game, 0), len(card))

    def places_to_look(self, history: History) -> set[str]:
        """The fragments of the games that must be in a save, as the history lacks some rolls."""
        filed = dict(history.games)
        games = ((self.origins[game], rolls) for game, rolls in self.shown.items())
        return {origin.place for origin, rolls in games if filed.get(origin.seed, 0) < rolls}

    def audit(self, on_tables: dict[str, int], history: History) -> None:
        """Checks that each roll shown is on a table or in the history.

        Each finished game must be in the history, exactly once, and be counted there.
        """
        for seed, times in Counter(seed for seed, _ in history.games).items():
            if times > 1:
                raise LossError(f"The game with seed {seed} is in the history {times} times.")
        filed = dict(history.games)
        for game, rolls in self.shown.items():
            seed = self.origins[game].seed
            kept = on_tables.get(game, filed.get(seed, 0))
            if kept < rolls:
                raise LossError(f"Game {game} showed {rolls} rolls, and only {kept} are left.")
            if filed.get(seed, 0) < rolls and is_finished(seed, rolls):
                raise LossError(f"Game {game} is finished, and the history does not say so.")
        finished = sum(is_finished(seed, rolls) for seed, rolls in history.games)
        if history.finished != finished:
            raise LossError(f"The history counts {history.finished} games, and holds {finished}.")


@cache
def is_finished(seed: str, rolls: int) -> bool:
    """The side does not matter: a match's game has the same number of rolls for both friends."""
    game = Game()
    for n in range(rolls):
        game = game.play(roll_at(seed, n))
    return game.winner is not None
