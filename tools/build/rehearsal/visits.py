"""The visits of the rehearsal. A new feature needs a turn here."""

from tools.build.rehearsal import backups
from tools.pretend.browser import Browser, Tab

# Python holds text in one, two or four bytes a letter, and has code for each.
_NAMES = ("Ana", " Zoë  O'Neil ", "Zoe\u0308", "Łukasz <b>", "李明", "مريم", "🎲👩‍👩‍👧", "\0", "")
# Lowering a Σ has code of its own, and so have composing Hangul and ordering accents.
_INTRICATE_NAME = "İ ΣΟΣ' \u1112\u1161\u11ab e\u0301\u0323 \ufdfa"
_NAMES_IN_EVERY_LANGUAGE = ("Zoë", "李明", "🎲")
_LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Second & 100% more 🎲"
_TRACEBACK = """Traceback (most recent call last):
  File "bridge.py", line 1, in <module>
AttributeError: 'str' object has no attribute 'misspelt'"""
# Enough for the history to judge the player's luck.
_GAMES = 18


def rehearse(languages: list[str]) -> None:
    browser = Browser()
    browser.minutes_east = -300
    tab = _own_games(browser.open())
    _odds_page(tab)
    _faults(tab)
    for name in (*_NAMES, _INTRICATE_NAME, _LONG_NAME):
        _friends(tab, name)
    _match(tab)
    _class()
    _files(tab)
    _links(tab)
    for tag in languages:
        _language(tab.pick_language(tag))


def _look(tab: Tab, *actions: str) -> Tab:
    """Opens each dialog, and closes it."""
    for action in actions:
        tab.click(action).escape()
    return tab


def _link_in(tab: Tab) -> str:
    return "#" + f"{tab.screen.all('[data-link]')[0].attributes['data-link']}".partition("#")[2]


def _own_games(tab: Tab) -> Tab:
    browser = tab.browser
    for game in range(_GAMES):
        browser.now_ms += 61_234
        browser.reduced_motion, browser.is_framed = game % 3 == 1, game == 0
        tab = tab.click("roll").reload()
        tab.is_hidden = game % 3 == 2
        tab.play().click("next").wait_for_timers().click("next")
    tab.is_hidden = False
    _look(tab.click("roll"), "history", "grid", "fair").click("new-game").click("confirm")
    return tab.click("friend").play().click("new-game").play().click("new-game")


def _odds_page(tab: Tab) -> None:
    tab.click("odds").click("target").click("throw", 10_000).click("simulate")
    for chart in ("ways", "throws", "totals", "ties"):
        tab.click("export-chart", chart)
    tab.press("throw", 10_000).press("throw").click("stop").click("reset").press(
        "simulate"
    ).escape()


def _faults(tab: Tab) -> None:
    tab.send("Copied", source="share").send("CopyRefused", text="é").wait_for_timers().escape()
    tab.send("Returned").send("OtherTabWrote", hidden=True, focused=False).wait_for_timers()
    tab.send("CallLost", cause="refused", file="rest", status=503).click("roll")
    for detail in (_TRACEBACK, f"{_TRACEBACK} é"):
        tab.send("CallLost", cause="crashed", detail=detail).settle()
    tab.crashes_on = "ReadArchive"
    tab.click("history").click("dismiss")

    # An answer is dropped in the middle of a task, so the worker starts from the state's text.
    call = tab.click("history").press("export").run_until(lambda: tab.requests).call
    tab.call = lambda question: call(question) and call(question)
    tab.answer_request()
    tab.run_until(lambda: not tab.queue).call = call
    tab.settle().escape().click("new-game").click("confirm")

    blocked = Browser()
    blocked.block_storage()
    stuck = blocked.open().play().click("history").click("export").click("clear").click("confirm")
    stuck.choose_file(stuck.downloads[0][1].encode()).choose_file(None, 1).settle()
    stuck.escape().click("new-game").play().click("new-game").wait_for_timers()
    blocked.refuses, blocked.archive_works = lambda key: False, True
    stuck.wait_for_timers().click("roll")


def _friends(tab: Tab, name: str) -> None:
    for names in ((name, "Raj"), (name, name)):
        tab.click("names").give_names(*names).click("roll").click("roll")
        tab.click("new-game").click("confirm")
    _look(tab.play(), "fair").click("new-game")
    invitation = _link_in(tab.click("invite").give_names(name, name))
    _look(tab.escape().go_to(invitation).click("roll"), "fair").click("leave")
    Browser().open(f"{invitation}.").answer(1).click("roll")


def _match(sender: Tab) -> None:
    """The sender finishes a game and sends the link, and then changes sides."""
    sender.click("invite").give_names("Ana", "x" * 65).give_names("Ana", _LONG_NAME).escape()
    reply = _link_in(sender.play().wait_for_timers().click("next").click("link"))
    _look(Browser().open(reply).answer(1).click("roll").reload(), "history")
    Browser().open(reply).answer(0).go_to(reply.replace("played=1", "played=3")).answer(0)
    _look(sender.click("roll"), "history").click("names").answer(1)
    _look(sender, "history").click("leave").go_to(reply.replace("played=1", f"played={10**30}"))


def _class() -> None:
    Browser().open("#odds").click("predict").click("throw")
    teacher = Browser().open("#teach").click("handout").click("handout", "answers").escape()
    link = _link_in(teacher.submit(pupils="100", games="").submit(pupils="35", games="3"))
    teacher.click("vote").submit(**{"votes-2": "x"}).submit(**{"votes-2": "0", "votes-7": "3"})
    teacher.escape().click("show-results").click("change-class").click("absent")
    teacher.submit(pupils="2", games="2").click("show-results").click("exact-odds")
    teacher.click("export-board").reload().escape().click("teach").submit(board="123455")
    pupil = Browser().open().click("join").submit(code="12O").submit(code="١٢٣。٤٥٦").go_to(link)
    pupil = pupil.submit(pupil="7。").play().click("new-game").click("restart").reload()
    pupil.browser.open().click("last-class")
    backup = pupil.click("history").click("export").downloads[0][1]
    pupil.click("clear").click("clear-all").choose_file(backup.encode()).settle()


def _files(old: Tab) -> None:
    old.click("roll").click("history").click("export").click("export-text").escape()
    (_, backup), (_, rolls) = old.click("export-csv").escape().downloads[-2:]
    files = [
        (f"{'Zoë' if number % 2 else '李明'} {number}.json", content, len(content))
        for number, content in enumerate(backups.sound_and_not(backup, rolls))
    ]
    fresh = Browser().open().click("history").choose_files(*files, ("film", b"", 10**10)).settle()
    while fresh.screen.all(".doubt"):
        fresh.answer(0)
    _look(fresh.click("older"), "check").click("pair").click("rename").give_names("Ana", "Ben")
    fresh.click("remove").click("confirm").click("rival").click("history").click("replay").play()
    fresh.click("history").choose_files(*files[:2]).run_until(lambda: fresh.requests).escape()
    fresh.click("history").click("clear").click("confirm")
    fresh.click("clear").click("clear-all").click("export")

    # As version 1 and 3 left them, with a save that has been damaged since.
    fresh.browser.stored = {"game": "damaged", "names": '["Ana","Ben"]', "importing:9": "a.json"}
    fresh.browser.open().click("history").click("export-set-aside")
    old.click("new-game").click("confirm")


def _links(tab: Tab) -> None:
    shared = tab.play().screen.control("share")["data-shares"]
    replay = "#" + f"{shared}".rpartition("#")[2]
    tab.click("join").submit(code=f"Zoë 🎲 https://example.org/{replay}").click("new-game")
    _look(tab.go_to(replay).wait_for_timers().click("pause").play(), "history")
    mangled = f"{replay}&a=Zoë%20%F0%9F%8E%B2&b=%FF\ud800&friend=1"
    for end in reversed(range(len(mangled) + 1)):
        tab.go_to(mangled[:end])
    board = "#board=١٢٣%20455&pupils=30&games=1&absent=4-12。&round=3&hidden=1好"
    for fragment in (
        board,
        board.replace("4-12", "4-x"),
        "#odds%26hidden%3D1",
        "#odds?hidden=1",
        "#odds",
    ):
        tab.go_to(fragment)
    tab.go_to(f"{replay}&a=In%25C3%25A9s+%25%320https://example.org/#replay=")
    tab.go_to("#board=12").click("new-game")


def _language(tab: Tab) -> None:
    for _opponent in ("bot", "friend"):
        _look(tab.play(), "history", "fair").click("friend")
    for name in _NAMES_IN_EVERY_LANGUAGE:
        tab.click("invite").give_names(name, name).escape().click("roll").click("leave")
    tab.click("history").click("export-csv").choose_file(b"{").settle().escape()
    tab.click("odds").click("throw").click("export-chart").go_to("#teach").click("handout")
    tab.go_to("#match=cut")
