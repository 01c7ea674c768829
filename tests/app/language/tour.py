"""A game, a match and a class, with every dialog and many faults. Its names are Greek."""

from tests.app.match.support import link_in
from tests.app.support import backup_of, browser_with, imported, many_games
from tests.classes import CODE
from tests.games import LONG_TIEBREAK, LOSS, WIN
from tests.matches import MATCH
from tools.pretend.browser import Browser

NAMES = ("Ζωή", "Νίκος")
FILE = "αρχείο"


def tour(tag):
    """Gives the tabs that it has used."""
    tabs = []

    def opened(browser, fragment=""):
        browser.language = tag
        tabs.append(browser.open(fragment))
        return tabs[-1]

    _own_games(opened(browser_with("δ", WIN, LOSS, LONG_TIEBREAK)))
    _match(opened)
    _class(opened)
    _odds(opened(Browser(), "#odds"))
    _faults(opened)
    return tabs


def _own_games(tab):
    tab.click("names").give_names("Ω" * 65).escape().click("fair").escape()
    tab.click("roll").click("grid").escape()
    tab.play().wait_for_timers().send("Copied", source="share").send("CopyRefused", text="δ")
    tab.settle().escape().click("new-game").play().click("new-game").click("friend").play()
    tab.click("new-game").click("names").give_names(*NAMES).click("roll").click("new-game")
    tab.click("confirm").click("history").click("check").escape()
    tab.click("export").click("export-text").escape()
    imported(tab, backup_of([*many_games(13), 7]), name=FILE)
    imported(tab, "δ".encode(), name=FILE)
    tab.click("clear").escape().click("replay").click("pause").play()


def _match(opened):
    sender = opened(Browser(WIN, {"seed": MATCH})).click("invite")
    friend = opened(Browser(), link_in(sender)).answer(1).play()
    reply = link_in(friend.click("link").click("names").give_names(*NAMES))
    own_side = reply.replace("from=1", "from=0")
    opened(Browser(), reply).answer(0).go_to(own_side).escape().play().go_to(own_side)
    backup = friend.click("history").click("export").downloads[-1][1]
    sender.escape().click("roll").go_to(reply).click("names").escape().click("history")
    imported(sender, backup.encode(), name=FILE)
    sender.answer(0).click("remove").click("confirm")


def _class(opened):
    teacher = opened(Browser(), "#teach").click("handout").click("handout", "worksheet")
    teacher.click("handout", "answers").escape().submit(pupils="0", games="1")
    teacher.submit(pupils="4", games="2").click("vote").submit(**{"votes-2": "δ"})
    teacher.submit(**{"votes-2": "3"}).escape().click("show-results").click("show-results")
    teacher.click("show-results").click("exact-odds").click("change-class").click("absent")
    pupil = opened(Browser()).click("join").submit(code="12").submit(code=CODE)
    pupil.submit(pupil="100").submit(pupil="7", games="1").play().click("fair").escape()
    pupil.click("history").click("clear")
    opened(pupil.browser)


def _odds(tab):
    tab.click("predict").click("target").click("throw").click("predict").click("throw", "100")
    tab.click("simulate")


def _faults(opened):
    browser = Browser(WIN)
    browser.is_framed = True
    opened(browser, "#replay=12").play().go_to("#board=12").click("history")
    browser = Browser(WIN)
    browser.block_storage()
    tab = opened(browser).click("roll").click("history").click("export").escape()
    tab.send("CallLost", cause="missing", file=FILE, status=404).settle()
