"""The check after each step: nothing shown is lost, the history is right, and play goes on.

The page may need a while to recover from a fault. So a check raises `LossError` whenever things are
not right yet, and `_eventually` repeats it until it passes or the time is up.
"""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from playwright.sync_api import Error as PlaywrightError

from tools.faults.ledger import Ledger, LossError, is_finished
from tools.faults.tab import Tab, Table
from tools.faults.world import World

# A real loss never goes away, so a long wait hides none, and it spares slow machines false alarms.
_PATIENCE_S = 90

Found = TypeVar("Found")


@dataclass
class Report:
    faults: Counter[str]
    rolls: int
    games: int
    finished: int
    updates: int
    # How many of the games were in a match, by side: 0 as its sender, and 1 as the friend.
    in_matches: Counter[int]


class Referee:
    def __init__(self, world: World) -> None:
        self._world = world
        self._ledger = Ledger()
        for seed in world.invitations:
            self._ledger.expect_match(seed, side=1)
        self._builds: list[str] = []

    def check(self, tab: Tab) -> None:
        self._eventually(lambda: self._audit(tab))
        self.play_on(tab)

    def play_on(self, tab: Tab) -> None:
        """Plays until the card shows one more roll, or the next game's first."""
        before: list[tuple[str, int]] = []

        def advance() -> None:
            table = tab.table()
            if table.phase not in ("waiting", "rolling", "over"):
                raise LossError(f"The game cannot go on: Python is {table.phase}.")
            before.append((table.game, len(table.card)))
            if table.card and before[-1] != before[0]:
                return
            # A fault can leave a dialog open, and the game does not roll behind one.
            tab.close_dialogs()
            tab.click("new-game" if table.phase == "over" else "roll")
            raise LossError(f"The game cannot go on: {table}")

        self._eventually(advance)

    def report(self, faults: Counter[str]) -> Report:
        shown = {self._ledger.origins[game]: rolls for game, rolls in self._ledger.shown.items()}
        finished = sum(is_finished(origin.seed, rolls) for origin, rolls in shown.items())
        in_matches = Counter(origin.side for origin in shown if origin.place)
        updates = len(self._builds) - 1
        return Report(faults, sum(shown.values()), len(shown), finished, updates, in_matches)

    def _audit(self, tab: Tab) -> None:
        tables: dict[str, Table] = {}
        for table in (_at_rest(each) for each in self._world.tabs):
            first = tables.setdefault(self._place_of(table), table)
            if (table.game, table.card) != (first.game, first.card):
                raise LossError(f"Two tabs disagree: {first} and {table}")
        history, home = tab.history(), self._place_of(tab.table())
        for place in sorted(self._ledger.places_to_look(history) - set(tables)):
            tables[place] = self._visit(tab, place)
        self._visit(tab, home)
        self._ledger.audit({table.game: len(table.card) for table in tables.values()}, history)
        if self._builds[-1:] != [first.build] and len(self._world.tabs) == 1:
            self._builds.append(first.build)

    def _visit(self, tab: Tab, place: str) -> Table:
        """Opens the address `place`, as a player would, and returns the table that it shows."""

        def arrive() -> Table:
            table = _at_rest(tab)
            if self._place_of(table) != place:
                tab.go_to(place)
                raise LossError(f"The address {place!r} does not lead to its game: {table}")
            return table

        return self._eventually(arrive)

    def _place_of(self, table: Table) -> str:
        return self._ledger.origin_of(table.game).place

    def _eventually(self, condition: Callable[[], Found]) -> Found:
        deadline = time.monotonic() + _PATIENCE_S
        while True:
            self._take_sightings()
            try:
                return condition()
            except (LossError, PlaywrightError):
                if time.monotonic() > deadline:
                    raise
            self._world.pause(50)

    def _take_sightings(self) -> None:
        """Checks what the tabs have reported. An error here was seen, so it is not retried."""
        world = self._world
        while world.seeds:
            self._ledger.expect(world.seeds.pop())
        if world.errors:
            raise LossError(f"The page threw an error: {world.errors[0]}")
        while world.sightings:
            table = world.sightings.pop(0)
            if table.alert:
                raise LossError(f"The page reported a problem: {table.alert}")
            if table.mixed:
                raise LossError("A page ran the script of another build.")
            if table.game:
                self._ledger.see(table.game, table.card)


def _at_rest(tab: Tab) -> Table:
    table = tab.table()
    if table.phase not in ("waiting", "over"):
        raise LossError(f"A table has not come to rest: {table}")
    return table
