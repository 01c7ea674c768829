"""The habits of real static hosts, each played against a local server that has them."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.versions import wait_for_every_file
from tests.games import LOSS, WIN
from tests.languages import OTHERS, is_of_a_language
from tools import ROOT
from tools.browser import player
from tools.browser.host import Host
from tools.build.builder import BUILT

GITHUB_PAGES = {
    "base": "/chicago/",
    "compresses": True,
    "headers": {"Cache-Control": "max-age=600"},
}
CLOUDFLARE_PAGES = {
    "compresses": True,
    "redirects_index": True,
    "answers_missing_with_home": True,
    "sends_length": False,
}
# Some of the endings that IIS 10 knows when it is installed. It serves none that it does not know.
KNOWN_TO_IIS = (".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt", ".woff2", ".zip")
HABITS = {
    "only the endings that IIS knows, wrong content types, no compression and no caching": {
        "serves_only": KNOWN_TO_IIS,
        "knows_few_types": True,
        "headers": {"Cache-Control": "no-store"},
    },
    "GitHub Pages": GITHUB_PAGES,
    "Cloudflare Pages, with packed files sent as gzip": {
        **CLOUDFLARE_PAGES,
        "compresses_packed_files": True,
    },
}


@pytest.mark.parametrize("habit", HABITS)
def test_the_game_plays_and_is_stored_with_no_runtime_file_sent_twice(new_page, habit):
    page = new_page(WIN)
    with Host(BUILT, **HABITS[habit]) as host:
        page.goto(host.url + "index.html")
        pages.assert_plays_a_round(page, WIN)
        wait_for_every_file(page)
    packed = Counter(path for path, _ in host.sent if path.endswith(".xz.bin"))
    assert list(packed.values()) == [1] * (4 + len(OTHERS))
    assert sum(size for path, size in host.sent if not is_of_a_language(path)) <= 3_600_000
    page.goto(host.url + "?from=a-friend")
    player.play(page, 4)
    assert player.card(page) == WIN["rolls"][:4]


def test_a_missing_file_answered_with_the_home_page_is_called_missing(new_page):
    page = new_page()
    with Host(BUILT, faults={"*.wasm.xz.bin": "missing"}, **CLOUDFLARE_PAGES) as host:
        page.goto(host.url)
        expect(pages.alert(page)).to_contain_text("missing from this website")


def test_plain_http_plays_keeps_history_and_shares_as_text(new_page, host):
    page = new_page(script=pages.KEEP_WORKERS, save=pages.record(WIN, 20))
    page.goto(f"http://{pages.INSECURE_NAME}:{host.port}/")
    assert not page.evaluate("isSecureContext")
    pages.assert_plays_to_the_end(page, WIN)
    pages.action(page, "share").click()
    assert f"#replay={WIN['seed']}" in page.input_value("dialog textarea")
    assert page.evaluate("document.activeElement.selectionEnd") > 50
    assert pages.axe_violations(page) == []
    pages.close_dialog(page)
    assert pages.open_history(page) == 1
    pages.import_file(page, pages.backup_of([pages.record(LOSS)]).decode().encode("utf-16"))
    assert pages.exported_games(page) == [pages.record(LOSS), pages.record(WIN)]
    assert page.evaluate("workers.length") == 1
    assert page.get_attribute("html", "data-offline") is None


def test_in_a_frame_on_another_origin_with_storage_refused_the_game_plays(new_page, host):
    page = new_page(WIN, script=pages.BLOCK_STORAGE)
    host.neighbours["/shop.html"] = f'<iframe src="{host.url}" width="380" height="700"></iframe>'
    page.goto(f"http://{pages.INSECURE_NAME}:{host.port}/shop.html")
    frame = page.frames[1]
    pages.assert_plays_a_round(frame, WIN)
    expect(pages.alert(frame)).to_contain_text("won’t be saved")


def test_in_the_manuals_frame_the_game_plays_copies_and_points_to_its_own_address(new_page, host):
    manual = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    [snippet] = re.findall(r"```html\n(.*?)```", manual, re.DOTALL)
    host.neighbours["/blog.html"] = snippet.replace("https://example.org/chicago/", host.url)
    page = new_page(save=pages.record(WIN, 20), permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"http://localhost:{host.port}/blog.html")
    frame = page.frames[1]
    pages.assert_plays_to_the_end(frame, WIN)
    pages.action(frame, "share").click()
    expect(pages.action(frame, "share")).to_have_text("Copied")
    assert WIN["seed"] in page.evaluate("navigator.clipboard.readText()")
    link = pages.alert(frame).get_by_role("link", name="the game’s own website")
    assert (link.get_attribute("href"), link.get_attribute("target")) == (host.url, "_blank")
