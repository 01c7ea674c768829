"""Plurals, numbers, names and stored data, in real languages."""

import csv
import io
import json
import re
from fractions import Fraction

import pytest
from babel.numbers import format_decimal, format_percent

from chicago_app.page.index import words
from chicago_app.ui import language
from chicago_app.ui.marks import marks_in
from chicago_app.ui.numbers import decimal, number, percentage
from tests.app.match.support import link_in
from tests.app.support import backup_in, backup_of, browser_with, imported, many_games
from tests.games import LOSS, WIN
from tests.languages import OTHERS
from tests.matches import MATCH
from tests.rules.support import people, record_of
from tools.pretend.browser import Browser
from tools.pretend.region import samples

FSI, PDI, RLM = "\u2068", "\u2069", "\u200f"


def tab_in(tag, browser=None, fragment=""):
    browser = browser or Browser(WIN, {"seed": MATCH})
    browser.language = tag
    return browser.open(fragment)


@pytest.mark.parametrize("region", ["en", *OTHERS, "es-MX", "de-AT", "en-IN", "ar-MA"])
def test_numbers_are_written_as_babel_writes_them(region):
    tag = region if region in OTHERS else region[:2]
    language.speak(tag, marks_in(*samples(tag, region)["number_samples"]))
    options = {"locale": region.replace("-", "_"), "numbering_system": "latn"}
    for value in (0, 7, 999, 1000, 12.5, 100_000, 12_345_678):
        assert number(value) == format_decimal(value, **options)
    assert decimal(Fraction(123_456, 100), 2) == format_decimal(1234.56, **options)
    exact = format_percent(0.125, decimal_quantization=False, **options)
    exact = exact.replace("\u200e", "")
    assert percentage(Fraction(1, 8)) == (f"\u2066{exact}{PDI}" if tag == "ar" else exact)


@pytest.mark.parametrize(
    ("large", "written"),
    [
        ("123.456.789,5", ["1000", "1000,5", "10.000"]),
        ("123’456’789.5", ["1’000", "1’000.5", "10’000"]),
        ("123456789.5", ["1000", "1000.5", "10000"]),
    ],
)
def test_a_region_may_part_digits_otherwise_or_not_at_all(large, written):
    marks = marks_in(large, written[0], "50%")
    assert [*map(marks.written, ("1000", "1000.5", "10000"))] == written


def test_one_language_is_written_with_each_regions_marks():
    def biggest_throw(locale):
        browser = Browser()
        browser.locale = locale
        return tab_in("es", browser, "#odds").screen.text('[data-action="throw"][value="10000"]')

    assert [*map(biggest_throw, ("es-ES", "es-MX", "es-ES"))] == ["10.000", "10,000", "10.000"]


@pytest.mark.parametrize(
    ("tag", "alike"),
    [
        ("ru", [(1, 21, 101), (2, 4, 22), (5, 11, 112)]),
        ("ar", [(1,), (2,), (3, 10, 103), (11, 99)]),
        ("fr", [(0, 1), (2, 100)]),
        ("ja", [(0, 1, 2, 11)]),
    ],
)
def test_a_count_takes_its_own_form(tag, alike):
    def form(count):
        return language.counted("{count} roll.", "{count} rolls.", count).replace(str(count), "")

    language.speak(tag)
    forms = [set(map(form, counts)) for counts in alike]
    assert [len(each) for each in forms] == [1] * len(alike)
    assert len(set.union(*forms)) == len(alike)


@pytest.mark.parametrize("tag", OTHERS)
def test_the_first_table_has_one_shape_in_every_language(tag):
    def shape(tag):
        language.speak(tag)
        return re.sub('(?<=>)[^<]+|"[^"]*"', "…", words()["table"])

    assert shape(tag) == shape("en")


def test_a_change_in_mid_game_draws_what_a_visit_in_that_language_would():
    changed = tab_in("en").play(8).pick_language("ru")
    assert changed.screen.html == tab_in("ru").play(8).screen.html
    assert changed.browser.preview["language"] == "ru"
    assert changed.browser.preview["html"].count("Вы") > 0
    assert changed.play().screen.card == WIN["rolls"]


def test_what_was_said_before_the_change_is_said_anew():
    def troubled(tag):
        return tab_in(tag, browser_with("damaged", WIN), "#replay=12")

    changed, expected = troubled("en").pick_language("de"), troubled("de")
    assert len(expected.screen.alerts) == 2
    assert changed.screen.alerts == expected.screen.alerts
    assert not set(expected.screen.alerts) & set(troubled("en").screen.alerts)


def test_who_is_here_is_asked_anew():
    tab = tab_in("en", fragment=f"#match={MATCH}").pick_language("de")
    assert tab.screen.text("#who") == tab_in("de", fragment=f"#match={MATCH}").screen.text("#who")


def test_what_is_stored_and_sent_has_no_language():
    def made_in(tag):
        tab = tab_in(tag).play().click("new-game").click("friend").click("roll")
        replay = re.search('#replay=[^"<]+', "".join(e["html"] for e in tab.effects("Draw")))[0]
        tab.click("new-game").click("confirm")
        invitation = link_in(tab.click("invite"))
        backup = backup_in(tab.escape().click("history"))
        return replay, invitation, backup, tab.browser.stored, tab.browser.archive

    assert made_in("ja") == made_in("ar") == made_in("en")


def test_stand_ins_show_in_the_readers_language_and_typed_names_as_typed():
    backup = json.dumps(backup_in(tab_in("ja").play(2).click("history"))).encode()
    tab = tab_in("ru", Browser(LOSS)).click("history")
    imported(tab, backup)
    assert tab.escape().screen.names == ["Вы", "Бот"]
    assert tab_in("ru").click("friend").screen.names == ["Игрок 1", "Игрок 2"]
    typed = browser_with(record_of(WIN, rolled=2, seats=people("You", "Bot")))
    assert tab_in("ru", typed).screen.names == ["You", "Bot"]


@pytest.mark.parametrize("name", ["You", "Friend", "Player", "Player 1", "Player 2"])
def test_a_typed_name_is_never_translated_in_any_seat(name):
    def in_russian(tab):
        return [each.strip("«»") for each in tab.pick_language("ru").reload().screen.names]

    assert in_russian(tab_in("en").click("names").give_names(name)) == [name, "Бот"]
    for seat, names in enumerate([(name, "Raj"), ("Raj", name)]):
        here = tab_in("en").click("friend").click("names").give_names(*names)
        apart = tab_in("en").click("invite").give_names(*names)
        invited = tab_in("en", fragment=link_in(apart)).answer(1)
        assert in_russian(here) == in_russian(apart.escape()) == [*names]
        assert in_russian(invited)[1 - seat] == name


def test_a_friend_whose_name_is_the_word_for_you_is_not_taken_for_the_player():
    tab = tab_in("de", fragment=f"#match={MATCH}&a=Du").answer(1)
    assert tab.screen.names == ["Du", "„Du“"]


def test_in_arabic_a_latin_name_is_isolated_and_shared_lines_run_right_to_left():
    tab = tab_in("ar", browser_with(record_of(WIN, rolled=0, seats=people("Ana!", "R2"))))
    said = " ".join(effect["text"] for effect in tab.play().effects("Say"))
    assert said.count("Ana!") == said.count(f"{FSI}Ana!{PDI}") > 10
    assert f"{FSI}R2{PDI}: " in said
    *lines, link = tab.screen.attribute("#share", "data-shares").splitlines()
    assert [line[0] for line in lines] == [RLM] * 3
    assert link.startswith("https://")


@pytest.mark.parametrize(
    ("tag", "locale", "separator", "mark"),
    [
        *(("de", "de-DE", ";", ","), ("en", "it-IT", ";", ",")),
        *(("es", "es-MX", ",", "."), ("de", "en-GB", ",", "."), ("hi", "hi-IN", ",", ".")),
    ],
)
def test_every_csv_follows_the_browsers_region_and_keeps_its_names(tag, locale, separator, mark):
    def files_of(tag, locale, separator):
        tab = tab_in(tag)
        tab.browser.locale = locale
        tab.click("history")
        imported(tab, backup_of([record_of(WIN, seats=people("Lee, Ann", "Ωμέγα"))]))
        tab.click("export-csv").escape().click("odds").click("simulate")
        tab.click("export-chart", "ways").click("export-chart", "ties")
        tab.go_to("#board=123455&pupils=2&games=1").click("export-board")
        return [[*csv.reader(io.StringIO(text), delimiter=separator)] for _, text in tab.downloads]

    rolls, ways, ties, board = files_of(tag, locale, separator)
    english = files_of("en", "en-US", ",")
    assert [rolls, ways, board] == [english[0], english[1], english[3]]
    assert ties == [[cell.replace(".", mark) for cell in row] for row in english[2]]
    assert ties[2][-1].startswith(f"0{mark}14")


def test_a_csv_keeps_its_separator_through_a_change_of_language():
    tab = tab_in("de").click("history")
    imported(tab, backup_of(many_games(70)))
    tab.press("export-csv").run_until(lambda: len(tab.effects("Write")) == 2)
    tab.pick_language("en")
    assert "," not in tab.downloads[-1][1]


def test_the_csv_of_any_language_is_known_when_it_is_chosen_as_a_backup():
    tab = tab_in("de").play().click("history").click("export-csv").escape().pick_language("en")
    imported(tab.click("history"), tab.downloads[-1][1].encode())
    assert "the CSV of rolls" in tab.screen.details[0]
