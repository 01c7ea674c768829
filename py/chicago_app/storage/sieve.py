"""Reading many games, where one that cannot be read spoils no other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from chicago.errors import InputError
from chicago_app.ui.phrases import Phrase, counted_phrase, explain, phrase
from chicago_app.ui.problems import Problem

Made = TypeVar("Made")

_REASONS_SHOWN = 5


@dataclass
class Sieve:
    """It counts the games that it turns away, and keeps the first few reasons."""

    of_saves: bool = False
    seen: int = 0
    rejected: int = 0
    reasons: list[Phrase] = field(default_factory=list)

    def sift(self, games: Sequence[object], use: Callable[[object], Made]) -> list[Made]:
        """What `use` makes of each game that it does not refuse."""
        made = []
        for game in games:
            self.seen += 1
            try:
                made.append(use(game))
            except InputError as error:
                self.rejected += 1
                if len(self.reasons) < _REASONS_SHOWN:
                    self.reasons.append(self._reason(error))
        return made

    def _reason(self, error: InputError) -> Phrase:
        blanks = {"number": self.seen, "reason": explain(error)}
        if self.of_saves:
            return phrase("Game under way {number}: {reason}", **blanks)
        return phrase("Game {number}: {reason}", **blanks)

    def problems(self) -> list[Problem]:
        problems = list(map(Problem, self.reasons))
        if more := self.rejected - len(self.reasons):
            problems.append(Problem(counted_phrase("And {count} more.", "And {count} more.", more)))
        return problems
