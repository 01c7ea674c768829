"""A browser, its tabs and the host, and each thing that can go wrong with them."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext

from tools.browser import player
from tools.browser.closing import close_tab
from tools.browser.host import Host
from tools.faults.neighbour import Neighbour
from tools.faults.tab import Tab, Table

_SEEDS_PER_TAB = 40
_INVITATIONS = 2

# Polled until an invitation's link is showing. Each time, it clicks the next control on the way.
# It leaves a new ending's buttons alone, as each tap on one keeps them disabled for longer.
_INVITE = """() => {
  const control = action => document.querySelector(`[data-action="${action}"]`);
  if (document.querySelector("#invitation")) return true;
  if (!["waiting", "over"].includes(readTable().phase)) return false;
  const next = ["confirm", "leave", "invite"].map(control).find(Boolean);
  if (!next.ariaDisabled) next.click();
}"""

# Polled until the tab has played a game to its end, has left it, and warns that it cannot save.
_FINISH_A_GAME = """() => {
  const { game, phase, warns } = readTable();
  const press = action => document.querySelector(`[data-action="${action}"]`)?.click();
  const now = (window.finishing ??= {});
  if (now.left && now.left === now.played) {
    return game !== now.left && phase === "waiting" && warns && delete window.finishing;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (phase === "waiting") now.played = game;
  if (phase !== "over") return press("roll");
  // Each further click on an ending would use up one of the tab's seeds.
  if (now.left !== game) press("new-game");
  now.left = game;
}"""


class World:
    """Its use of `random` never depends on timing, so that a seed repeats the same faults."""

    def __init__(
        self, browser: BrowserContext, host: Host, versions: list[Path], random: Random
    ) -> None:
        self.tabs: list[Tab] = []
        # The tabs add to these three as the run goes, and the referee reads them.
        self.seeds: list[str] = []
        self.sightings: list[Table] = []
        self.errors: list[str] = []
        # The seeds of the matches that friends have sent.
        self.invitations = [random.randbytes(16).hex() for _ in range(_INVITATIONS)]
        self._browser, self._host, self._versions, self._random = browser, host, versions, random
        self._lasting: set[str] = set()
        # Whether a tab may rightly say that it cannot save.
        self._may_warn = False
        self._neighbour = Neighbour(browser.new_page(), host)
        player.wait_for_offline(self._open_tab().page)
        self._neighbour.make_room()

    def pause(self, ms: float) -> None:
        self._neighbour.page.wait_for_timeout(ms)

    def some_tab(self) -> Tab:
        return self._random.choice(self.tabs)

    def recover(self) -> None:
        """Brings the server back, and makes room in the stores."""
        if "server" in self._lasting:
            self._host.start()
        if self._lasting - {"server"}:
            self._neighbour.make_room()
        self._lasting.clear()

    def taps(self) -> None:
        for tab, ms in [(self.some_tab(), self._random.uniform(0, 150)) for _ in range(8)]:
            tab.tap()
            self.pause(ms)

    def new_game(self) -> None:
        tab = self.some_tab()
        tab.click("new-game")
        self.pause(100)
        tab.click("confirm")

    def sent_invitation(self) -> None:
        tab = self.some_tab()
        tab.page.wait_for_function(_INVITE, polling=100)
        tab.close_dialogs()

    def opened_invitation(self) -> None:
        self.some_tab().go_to(f"#match={self._random.choice(self.invitations)}&a=Ana")

    def left_match(self) -> None:
        self.some_tab().click("leave")

    def reload(self) -> None:
        self.some_tab().page.reload(wait_until="commit")

    def closed_tab(self) -> None:
        tab = self.some_tab()
        fragment = urlsplit(tab.page.url).fragment
        self._close(tab)
        if not self.tabs:
            self._open_tab(fragment)

    def second_tab(self) -> None:
        if len(self.tabs) > 1:
            self._close(self.some_tab())
        self._open_tab(urlsplit(self.tabs[0].page.url).fragment)

    def killed_worker(self) -> None:
        # Like a kill by the system, `terminate` sends the page no event.
        self.some_tab().page.wait_for_function("() => window.python && !python.terminate()")

    def stopped_server(self) -> None:
        self._host.stop()
        self._lasting.add("server")

    def full_local_storage(self) -> None:
        if "local" not in self._lasting:
            self._neighbour.fill_local_storage()
        self._lasting.add("local")

    def full_quota(self) -> None:
        self._neighbour.use_up_quota()
        self._lasting.add("quota")

    def no_room_for_a_game(self) -> None:
        """A game is finished and left while only memory can hold it. Then room comes back."""
        tab = self.some_tab()
        self._may_warn = True
        self._neighbour.take_all_room()
        try:
            tab.page.wait_for_function(_FINISH_A_GAME, polling=50)
        finally:
            self._neighbour.make_room()
            self._lasting -= {"local", "quota"}
            for each in self.tabs:
                each.page.wait_for_function("() => window.readTable?.().warns === false")
            self._may_warn = False
        tab.page.reload(wait_until="commit")

    def published_update(self) -> None:
        others = [version for version in self._versions if version != self._host.folder]
        self._host.folder = self._random.choice(others)

    def _open_tab(self, fragment: str = "") -> Tab:
        page = self._browser.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        # Most tabs have the quicker dice, to fit more games into the run.
        page.emulate_media(reduced_motion="reduce" if self._random.random() < 0.8 else None)
        seeds = [self._random.randbytes(16).hex() for _ in range(_SEEDS_PER_TAB)]
        self.seeds += seeds
        player.supply_seeds(page, *seeds)
        self.tabs.append(tab := Tab(page, self._see))
        page.goto(f"{self._host.url}#{fragment}".removesuffix("#"), wait_until="commit")
        return tab

    def _see(self, table: Table) -> None:
        if table.warns and not self._may_warn:
            table.alert += " It cannot save."
        self.sightings.append(table)

    def _close(self, tab: Tab) -> None:
        self.tabs.remove(tab)
        close_tab(tab.page)


# Each fault, with its relative frequency.
FAULTS: dict[Callable[[World], None], int] = {
    World.taps: 18,
    World.reload: 16,
    World.closed_tab: 13,
    World.second_tab: 8,
    World.killed_worker: 6,
    World.stopped_server: 8,
    World.full_local_storage: 8,
    World.full_quota: 8,
    World.no_room_for_a_game: 2,
    World.published_update: 8,
    World.new_game: 7,
    World.sent_invitation: 3,
    World.opened_invitation: 4,
    World.left_match: 5,
}
