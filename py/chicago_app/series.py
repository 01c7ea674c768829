"""A match's past games, worked out from its seed. So its score and its figures always agree."""

from chicago.formats.record import Match
from chicago.formats.summary import Fields, fields_in
from chicago.match import finished_game
from chicago_app.requests import Sleep

# Thousands of games take seconds, and a tap must not wait for them all.
_GAMES_IN_A_CALL = 200


class KnownGames:
    """The worker remembers what it has worked out. None of it is in the state."""

    def __init__(self) -> None:
        # By the match's seed, and the side that they are seen from.
        self._games: dict[tuple[str, int], list[Fields]] = {}

    def begin_call(self) -> None:
        self._games_left = _GAMES_IN_A_CALL

    async def before(self, match: Match, side: int) -> list[Fields]:
        """The games that lead up to this one, oldest first."""
        known = self._games.setdefault((match.seed, side), [])
        while len(known) < match.game:
            if self._games_left:
                self._games_left -= 1
                known.append(fields_in(finished_game(Match(match.seed, len(known)), side)))
            else:
                await Sleep(0)
        return known[: match.game]
