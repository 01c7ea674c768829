"""Python's worker: its snapshot, and what happens when it dies or its files have rotted."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.versions import wait_for_every_file
from tests.games import WIN
from tools.browser import player

SNAPSHOT_HAS = """async text => {
  const cache = await caches.open("chicago-dice-snapshot:/");
  return (await (await cache.match((await cache.keys())[0])).text()).includes(text);
}"""

# Fills the start of the stored file whose address has this text, or all of it, with one byte.
ROT = """async ([name, text, length]) => {
  const cache = await caches.open(name);
  const key = (await cache.keys()).find(({ url }) => url.includes(text));
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  await cache.put(key, new Response(bytes.fill(255, 0, length ?? bytes.length)));
}"""

DIE_ON_JOINING = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (text) {
  if (!text.includes?.('"action":"join"')) return post.call(this, text);
  this.terminate();
  setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "Out of memory" })));
};"""


def test_a_return_visit_starts_from_a_snapshot_that_holds_none_of_the_players_games(first_visit):
    page = first_visit(save=pages.record(WIN, 0), script=pages.KEEP_WORKERS)
    wait_for_every_file(page)
    assert page.evaluate(SNAPSHOT_HAS, "chicago")
    assert not page.evaluate(SNAPSHOT_HAS, WIN["seed"])
    page.reload()
    pages.assert_plays_a_round(page, WIN)
    assert pages.open_history(page) == 0
    assert page.evaluate("workers.length") == 1


@pytest.mark.slow_proof
def test_a_stored_file_or_a_snapshot_that_has_rotted_is_replaced(first_visit):
    page = first_visit(WIN, script=pages.KEEP_WORKERS)
    wait_for_every_file(page)
    rotting = [["chicago-dice-snapshot:/", "", None], ["chicago-dice:/", ".wasm", 4096]]
    for rolls, rotten in zip((2, 4), rotting, strict=True):
        page.evaluate(ROT, rotten)
        page.reload()
        player.play(page, rolls)
        assert player.card(page) == WIN["rolls"][:rolls]
        player.wait_for_offline(page)
        assert page.evaluate("workers.length") > 1
        pages.wait_until(page, f'() => ({SNAPSHOT_HAS})("chicago").catch(() => false)')
        expect(pages.alert(page)).to_have_count(0)


def test_a_worker_that_dies_in_mid_game_is_replaced(table):
    page = table(save=pages.record(WIN, 2), script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    page.evaluate("workers[0].terminate()")
    pages.play_round(page)
    assert player.card(page) == WIN["rolls"][:4]
    assert page.evaluate("workers.length") > 1
    expect(pages.alert(page)).to_have_count(0)


def test_a_call_that_kills_every_worker_is_reported_and_dropped(table):
    page = table(WIN, script=DIE_ON_JOINING)
    pages.choose(page, "join")
    player.tap(page)
    expect(pages.alert(page)).to_contain_text(re.compile("didn’t work.*Out of memory", re.S))
    pages.wait_for_rolls(page, 2)
    assert page.get_attribute("html", "data-engine") == "ready"


def test_a_slow_worker_is_not_replaced_while_that_would_download_it_again(first_visit, host):
    host.faults["*sw.js"] = "hangs"
    page = first_visit(WIN, script=pages.KEEP_WORKERS)
    page.evaluate("""() => {
      const [worker] = workers, post = worker.postMessage.bind(worker);
      worker.postMessage = text => setTimeout(post, text.includes?.('"Thrown"') ? 3000 : 0, text);
    }""")
    pages.assert_plays_a_round(page, WIN)
    assert page.evaluate("workers.length") == 1
