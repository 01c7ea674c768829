"""Two tabs, reloads and lost calls, in any order that Hypothesis can find."""

import json

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from chicago.dice import game_id, play_out
from chicago_app.bridge import Worker
from chicago_app.storage import outbox
from chicago_app.table import play
from tests.app.support import browser_with, exported
from tests.games import BOTH_HIT_EXTRA, WIN
from tests.rules.support import YOU_AND_BOT, people, record_of

which = st.integers(0, 1)
steps = st.integers(0, 14)
TO_REST = 100


def asked_twice(question):
    """The first answer is lost with its worker, and a replacement must give the same."""
    lost, answer = (json.loads(Worker().answer(question)) for _ in range(2))
    assert lost["effects"] == answer["effects"]
    return json.dumps(answer)


class TwoTabs(RuleBasedStateMachine):
    """Each rule lets a tab get only so far, so the next can fall in mid-call or mid-roll."""

    @initialize(
        game=st.sampled_from([WIN, BOTH_HIT_EXTRA]),
        rolled=st.sampled_from([0, 3, 18, 20]),
        seats=st.sampled_from([YOU_AND_BOT, people("Ann", "Raj")]),
    )
    def open_both(self, game, rolled, seats):
        self.browser = browser_with(record_of(game, rolled=rolled, seats=seats))
        self.browser.drawn.append(game["seed"])
        self.tabs = [self.browser.open(), self.browser.open()]
        # The most rolls that any tab has shown, by seed.
        self.shown = {}

    def advance(self, tab, steps):
        for _ in range(steps):
            self.tabs[tab].step()
            self.look(self.tabs[tab].screen)

    def look(self, screen):
        if card := screen.card:
            [seed] = [seed for seed in self.browser.drawn if game_id(seed) == screen.game_id]
            assert card == [list(roll) for roll in play_out(seed, len(card)).rolls]
            self.shown[seed] = max(self.shown.get(seed, 0), len(card))

    @rule(tab=which, steps=steps)
    def tap(self, tab, steps):
        self.tabs[tab].press(self.tabs[tab].screen.attribute("#roll", "data-action"))
        self.advance(tab, steps)

    @rule(tab=which, steps=steps)
    def new_game(self, tab, steps):
        self.tabs[tab].press("new-game").send("Clicked", action="confirm", value="ConfirmLeaving")
        self.advance(tab, steps)

    @rule(tab=which, steps=steps, kind=st.sampled_from(["person", "bot"]))
    def choose_opponent(self, tab, steps, kind):
        self.tabs[tab].send("Clicked", action="friend", value=kind)
        self.advance(tab, steps)

    @rule(tab=which, steps=st.integers(1, 40), archive_answers=st.booleans())
    def time_passes(self, tab, steps, archive_answers):
        self.browser.now_ms += 1000
        self.tabs[tab].fire_timers()
        if archive_answers:
            self.tabs[tab].answer_request()
        self.advance(tab, steps)

    @rule(tab=which, steps=steps)
    def reload(self, tab, steps):
        self.tabs[tab] = self.tabs[tab].reload(settled=False)
        self.advance(tab, steps)

    @rule(tab=which, steps=steps)
    def lose_an_answer(self, tab, steps):
        self.tabs[tab].call = asked_twice
        self.advance(tab, min(steps, 2))
        self.tabs[tab].replace_worker()
        self.advance(tab, steps)

    @rule(tab=which)
    def drop_the_next_call(self, tab):
        self.tabs[tab].crashes_on = "anything"

    @rule(tab=which, hears=st.booleans())
    def freeze_or_thaw(self, tab, hears):
        self.tabs[tab].hears_other_tabs = hears

    @rule(works=st.booleans())
    def fill_or_free_the_archive(self, works):
        self.browser.archive_works = works

    @invariant()
    def every_roll_shown_would_outlast_both_tabs(self):
        stored = self.browser.stored
        kept = [json.loads(stored[key]) for key in stored if key.startswith(("game", "unfiled:"))]
        for seed, rolls in self.shown.items():
            copies = [record["rolled"] for record in kept if record["seed"] == seed]
            assert max([*copies, self.browser.archived.get(seed, 0)]) >= rolls

    def teardown(self):
        """A new visit finds each game that was shown, once, and counts each finished one."""
        if not hasattr(self, "tabs"):
            return
        for tab in self.tabs:
            tab.close()
        self.browser.archive_works = True
        tab = self.browser.open().click("history")
        history = [(game["seed"], game["rolled"]) for game in exported(tab)]
        filed = dict(history)
        assert len(filed) == len(history)
        for seed, rolls in self.shown.items():
            on_table = len(tab.screen.card) if tab.screen.game_id == game_id(seed) else 0
            assert max(on_table, filed.get(seed, 0)) >= rolls
            assert play_out(seed, rolls).winner is None or filed[seed] == rolls
        assert tab.screen.games == sum(play_out(*game).winner is not None for game in history)


def test_no_roll_is_lost_changed_or_counted_twice():
    run_state_machine_as_test(TwoTabs)


def save_blindly(record, tab):
    play.save(record, tab.storage)
    return True


def roll_in_a_tab_that_fell_behind(machine):
    machine.open_both(game=WIN, rolled=0, seats=YOU_AND_BOT)
    machine.freeze_or_thaw(tab=0, hears=False)
    for tab in (0, 1):
        machine.advance(tab, TO_REST)
    for tab in (1, 1, 0):
        machine.tap(tab, TO_REST)


def leave_a_finished_game(machine):
    machine.open_both(game=WIN, rolled=20, seats=YOU_AND_BOT)
    machine.advance(0, TO_REST)
    machine.tap(0, TO_REST)
    machine.new_game(0, TO_REST)


# Steps by hand: what Hypothesis draws depends on which modules the process has imported.
@pytest.mark.parametrize(
    ("visit", "module", "name", "broken"),
    [
        (roll_in_a_tab_that_fell_behind, play, "save_unless_overtaken", save_blindly),
        (leave_a_finished_game, outbox, "add", lambda *_: None),
    ],
    ids=["saving blindly", "no outbox"],
)
def test_the_machine_notices_a_loss(monkeypatch, visit, module, name, broken):
    sound, unsound = TwoTabs(), TwoTabs()
    visit(sound)
    sound.every_roll_shown_would_outlast_both_tabs()
    monkeypatch.setattr(module, name, broken)
    visit(unsound)
    with pytest.raises(AssertionError):
        unsound.every_roll_shown_would_outlast_both_tabs()
