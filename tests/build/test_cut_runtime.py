"""The runtime that the site ships has only the modules that the build saw imported.

Each visit here is played on CPython. Every call that it makes must get the same effects from the
shipped runtime, so a missing module fails a test. The core alone must give them too.
"""

import json

import pytest

from chicago.formats.backup import MAX_GAMES
from tests.app.support import backup_of, browser_with, history_with, imported, many_games
from tests.app.test_lost_workers import export, import_two_files, long_match, throws
from tests.build.shipped import assert_same_effects
from tests.games import GAMES, LOSS, WIN
from tests.languages import OTHERS, learn_every_language
from tests.matches import match_record
from tests.rules import test_backup, test_fuzz, test_link, test_record
from tests.rules.support import AWKWARD_NAMES, record_of
from tools.pretend.browser import Browser
from tools.pretend.recording import recording


def every_roll_of_the_sample_games():
    for game in GAMES:
        Browser(game).open().click("odds").escape().play().click("fair").escape().click("new-game")


def every_control():
    tab = browser_with("damaged", WIN).open().click("dismiss").click("roll")
    tab.click("new-game").click("confirm").play().send("Copied", source="share").send(
        "CopyRefused", text="é"
    )
    imported(tab.wait_for_timers().escape().click("history"), backup_of(many_games(13)))
    for action in ("older", "export", "export-csv", "export-set-aside", "replay", "history"):
        tab.click(action)
    tab.click("clear").click("confirm").send("CallLost", detail="é").send("UpdateTookOver").settle()


def in_other_languages():
    learn_every_language()
    tab = Browser(WIN).open()
    for tag in OTHERS:
        tab.pick_language(tag).click("roll").click("history").escape()
    tab.play().click("odds").click("throw").click("export-chart").pick_language("en")


def bad_records():
    faults = [(key, value) for key, value, _, _ in test_record.FAULTS]
    faults += [("started", time) for time in ("2026-12-26T01:45:00.5+05:30", "2026-13-01T00:00Z")]
    broken = [
        "",
        "{",
        '{"a": "\\u00',
        '{"a" 1}',
        '{"version": NaN}',
        '{"version": 1e999}',
        "9" * 5000,
    ]
    for save in [*broken, *(record_of(**{key: value}) for key, value in faults)]:
        browser_with(save).open()


def awkward_names():
    for name in [*AWKWARD_NAMES, "\0", "\ud800"]:
        tab = Browser(LOSS).open().click("friend").click("names").give_names(name, name)
        if tab.screen.alerts:
            tab.escape()
        tab.play().click("history").click("export").click("export-csv")


def matches():
    for name in ["", *AWKWARD_NAMES]:
        sender = Browser().open().click("invite").give_names(name, name)
        link = sender.screen.attribute("#invitation", "data-link")
        friend = Browser().open(link[link.index("#") :]).answer(1).click("roll")
    friend.play().click("new-game").click("fair").escape().click("leave").click("history")
    friend.click("export").click("export-csv").click("rival").click("history").click("replay")
    friend.wait_for_timers().click("pause").go_to("#match=cut")
    match = link[link.index("#") : link.index("&seen")]
    friend.go_to(f"{match}&played=2&from=0").click("link").go_to(f"{match}&played=1&from=1")
    friend.go_to(f"{match}&seen={'9' * 400}&played=1&from=1").go_to(f"{match}&played=4&from=1")
    friend.answer(1).click("names").answer(0)
    imported(sender.escape().click("history"), friend.downloads[0][1].encode())
    sender.answer(1).click("rename").answer(0).click("remove").click("confirm")
    imported(sender, backup_of([match_record(250)]))


def a_new_worker_in_mid_task():
    """To Python, an answer that the page has dropped is the same as a new worker."""
    for job in (export, import_two_files, throws, long_match):
        tab = job()
        tab.step()
        call = tab.call
        tab.call = lambda question, call=call: call(question) and call(question)
        for _ in range(3):
            tab.step() or tab.answer_request()
        tab.call = call
        tab.settle()


def links():
    whole = test_fuzz.LINK.strip()
    added = [whole + more for more in test_link.ADDED]
    mangled = [f"{whole}&a={name}" for name in ("%FF", "\ud800", "é%C3%A9", "x" * 10_000)]
    tab = Browser().open()
    for link in [*added, *mangled, *(whole[:end] for end in range(len(whole)))]:
        tab.go_to(link)


def import_each(files):
    tab = Browser().open().click("history")
    for file in files:
        imported(tab, file)
    imported(tab, b"", size=10**9)


def backups_in_every_encoding():
    whole = list(test_backup.RESAVED.values())
    cut = [data[:-1] for data in whole]
    import_each(whole + cut + [data[:8] + b"\xdc" * 4 + data[8:] for data in whole])


def other_files():
    others = [data for data, _ in test_backup.OTHER_FILES]
    others += [b"", test_backup.file_with(version=2), test_backup.TEXT.encode("cp1252", "replace")]
    import_each(others)


def deep_nesting():
    depths = (29, 30, 31, 32, 33, 1000, 100_000)
    nests = [a * n + "0" + b * n for a, b in (("[", "]"), ('{"a":', "}")) for n in depths]
    files = [f'{{"format": "chicago-dice", "version": 1, "games": [{nest}]}}' for nest in nests]
    import_each(file.encode() for file in files)
    for nest in nests:
        browser_with(nest).open()


def a_long_history():
    tab = history_with(*many_games(200)).escape()
    [entry, *_] = map(json.loads, tab.browser.archive.values())
    loaded = ({**entry, "record": record_of(seed=f"{n:032x}")} for n in range(10_000))
    tab.browser.put_in_archive(*loaded)
    tab.click("history").click("export")


def the_largest_backup():
    tab = Browser().open().click("history")
    imported(tab, test_backup.file_with(games=[0] * (MAX_GAMES + 1)))
    tab.choose_file(backup_of([record_of(seed=f"{n:032x}") for n in range(MAX_GAMES)]))
    tab.run_until(lambda: tab.browser.archive)


# The visits of a group share one start of the runtime.
GROUPS = {
    "play": [
        every_roll_of_the_sample_games,
        in_other_languages,
        awkward_names,
        matches,
        every_control,
        a_new_worker_in_mid_task,
    ],
    "bad input": [bad_records, links, backups_in_every_encoding, other_files, deep_nesting],
    "limits": [a_long_history, the_largest_backup],
}


def recorded(play):
    with recording() as visits:
        play()
    assert sum(len(visit.questions) for visit in visits.values()) > 5, play.__name__
    return visits.values()


@pytest.mark.parametrize(
    "group", ["play", "bad input", pytest.param("limits", marks=pytest.mark.slow_proof)]
)
def test_the_shipped_runtime_answers_as_cpython_does(group, tools, tmp_path, request):
    visits = [visit for play in GROUPS[group] for visit in recorded(play)]
    for part in ("core", "whole") if request.config.getoption("--all") else ("core",):
        assert_same_effects(visits, part, tools, tmp_path)
