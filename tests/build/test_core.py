"""The wasm's core is enough for a visit, and a Pyodide that the build cannot split is refused."""

import json
import lzma
import re
import shutil
import subprocess
import unicodedata
from itertools import pairwise, product
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from chicago import seed_from
from chicago_app.ui import language
from tests.app.support import backup_of, imported
from tests.app.test_mangled_links import CLINGING
from tests.build.shipped import assert_same_effects, effects_of
from tests.languages import OTHERS, learn_every_language
from tests.rules.support import record_of
from tests.rules.test_link import MARKS
from tools import ROOT
from tools.build import builder
from tools.build.builder import BUILT
from tools.pretend.browser import Browser
from tools.pretend.recording import recording
from tools.steps import StepError

GAMES_A_VISIT = 20
NAMES = (
    "José",
    "Björn Þór",
    "Nguyễn Thị",
    "Иван",
    "יעל",
    "さくら",
    "प्रिया",
    "d’Arcy 🇮🇪",
    "X",
    "Ωμέγα & Co.",
)
LANGUAGES = ("en", *OTHERS)
ZONES = (-720, -210, 0, 60, 345, 840)
DAY_MS = 86_400_000


def visit(batch, number, fragment=""):
    """With seeds, a time, a zone and an address that the build has not rehearsed."""
    browser = Browser(*({"seed": seed_from(f"{batch}/{number}/{n}")} for n in range(30)))
    browser.now_ms += (365 * batch + 9 * number) * DAY_MS + number * 3_600_000
    browser.minutes_east = ZONES[number % len(ZONES)]
    browser.language = LANGUAGES[number % len(LANGUAGES)]
    browser.address, browser.reduced_motion = f"https://pub{number}.example/dice/", number % 2 == 1
    return browser.open(fragment)


def own_games(batch, games):
    """Gives the id of each."""
    for number in range(games // GAMES_A_VISIT):
        tab = visit(batch, number)
        for game in range(GAMES_A_VISIT):
            yield tab.pick_language(LANGUAGES[game % len(LANGUAGES)]).play().screen.game_id
            tab.click("new-game")
            # From the bot to a friend here, or back.
            if game % 3 == 0:
                tab.click("friend")
        tab.click("history").escape().click("fair")


def matches(batch):
    for number in (2 * batch, 2 * batch + 1):
        sender = visit(batch, -1 - number).click("invite")
        sender.give_names(NAMES[number], NAMES[number - 1]).escape()
        for tab in (sender, visit(batch, number, sender.fragment).answer(1)):
            yield tab.play().click("new-game").play().screen.game_id
            tab.click("history").escape().click("link")


@pytest.mark.parametrize(
    ("batch", "games"),
    [(0, 20), *(pytest.param(batch, 200, marks=pytest.mark.slow_proof) for batch in range(5))],
)
def test_unseen_games_and_some_matches_need_only_the_core(tools, tmp_path, batch, games):
    learn_every_language()
    with recording() as visits:
        played = {*own_games(batch, games), *matches(batch)}
    language.speak("en")
    assert len(played) > games
    assert_same_effects(visits.values(), "core", tools, tmp_path)


def test_no_way_of_writing_a_time_or_a_link_needs_more_than_the_core(tools, tmp_path):
    """Python reads each form of a time with other code, which the rehearsal must have run."""
    random = Random(1)
    days = (
        "2027-W01-1",
        "2026W533",
        "2021-W53-1",
        "2024-02-29",
        "20230229",
        "2027-001",
        "0000W011",
    )
    times = ("00:00", "07", "235959,9", "12:30:61", "08:15:00.123456789", "\u0660\u0667:00")
    zones = ("Z", "z", "", "-0330", "+14", "+00:00:01.5", "+24:00", "\u221205:00")
    games = [
        record_of(seed=seed_from(str(parts)), rolled=2, started="".join(parts))
        for parts in product(days, "T_ß日😀", times, zones)
    ]
    links = [
        f"#{kind}=123455&pupil=7&pupils=9&games=1&absent=2-3&hidden=1"
        for kind in ("class", "board", "odds")
    ]
    with recording() as visits:
        tab = Browser().open().click("history")
        said = imported(tab, backup_of(games))
        for link in links * 30:
            at = random.randrange(len(link) + 1)
            tab.go_to(link[:at] + random.choice([*MARKS, *CLINGING, "%25", "+"]) + link[at:])
    assert re.match(r"(?s)Added [1-9].*[1-9]\d* games? in the backup could not be read", said)
    assert_same_effects(visits.values(), "core", tools, tmp_path)


@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.slow_proof)])
def test_no_letter_in_a_name_or_a_link_needs_more_than_the_core(tools, tmp_path, every):
    letters = "".join(
        chr(code) for code in range(0x20000) if unicodedata.category(chr(code))[0] != "C"
    )
    names = [letters[at : at + 60] for at in range(0, len(letters), 60 * every)]
    with recording() as visits:
        tab = Browser().open().click("friend")
        for name in [*names, "ΝΙΚΟΣ", "ΟΔΥΣΣΕΑΣ"]:
            tab.click("names").give_names(name, name[::-1])
            tab.go_to(f"#class=123455&pupil=x{quote(name)}")
    [visit] = visits.values()
    # The two Pythons know different versions of Unicode, so only a trap counts here.
    assert len(effects_of([visit], "core", tools, tmp_path)[0]) == len(visit.questions)


def test_a_table_stays_in_a_core_that_could_read_it(tools):
    script = Path(__file__).with_name("kept_tables.js")
    kept = json.loads(subprocess.check_output([tools.node, script], cwd=ROOT))
    spans, of_names, always = kept.pop("spans"), kept.pop("ofNames"), set(kept.pop("no code"))
    assert sum(end - start for start, end in spans) > 1_000_000
    assert all(one[1] <= other[0] for one, other in pairwise(sorted(spans)))
    assert kept.pop("all code") == [*range(len(spans))]
    assert {case: set(places) - always for case, places in kept.items()} == {
        "an index named": {0},
        "an index pointed at": {0},
        "a load inside": {of_names},
        "a sum inside": {of_names},
        "a product": set(),
    }


def test_the_tables_and_the_compiler_are_in_the_rest_alone():
    core, rest = (
        lzma.decompress(next(BUILT.glob(f"assets/*.{part}.xz.bin")).read_bytes())
        for part in ("wasm", "rest")
    )
    # The first row of GBK, as Python's codec and musl's `iconv` both have it.
    row = "丂丄丅丆丏丒丗丟丠両丣並".encode("utf-16-le")
    assert (core.count(row), rest.count(row)) == (0, 2)
    complaint = b"unindent does not match any outer indentation level"
    assert (core.count(complaint), rest.count(complaint)) == (0, 1)


def with_own_pyodide(project):
    """Every other package is still shared."""
    packages = project / "node_modules"
    packages.unlink()
    shutil.copytree(ROOT / "node_modules/pyodide", packages / "pyodide")
    for package in (ROOT / "node_modules").iterdir():
        if package.name != "pyodide":
            (packages / package.name).symlink_to(package)
    return packages / "pyodide"


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("pyodide.asm.mjs", lambda old: old.replace(b"assignWasmExports", b"assign"), "no longer"),
        ("pyodide.asm.mjs", lambda old: old.replace(b"getPyEMTramp", b"getTramp"), "getPyEMTramp"),
        ("pyodide.asm.wasm", lambda old: old.replace(b"random_get", b"random_new"), "random_new"),
    ],
    ids=["exports", "trampoline", "imports"],
)
def test_a_pyodide_that_has_changed_fails_the_build(tools, project, capfd, file, change, message):
    changed = with_own_pyodide(project) / file
    changed.write_bytes(change(changed.read_bytes()))
    with pytest.raises(StepError, match="The build failed"):
        builder.write_site(tools, project / "site", project=project, parts=project / "empty")
    assert message in capfd.readouterr().err
