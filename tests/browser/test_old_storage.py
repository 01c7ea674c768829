"""All that each release stored in a browser opens whole.

A sample is the `localStorage` and IndexedDB of a Chromium that played that release's site.
"""

import json

import pytest
from playwright.sync_api import expect

from chicago.classroom import Pupil
from chicago.dice import play_out
from tests.browser import pages
from tests.games import HIGH_TOTAL, SAMPLES
from tests.matches import MATCH, rolls_of
from tools.browser import player

RESTORE = """async sample => {
  Object.assign(localStorage, sample.localStorage);
  for (const { name, version, stores } of sample.indexedDB) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, indexes, entries, ...options } of stores) {
        const store = opening.result.createObjectStore(name, options);
        for (const { name, keyPath, ...options } of indexes) {
          store.createIndex(name, keyPath, options);
        }
        for (const entry of entries) store.put(entry);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}"""

# What each release's own history showed: the count of finished games, and the scores in its list.
# Then the games that the bot has won.
HISTORIES = {
    "3c09d72": (3, ["15–15", "20–0", "3–2", "29–16"], 1),
    "dc72385": (5, ["0–21", "9–19", "15–15", "20–0", "3–2", "29–16"], 1),
    "dff6c30": (6, ["0–11", "0–21", "9–19", "15–15", "20–0", "3–2", "29–16"], 2),
}


def sample_of(release):
    return json.loads((SAMPLES / f"browser-{release}.json").read_text(encoding="utf-8"))


@pytest.fixture
def restored(new_tab, site):
    def restored(release):
        page = new_tab()
        page.goto(site.url + "elsewhere.html")
        page.evaluate(RESTORE, sample_of(release))
        page.goto(site.url)
        player.wait_for_python(page)
        return page

    return restored


@pytest.mark.parametrize("release", HISTORIES)
def test_the_game_under_way_the_history_the_names_and_the_mute_are_kept(restored, release):
    page = restored(release)
    pages.wait_for_rolls(page, 6)
    assert player.card(page) == HIGH_TOTAL["rolls"][:6]
    expect(page.locator(".seat .name")).to_have_text(["Zoë", "Bot"])
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")

    finished, scores, bots_wins = HISTORIES[release]
    assert pages.open_history(page) == finished
    expect(page.locator(".games b")).to_have_text(scores)
    [games] = sample_of(release)["indexedDB"][0]["stores"]
    stored = [entry["record"] for entry in games["entries"]]
    assert pages.exported_games(page) == sorted(stored, key=lambda record: record["started"])
    expect(pages.alert(page)).to_have_count(0)
    pages.close_dialog(page)

    pages.assert_plays_the_last_round(page, HIGH_TOTAL)
    expect(page.locator("#running")).to_have_text(f"Games won: Zoë 2, Bot {bots_wins}")
    pages.next_game(page)
    pages.choose(page, "friend")
    expect(page.locator(".seat .name")).to_have_text(["Zoë", "مريم 🎲"])


def test_a_pupil_and_the_last_board_are_where_they_were(restored):
    page = restored("dff6c30")
    page.evaluate("location.hash = '#class=123455'")
    expect(page.locator("#pupil-number")).to_have_value("7")
    page.keyboard.press("Enter")
    pupils_second_game = play_out(Pupil("123455", 7, game=1).seed, 2)
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == [list(roll) for roll in pupils_second_game.rolls]
    page.evaluate("location.hash = '#teach'")
    pages.action(page, "recent-board").press("Enter")
    page.wait_for_url("**/#board=123455&pupils=30&games=3&absent=4-12&round=3")


@pytest.mark.parametrize("release", ["dc72385", "dff6c30"])
def test_a_match_goes_on_in_mid_game_on_either_side(restored, release):
    page = restored(release)
    for match, side, rival, rolled in [
        (MATCH, 0, "Raj", 8),
        ("5b1e7c20a94d3f68c07e2d915af4b863", 1, "Ana", 4),
    ]:
        pages.open_history(page)
        page.press(f'[data-action="rival"][value="{match}"]', "Enter")
        expect(page.locator("h1")).to_contain_text(f"Game 2 with {rival}")
        expect(page.locator("#tagline")).to_have_text("You are behind 0–1")
        pages.wait_for_rolls(page, rolled)
        pages.play_round(page)
        assert player.card(page) == rolls_of(1, side, match)[: rolled + 2]
        expect(page.locator(".seat .name")).to_have_text(["Zoë", rival])
    expect(pages.alert(page)).to_have_count(0)
