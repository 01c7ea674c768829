"""Two friends keep a match with nothing but their chat, while their browsers forget it."""

import random

import pytest

from tests.app.match.support import inviting, link_in, reply_of, title
from tests.matches import rolls_of, winner_of
from tools.pretend.browser import Browser

GAMES = 20


class Friend:
    def __init__(self, side, seed):
        self.side, self.seed, self.browser = side, seed, Browser()
        # The score at the end of each game that they have seen, the sender's first.
        self.scores = []

    def read(self, link):
        tab = self.browser.open(link)
        if tab.screen.all('[data-action="side"]'):
            tab.answer(self.side)
        assert tab.screen.all("#notices *") == []
        return tab

    def play_one(self, tab):
        if tab.screen.phase == "over":
            tab.click("new-game")
        game = len(self.scores)
        assert title(tab)[0].startswith(f"Game {game + 1} ")
        assert tab.play().screen.card == rolls_of(game, self.side, self.seed)
        won, lost = map(int, title(tab)[1].split()[-1].split("–"))
        self.scores.append((lost, won) if self.side else (won, lost))


@pytest.mark.parametrize("luck", [0, pytest.param(1, marks=pytest.mark.slow_proof)])
def test_both_see_the_same_score_after_each_of_twenty_games_and_neither_skips_one(luck):
    chance = random.Random(luck)
    seed = f"{chance.getrandbits(128):032x}"
    friends = [Friend(side, seed) for side in (0, 1)]
    first = inviting(seed).give_names("Ana", "Ben").escape()
    friends[0].browser, latest, wipes = first.browser, link_in(first), 0
    first.close()
    while behind := [each for each in friends if len(each.scores) < GAMES]:
        friend = chance.choice(behind)
        if chance.random() < 0.5:
            chance.choice(friends).browser = Browser()
            wipes += 1
        tab = friend.read(latest)
        for _ in range(min(chance.randrange(4), GAMES - len(friend.scores))):
            friend.play_one(tab)
        latest = reply_of(tab)
        tab.close()
    winners = [winner_of(game, 0, seed) for game in range(GAMES)]
    expected = [(winners[:n].count(0), winners[:n].count(1)) for n in range(1, GAMES + 1)]
    assert friends[0].scores == friends[1].scores == expected
    assert wipes >= 5
