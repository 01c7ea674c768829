"""The page's language: from the first paint, changed in mid-game, and when its files fail."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.browser.versions import wait_for_every_file
from tests.games import LONG_TIEBREAK, WIN
from tests.rules.support import people
from tools.browser import player
from tools.build.builder import BUILT

PICKER = 'select[data-action="language"]'

# At every change to the page: the text that could be painted, and the tab's title.
WATCH_WORDS = """window.seen = new Set();
new MutationObserver(() => {
  const room = document.querySelector(".room");
  if (room) seen.add(`${document.title} ${room.checkVisibility() ? room.innerText : ""}`);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""


def asking_for(*tags):
    return f'Object.defineProperty(navigator, "languages", {{ value: {json.dumps(tags)} }});'


def expect_language(page, tag, direction="ltr"):
    page.wait_for_selector(f'html[lang="{tag}"][dir="{direction}"] #table')
    expect(page.locator(PICKER)).to_have_value(tag)


def middle_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2


def test_a_game_in_arabic_from_the_first_paint_with_a_change_of_language_offline(new_page, host):
    host.faults |= {"*/ar-*.js": "hangs", "*.wasm.xz.bin": "stalls"}
    page = new_page(WIN, locale="ar-EG", script=WATCH_WORDS + pages.NO_STALL)
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("[data-downloading]", state="attached")
    page.keyboard.press("Space")
    assert page.locator("[data-tapped]").count() == 0
    host.heal()
    # So the first part of the runtime has to be enough.
    host.faults["*.rest.xz.bin"] = "hangs"
    player.play(page, 8)
    expect_language(page, "ar", "rtl")
    seen = page.evaluate("[...seen]")
    assert len(seen) > 8
    assert [text for text in seen if re.search("[A-Za-z]|[\u0660-\u0669]", text)] == []
    early = str(host.sent).partition("sw.js")[0]
    of_languages = re.findall(r"/([a-z]{2}(?:-[A-Z]\w+)?)-\w+\.(js|mo)", early)
    assert of_languages == [("ar", "js"), ("ar", "mo")]
    places = [middle_of(page, part) for part in ("#seat-0 .name", '[data-total="0"]')]
    places += [middle_of(page, part) for part in ('[data-total="1"]', "#seat-1 .name")]
    assert places == sorted(places, reverse=True)

    host.heal()
    player.wait_for_offline(page)
    wait_for_every_file(page)
    host.stop()
    page.click("#sound")
    player.reach(page, "language").focus()
    page.select_option(PICKER, "de")
    expect(page.locator("#roll")).to_have_text("Würfeln")
    expect(page.locator("#sound")).to_have_text("Ton")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    expect(page.locator(PICKER)).to_be_focused()
    assert not re.search(
        "[\u0600-\u06ff]",
        page.inner_text(".room").replace("العربية", "") + page.text_content("#rules"),
    )
    pages.close_dialog(page)
    assert player.card(page) == WIN["rolls"][:8]

    page.reload()
    expect_language(page, "de")
    player.play(page, 10)
    pages.pick_language(page, "ar")
    expect_language(page, "ar", "rtl")
    pages.assert_plays_the_last_round(page, WIN)
    assert pages.open_history(page) == 1
    player.unfold(page)
    assert re.fullmatch(
        r"[^A-Za-z\u0660-\u0669]*20\d\d[^A-Za-z\u0660-\u0669]*", page.inner_text("time")
    )


@pytest.mark.parametrize(
    ("asked", "tag"),
    [
        *[(["es-MX"], "es"), (["fi"], "en"), (["fi", "pt-PT", "en"], "pt-BR")],
        *[(["zh-CN"], "zh-Hans"), (["zh-TW", "en"], "en"), (["zh-HK"], "zh-Hans")],
        (["C", "de_DE@euro"], "de"),
    ],
)
def test_the_browsers_languages_choose(waiting_table, asked, tag):
    page = waiting_table(script=asking_for(*asked))
    expect_language(page, tag)
    assert page.evaluate("localStorage.getItem('chicago-dice:language')") is None


def test_a_language_that_is_added_in_the_readers_script_is_chosen(new_page, host, tmp_path):
    host.folder = shutil.copytree(BUILT, tmp_path / "site")
    index = host.folder / "index.html"
    html = index.read_text(encoding="utf-8").replace('"zh-Hans":', '"zh-Hant":"hant.js","zh-Hans":')
    index.write_text(re.sub("<meta http-equiv[^>]*>", "", html), encoding="utf-8")
    page = new_page(script=asking_for("zh-TW", "en"))
    with page.expect_request("**/hant.js"):
        page.goto(host.url, wait_until="commit")


@pytest.mark.parametrize(
    ("asked", "many", "chance", "date", "separator"),
    [
        ("es-MX", "10,000", "16.7%", "25 dic 2026", ","),
        ("pt-PT", "10\xa0000", "16,7%", "25/12/2026", ";"),
        ("es", "10.000", "16,7\xa0%", "25 dic 2026", ";"),
        ("en-GB", "10,000", "16.7%", "25 Dec 2026", ","),
        ("it-IT", "10,000", "16.7%", "Dec 25, 2026", ";"),
        ("en-US@posix", "10,000", "16.7%", "Dec 25, 2026", ","),
    ],
)
def test_numbers_dates_and_files_follow_the_region(table, asked, many, chance, date, separator):
    save = pages.record(WIN, started="2026-12-25T10:30:00Z")
    page = table(save=save, script=asking_for(asked[:2], asked, "en-US"))
    assert page.locator("#rules data").nth(5).text_content() == chance
    assert pages.open_history(page) == 1
    assert page.text_content("time").startswith(date)
    assert pages.download(page, "export-csv").decode("utf-8-sig").startswith(f"game{separator}")
    page.evaluate("location.hash = '#odds'")
    assert page.text_content('[data-action="throw"][value="10000"]') == many
    assert chance in page.text_content("#ways-to")


def test_another_tab_follows_a_change_of_language(table):
    first, second = table(WIN), table()
    for picking, following, tag, roll in [
        (first, second, "de", "Würfeln"),
        (second, first, "en", "Roll"),
    ]:
        pages.pick_language(picking, tag)
        expect_language(following, tag)
        expect(following.locator("#roll")).to_have_text(roll)


def test_the_picker_works_before_python_is_up_and_keeps_a_waiting_tap(waiting_table):
    page = waiting_table(WIN, script=asking_for("fr"))
    expect_language(page, "fr")
    player.tap(page)
    names = page.locator(f"{PICKER} option").all_text_contents()
    assert {"English", "Deutsch", "Русский", "العربية", "日本語"} < set(names)
    pages.pick_language(page, "en")
    expect(page.locator("#kept")).to_contain_text("Your dice will roll as soon")
    expect(page.get_by_role("table", name="Each player’s roll at each target")).to_be_visible()
    expect(page).to_have_title("Chicago: two dice, eleven rounds")
    pages.pick_language(page, "de")
    expect_language(page, "de")
    pages.release_python(page)
    pages.wait_for_rolls(page, 2)
    expect(page.locator("#round")).to_have_text("Runde 2 von 11")


def test_a_return_never_shows_the_last_table_in_another_language(table):
    page = table(WIN)
    player.play(page, 2)
    page.add_init_script(asking_for("de"))
    pages.reload_and_hold_python(page)
    expect_language(page, "de")
    expect(page.locator("#round")).to_have_text("Runde 1 von 11")
    pages.release_python(page)
    expect(page.locator("#round")).to_have_text("Runde 2 von 11")
    page.reload()
    expect_language(page, "de")
    expect(page.locator("#round")).to_have_text("Runde 2 von 11")
    pages.pick_language(page, "en")
    expect(page.locator("#round")).to_have_text("Round 1 of 11")
    pages.release_python(page)
    expect(page.locator("#round")).to_have_text("Round 2 of 11")


def test_a_language_that_cannot_be_had_is_told_of_and_the_game_goes_on(new_page, host):
    host.faults |= {"*/es-*.js": "missing", "*/de-*.mo.*": "missing", "*/fr-*.mo.*": "hangs"}
    page = new_page(WIN, locale="es")
    page.goto(host.url)
    page.click("#to-menu")
    expect(pages.alert(page)).to_contain_text("That language could not be loaded")
    pages.close_dialog(page)
    expect_language(page, "en")
    player.play(page, 2)

    pages.pick_language(page, "fr")
    player.play(page, 4)
    pages.pick_language(page, "de")
    expect_language(page, "en")
    player.play(page, 6)
    assert page.evaluate("localStorage.getItem('chicago-dice:language')") is None

    host.heal()
    page.click("#to-menu")
    pages.alert(page).get_by_role("button").click()
    expect(page.locator("#round")).to_have_text("Runde 4 von 11")
    expect(pages.alert(page)).to_have_count(0)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("missing", r"de-\w+\.mo.*404"),
        pytest.param("hangs", "Verbindung", marks=pytest.mark.slow_proof),
    ],
)
def test_a_start_without_its_catalogue_says_why_and_another_choice_plays(
    new_page, host, fault, said
):
    host.faults["*/de-*.mo.*"] = fault
    page = new_page(WIN, locale="de")
    page.goto(host.url)
    expect(pages.alert(page)).to_have_text(re.compile(said))
    pages.pick_language(page, "en")
    pages.assert_plays_a_round(page, WIN)


def test_from_right_to_left_the_card_follows_a_long_tiebreaker(table):
    save = pages.record(LONG_TIEBREAK, 60, seats=people("Ana!", "مريم"))
    page = table(save=save, script=pages.in_language("ar"))
    expect_language(page, "ar", "rtl")
    resize(page, player.SIZES[0])
    expect(page.locator(".extra .next")).to_be_in_viewport(ratio=0.9)
    expect(page.locator('[data-roll="22"]')).not_to_be_in_viewport()
