"""An exception in Python shows its traceback, and is not taken for a dead worker."""

import re

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import WIN
from tools import ROOT
from tools.browser import player
from tools.build.variant import edited_site

BRIDGE = "py/chicago_app/bridge.py"
CALL = "def call(text: str) -> str:"
CALL_WITH_A_MISTAKE = """def call(text):
    if '"action":"join"' in text or '"fragment":"#broken"' in text:
        return text.misspelt
    return sound_call(text)
def sound_call(text):"""

KEEP_QUESTIONS = """window.questions = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (text) { questions.push(`${text}`); post.call(this, text) };
"""

MISSPELL_IN_THE_SNAPSHOT = """async () => {
  const cache = await caches.open("chicago-dice-snapshot:/");
  const [key] = await cache.keys();
  const stored = await cache.match(key);
  const bytes = new Uint8Array(await stored.arrayBuffer());
  for (const { index } of new TextDecoder("latin1").decode(bytes).matchAll(/minutes_east/g)) {
    bytes[index] = 120;
  }
  await cache.put(key, new Response(bytes, stored));
}"""


def unfolded_detail(page):
    pages.alert(page).locator("summary").click()
    return pages.alert(page).locator("code").inner_text()


def test_an_exception_is_raised_once_and_shows_its_file_and_line(first_visit, host):
    host.folder = edited_site((BRIDGE, CALL, CALL_WITH_A_MISTAKE))
    line = (ROOT / BRIDGE).read_text(encoding="utf-8").splitlines().index(CALL) + 3
    traceback = re.compile(
        rf'Traceback \(most recent call last\):\n.*quick_start.py", line \d+.*\n'
        rf'  File "{BRIDGE}", line {line}, in call\n'
        "AttributeError: 'str' object has no attribute 'misspelt'"
    )
    page = first_visit(WIN, script=pages.KEEP_WORKERS + KEEP_QUESTIONS)
    with page.expect_console_message(lambda message: message.type == "error") as logged:
        pages.choose(page, "join")
    assert traceback.fullmatch(logged.value.text)
    assert traceback.fullmatch(unfolded_detail(page))
    pages.assert_plays_a_round(page, WIN)
    assert sum('"action":"join"' in text for text in page.evaluate("questions")) == 1
    assert page.evaluate("workers.length") == 1

    # Now every event raises it, from the first on: even the one that tells Python of the last.
    page.goto(f"{host.url}?again#broken")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    assert traceback.fullmatch(unfolded_detail(page))
    assert page.evaluate("workers.length") == 1


def test_an_exception_from_a_damaged_snapshot_brings_a_new_worker_and_no_notice(first_visit):
    page = first_visit(WIN, script=pages.KEEP_WORKERS)
    player.wait_for_offline(page)
    page.evaluate(MISSPELL_IN_THE_SNAPSHOT)
    page.reload()
    pages.assert_plays_a_round(page, WIN)
    assert page.evaluate("workers.length") == 2
    expect(pages.alert(page)).to_have_count(0)
