"""Ana, who invites, and Ben, who is invited, each in a browser of their own."""

from tests.app.support import imported
from tests.games import WIN
from tests.matches import MATCH
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

LINK = f"#match={MATCH}&a=Ana&b=Ben&end=1"


def inviting(seed=MATCH):
    return Browser(WIN, {"seed": seed}).open().click("invite")


def link_in(tab):
    return tab.screen.attribute("[data-link]", "data-link").removeprefix(ADDRESS)


def ana(seed=MATCH):
    return inviting(seed).give_names("Ana", "Ben").escape()


def ben(link=LINK):
    return Browser(WIN).open(link).answer(1)


def play_games(tab, count):
    for _ in range(count):
        tab.play().click("new-game")
    return tab


def title(tab):
    return tab.screen.texts("#bar h1 > *")


def reply_of(tab):
    link = link_in(tab.click("link"))
    tab.escape()
    return link


def backup_from(tab):
    text = tab.click("history").click("export").downloads[-1][1]
    tab.escape()
    return text.encode()


def restored_from(backup):
    """A new browser's tab, with its history open."""
    tab = Browser().open().click("history")
    imported(tab, backup)
    return tab


def listed(tab):
    return tab.screen.texts('[data-action="rival"]')


def wins_and_losses(tab):
    return [int(figure) for figure in tab.screen.texts(".figures dd")[:2]]
