"""Tabs that are already at some point of a game, or in the history."""

import json
from datetime import datetime, timedelta

from chicago.errors import InputError
from chicago.formats.record import read_record
from chicago.formats.summary import summary_of
from tests.rules.support import record_of
from tools.pretend.browser import Browser

BAD_LINK = "This link is incomplete or damaged. Ask for it to be sent again."
HOW_TO_PLAY = "Roll two dice that add up to 2.\nIf you do, it’s a hit: 2 points."
NEW_YEAR = datetime(2026, 1, 1)


def browser_with(save, *games):
    browser = Browser(*games)
    browser.stored["game"] = save if isinstance(save, str) else json.dumps(save)
    return browser


def tab_at(game, rolled=None, *then, **changes):
    """With this game saved after so many rolls, or finished, and these games to follow."""
    rolled = len(game["rolls"]) if rolled is None else rolled
    return browser_with(record_of(game, rolled=rolled, **changes), *then).open()


def backup_of(records):
    return json.dumps({"format": "chicago-dice", "version": 1, "games": records}).encode()


def stored(*records):
    """A browser whose archive holds these, sound or not."""
    browser = Browser()
    for record in records:
        try:
            summary = summary_of(read_record(record))
        except InputError:
            summary = None
        browser.put_in_archive({"record": record, "summary": summary})
    return browser


def history_with(*records):
    tab = Browser().open().click("history")
    imported(tab, backup_of(records))
    return tab


def imported(tab, content, **options):
    """What the open history says of a file."""
    screen = tab.choose_file(content, **options).settle().screen
    return " ".join(screen.texts(".outcome p")).strip()


def exported(tab):
    return backup_in(tab)["games"]


def backup_in(tab):
    """What the open history exports. With nothing to export there is no file."""
    tab.downloads.clear()
    if tab.click("export").downloads:
        return json.loads(tab.downloads[-1][1])
    assert tab.screen.text(".outcome [role=status]") == "There are no past games to export."
    return {"games": []}


def many_games(count):
    """Each a minute after the last. Any seed's game has at least 22 rolls."""
    return [
        record_of(seed=f"{n:032x}", started=f"{NEW_YEAR + timedelta(minutes=n):%FT%TZ}")
        for n in range(count)
    ]
