"""Several browsers share two matches, in any order of steps that Hypothesis can find.

The model knows only how far each browser has come in each match, and its side. A link, a backup
or an answer may move a browser only to the game that its button names, and never past the games
that this browser or a link or backup of that side has finished.
"""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from chicago.formats.invitation import read_invitation
from chicago_app.kinds import MatchGame
from chicago_app.storage import scan
from tests.app.match.support import backup_from, link_in, listed, reply_of, their_games
from tests.app.support import backup_in, imported
from tests.matches import MATCH, rolls_of, seed_of, winner_of
from tools.pretend.browser import Browser

SEEDS = [MATCH, "1" * 32]
players, sides, picks = st.integers(0, 2), st.integers(0, 1), st.integers(0, 99)


@dataclass
class Place:
    seed: str
    side: int
    game: int = 0
    rolled: int = 0
    # The games that should be in the history.
    kept: set = field(default_factory=set)

    @property
    def is_over(self):
        return self.rolled == len(rolls_of(self.game, self.side, self.seed))

    @property
    def finished(self):
        return self.game + self.is_over

    def go_on_after(self, games):
        if games != self.finished:
            self.game, self.rolled = games, 0

    def take_in(self, other):
        self.kept |= other.kept
        if other.side == self.side:
            self.game, self.rolled = max((self.game, self.rolled), (other.game, other.rolled))


def games_on_button(tab, side):
    words = tab.screen.text(f'[data-action="side"][value="{side}"]')
    return int(found[1]) - 1 if (found := re.search(r"Continue with game (\d+)", words)) else 0


class Player:
    def __init__(self):
        self.tab, self.places, self.at = Browser().open(), {}, None


class Friends(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.players = [Player() for _ in range(3)]
        self.unused = list(SEEDS)
        self.links, self.backups = [], []
        # For each match, the most games that any browser has really played, one after another.
        self.furthest = Counter()
        self.invite(0)
        self.open_link(1, 0, side=1)

    @precondition(lambda self: self.unused)
    @rule(who=players)
    def invite(self, who):
        player, seed = self.players[who], self.unused.pop(0)
        if player.at:
            player.tab.click("leave")
        player.tab.browser.seeds.append(seed)
        self.links.append(link_in(player.tab.click("invite")))
        player.tab.escape()
        player.at = player.places[seed] = Place(seed, 0)
        self.check(player)

    @rule(who=players, pick=picks, side=sides)
    def open_link(self, who, pick, side):
        player, link = self.players[who], self.links[pick % len(self.links)]
        sent, tab = read_invitation(link), player.tab.go_to(link)
        is_new = sent.seed not in player.places
        assert bool(tab.screen.all("#who .sides")) == is_new
        place = player.at = player.places.setdefault(sent.seed, Place(sent.seed, side))
        is_further = sent.report.side == place.side and sent.report.played > place.finished
        assert bool(tab.screen.dialogs) == (is_further and not is_new)
        if is_new or is_further:
            if side == place.side:
                assert games_on_button(tab, side) == sent.counts[side]
            self.answer(player, place, side)
        self.check(player)

    def answer(self, player, place, side):
        games = games_on_button(player.tab, side)
        assert games <= self.furthest[place.seed]
        player.tab.answer(side)
        place.side = side
        place.go_on_after(games)

    @rule(who=players, rounds=st.sampled_from([1, 4, 99]), cut_after=st.integers(0, 12))
    def roll(self, who, rounds, cut_after):
        """The last round is cut by a reload, once its tap has been answered."""
        player = self.players[who]
        if not (place := player.at):
            return
        if place.is_over:
            player.tab.click("new-game")
            place.game, place.rolled = place.game + 1, 0
        length = len(rolls_of(place.game, place.side, place.seed))
        place.rolled = min(length, place.rolled + 2 * rounds)
        self.furthest[place.seed] = max(self.furthest[place.seed], place.finished)
        tab = player.tab.play(place.rolled - 2).press("roll")
        tab.run_until(lambda: tab.screen.phase == "rolling")
        for _ in range(cut_after):
            tab.step()
        self.reload(who)

    @rule(who=players)
    def reload(self, who):
        player = self.players[who]
        player.tab = player.tab.reload()
        self.check(player)

    @rule(who=players, side=sides)
    def change_answer(self, who, side):
        if (player := self.players[who]).at:
            player.tab.click("names")
            self.answer(player, player.at, side)
            self.check(player)

    @rule(who=players)
    def send(self, who):
        if (player := self.players[who]).at:
            self.links.append(reply_of(player.tab))

    @rule(who=players)
    def export(self, who):
        if (player := self.players[who]).places:
            self.backups.append((backup_from(player.tab), deepcopy(player.places)))

    @precondition(lambda self: self.backups)
    @rule(who=players, pick=picks, side=sides)
    def restore(self, who, pick, side):
        player, (backup, places) = self.players[who], self.backups[pick % len(self.backups)]
        imported(player.tab.click("history"), backup)
        for seed, theirs in places.items():
            ours = player.places.setdefault(seed, deepcopy(theirs))
            ours.take_in(theirs)
            if ours.side != theirs.side:
                self.answer(player, ours, side)
                ours.take_in(theirs)
        assert not player.tab.screen.all(".sides")
        player.tab.escape()
        self.check(player)

    @rule(who=players, with_matches=st.booleans())
    def clear(self, who, with_matches):
        player = self.players[who]
        with_matches = with_matches and player.places
        player.tab.click("history").click("clear").click("clear-all" if with_matches else "confirm")
        player.tab.escape()
        if with_matches:
            player.places, player.at = {}, None
        for place in player.places.values():
            place.kept = set()
            if place.is_over:
                place.game, place.rolled = place.game + 1, 0
        self.check(player)

    def check(self, player):
        """Winners are from the published recipe, so any two browsers that pass this agree."""
        tab = player.tab
        if place := player.at:
            assert tab.screen.card == rolls_of(place.game, place.side, place.seed)[: place.rolled]
            assert their_games(tab) <= self.furthest[place.seed]
            if place.is_over:
                assert tab.screen.winner == winner_of(place.game, place.side, place.seed)
                place.kept.add(place.game)
        backup = backup_in(tab.click("history"))
        assert len(listed(tab)) == len(player.places)
        expected = []
        for seed, place in player.places.items():
            won = [winner_of(game, place.side, seed) for game in range(place.finished)].count(0)
            row = tab.screen.text(f'[data-action="rival"][value="{seed}"]')
            assert f" {won}–{place.finished - won} " in row
            expected += [(seed_of(game, seed), place.side) for game in place.kept]
        found = [(game["seed"], game["match"]["side"]) for game in backup["games"]]
        assert (sorted(found), tab.screen.games) == (sorted(expected), len(expected))
        assert {
            save["match"]["seed"]: (save["match"]["game"], save["rolled"])
            for save in backup.get("saves", [])
        } == {seed: (place.game, place.rolled) for seed, place in player.places.items()}
        tab.escape()


def test_no_roll_is_lost_or_counted_twice_and_both_sides_agree():
    # Each step opens the history and exports it, so it gets a fifth of the usual examples.
    fewer = settings(max_examples=settings.default.max_examples // 5, stateful_step_count=25)
    run_state_machine_as_test(Friends, settings=fewer)


@pytest.mark.parametrize(
    ("module", "name", "broken"),
    [
        (scan, "_seen_from", lambda save, record, entry: entry),
        (MatchGame, "restored_over", lambda game, saved: game.record),
    ],
    ids=["games that do not turn", "an import that takes a match back"],
)
def test_the_machine_notices_a_fault(monkeypatch, module, name, broken):
    def visit():
        machine = Friends()
        machine.begin()
        machine.roll(1, rounds=99, cut_after=0)
        machine.export(1)
        machine.roll(1, rounds=1, cut_after=0)
        machine.change_answer(1, side=0)
        machine.invite(1)
        machine.restore(1, pick=0, side=0)

    visit()
    monkeypatch.setattr(module, name, broken)
    with pytest.raises(AssertionError):
        visit()
