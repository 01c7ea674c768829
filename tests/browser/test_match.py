"""A match between two browsers, and the ways that its link travels."""

import io
import re
from urllib.parse import quote, urljoin
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.conftest import INSECURE_NAME
from tests.games import WIN
from tests.matches import MATCH, rolls_of, winner_of
from tests.qr import qr_texts_in
from tools.browser import player
from tools.browser.host import Host
from tools.build import builder
from tools.setup import chromium, toolchain

LINK = f"#match={MATCH}&a=Ana&b=Ben&end=1"
RELOAD_IN_MID_ROLL = """() => {
  const watch = new MutationObserver(() => {
    if (!document.querySelector(".airborne")) return;
    watch.disconnect();
    location.reload();
  });
  watch.observe(document.body, { attributes: true, childList: true, subtree: true });
  document.querySelector("#roll").click();
}"""
SHEET = "navigator.share = async data => { window.shared = data.text; };"


def invite(page, own="", other=""):
    """Returns the link, once it carries both names."""
    pages.action(page, "invite").click()
    page.get_by_label("Your name").fill(own)
    page.get_by_label("Their name").fill(other)
    ending = f"b={quote(other)}" if other else MATCH
    return page.wait_for_selector(f'[data-link$="{ending}"]').get_attribute("data-link")


@pytest.fixture
def other_phone(browser):
    """A second Chromium, which shares nothing with the first."""
    with browser.browser_type.launch(**chromium.launch_options(chromium.LEAN_FLAG)) as other:
        page = other.new_page(viewport={"width": 360, "height": 640})
        errors = []
        page.on("pageerror", errors.append)
        yield page
        assert errors == []


def test_two_browsers_agree_on_three_games_with_one_offline_and_reloaded(table, other_phone):
    ana, ben = table(WIN, {"seed": MATCH}), other_phone
    link = invite(ana, "Ana", "Ben")
    pages.close_dialog(ana)
    with Host(builder.BUILT) as bens_host:
        ben.goto(bens_host.url + link[link.index("#") :])
        player.wait_for_offline(ben)
    expect(ben.locator("#stakes")).to_contain_text("Ana challenges you.")
    assert ben.evaluate("fetch('NOTHING').then(() => 'online', () => 'offline')") == "offline"

    won = [0, 0]
    assert [len(rolls_of(game, 0)) for game in range(3)] == [22, 28, 22]
    for game in range(3):
        player.play(ben, (2, 24, 20)[game])
        with ben.expect_event("load"):
            ben.evaluate(RELOAD_IN_MID_ROLL)
        won[winner_of(game, 0)] += 1
        for side, page in enumerate((ana, ben)):
            player.play(page)
            assert player.card(page) == rolls_of(game, side)
            assert pages.winner(page) == winner_of(game, side)
            expect(page.locator("h1")).to_contain_text(
                f"Game {game + 1} with {('Ben', 'Ana')[side]}"
            )
        assert pages.totals(ana) == pages.totals(ben)[::-1]
        assert ana.text_content("#running") == f"Games won: Ana {won[0]}, Ben {won[1]}"
        assert ben.text_content("#running") == f"Games won: Ben {won[1]}, Ana {won[0]}"
        for page in (ana, ben):
            pages.next_game(page)
    assert [page.text_content("#tagline") for page in (ana, ben)] == [
        "You trail 1–2",
        "You lead 2–1",
    ]
    assert pages.open_history(ben) == 3


def test_the_address_follows_the_match_through_dialogs_reloads_and_leaving(table, host):
    page = table(WIN, {"seed": MATCH})
    link = invite(page, "Ana", "Ben")
    assert link == host.url + LINK
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#roll")).to_be_focused()
    player.play(page, 2)
    page.reload()
    pages.wait_for_rolls(page, 2)
    pages.action(page, "leave").click()
    pages.wait_for_game(page, WIN["id"])
    page.wait_for_url(host.url)
    pages.open_history(page)
    pages.action(page, "rival").click()
    page.wait_for_url(link)
    page.reload()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == rolls_of(0, 0)[:2]


def test_typing_is_never_undone_by_the_link_that_follows_it(table):
    page = table(WIN, {"seed": MATCH})
    invite(page)
    name = "Anastasia Montgomery"
    page.get_by_label("Your name").press_sequentially(name)
    page.wait_for_selector(f'[data-link$="&a={quote(name)}&end=1"]')
    expect(page.get_by_label("Your name")).to_have_value(name)
    expect(page.get_by_label("Your name")).to_be_focused()


def test_the_link_goes_to_the_share_sheet_and_to_the_clipboard(table):
    page = table(
        WIN, {"seed": MATCH}, script=SHEET, permissions=["clipboard-read", "clipboard-write"]
    )
    link = invite(page, "Ana", "Ben")
    page.click("#send")
    assert page.wait_for_function("() => window.shared").json_value().endswith(f"\n{link}")
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator('[data-copies="invitation"]')).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == link


@pytest.mark.parametrize(
    "names",
    [("", ""), ("Ana", "Ben"), ("A" * 64, "b" * 64), ("ש" * 64, "漢" * 64), ("🎲" * 64, "🍺" * 64)],
    ids=["none", "short", "Latin", "two scripts", "emoji"],
)
def test_a_decoder_reads_the_qr_code_from_a_screenshot(table, names):
    page = table(WIN, {"seed": MATCH})
    link = invite(page, *names)
    assert all(quote(name) in link for name in names)
    for width, height in [(320, 568), (390, 844), (568, 320), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".qr").scroll_into_view_if_needed()
        found = qr_texts_in(Image.open(io.BytesIO(page.screenshot())))
        assert found == [link], (width, height)
    assert pages.alert(page).count() == 0


def test_on_a_slow_load_an_invitation_says_so_and_keeps_a_tap(new_page, host):
    host.faults["*.xz"] = "hangs"
    page = new_page()
    page.goto(host.url + LINK)
    expect(page.get_by_text("Opening the match…")).to_be_visible()
    expect(page.get_by_text("Opening the replay…")).to_be_hidden()
    player.tap(page)
    host.heal()
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == rolls_of(0, 1)[:2]


def test_a_framed_game_gives_links_to_its_public_address(new_page, host, tmp_path):
    with Host(tmp_path, base="/public/") as public:
        builder.write_site(toolchain.set_up(), tmp_path, address=public.url)
        host.folder = tmp_path
        host.neighbours["/shop.html"] = (
            f'<iframe src="{host.url}" width="380" height="700"></iframe>'
        )
        page = new_page()
        player.supply_seeds(page, WIN["seed"], MATCH)
        page.goto(f"http://{INSECURE_NAME}:{host.port}/shop.html")
        link = invite(page.frames[1], "Ana", "Ben")
        assert link == public.url + LINK
        friend = new_page()
        friend.goto(link)
        player.play(friend)
        assert player.card(friend) == rolls_of(0, 1)
        assert f"\n{public.url}#replay=" in pages.action(friend, "share").get_attribute(
            "data-shares"
        )

        # As a chat reads it, with no script.
        html = urlopen(public.url).read().decode()
        tags = dict(re.findall(r'property="og:([\w:]+)" content="([^"]*)"', html))
        assert (tags["title"], tags["url"]) == ("Chicago: two dice, eleven rounds", public.url)
        assert tags["image"] == urljoin(public.url, "preview.png")
        picture = Image.open(urlopen(tags["image"]))
        assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
        # Its title is there, in brass.
        title = picture.convert("RGB").crop((300, 50, 900, 220)).getcolors(10**6)
        assert {colour: count for count, colour in title}[0xE2, 0xBB, 0x6A] > 10_000
