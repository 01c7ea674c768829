"""Ana, who invites, and Ben, who is invited, each in a browser of their own."""

from tests.app.support import imported
from tests.games import WIN
from tests.matches import MATCH
from tools.pretend.browser import Browser
from tools.pretend.stores import ADDRESS

NO_GAMES = "&seen=0&played=0&from=0"
LINK = f"#match={MATCH}&a=Ana&b=Ben{NO_GAMES}"


def inviting(seed=MATCH):
    return Browser(WIN, {"seed": seed}).open().click("invite")


def link_in(tab):
    [link] = {each.attributes["data-link"] for each in tab.screen.all("[data-link]")}
    return link.removeprefix(ADDRESS)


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
    link = link_in(tab)
    tab.click("link")
    return link


def their_games(tab):
    return int(tab.screen.attribute("[data-their-games]", "data-their-games"))


def choices(tab):
    return tab.screen.texts('[data-action="side"]')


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


def standing_in(tab):
    """The friend's name and the score, of the first match in the history."""
    return tab.screen.text('[data-action="rival"] > span:first-child')


def wins_and_losses(tab):
    return [int(figure) for figure in tab.screen.texts(".figures dd")[:2]]
