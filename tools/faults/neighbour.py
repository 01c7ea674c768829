"""Another site on the game's origin, which uses up the storage that the two share."""

from urllib.parse import urljoin

from playwright.sync_api import Page

from tools.browser.host import Host

_PATH = "/neighbour.html"
_ROOM = 3_000_000

_FILL_LOCAL = """() => {
  for (let size = 1 << 22, key = 0; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(key++, "x".repeat(size));
    } catch {}
  }
}"""
_TAKE_SPARE_ROOM = """() => {
  for (const key of ["reserve", "preview"]) localStorage.removeItem(`chicago-dice:${key}`);
}"""
_EMPTY_LOCAL = """() => {
  for (const key of Object.keys(localStorage)) if (/^\\d+$/.test(key)) localStorage.removeItem(key);
}"""
_WRITE = """bytes => new Promise(resolve => {
  const opening = indexedDB.open("neighbour");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onerror = () => resolve(opening.error.name);
  opening.onsuccess = () => {
    const writing = opening.result.transaction("files", "readwrite");
    writing.objectStore("files").put(new Blob([new Uint8Array(bytes)]), "file");
    writing.oncomplete = writing.onabort = () => resolve(writing.error?.name ?? "written");
    opening.result.close();
  };
})"""


class Neighbour:
    def __init__(self, page: Page, host: Host) -> None:
        host.neighbours[_PATH] = "<!doctype html><title>Neighbour</title>"
        page.goto(urljoin(host.url, _PATH))
        self.page = page
        self._origin = urljoin(host.url, "/")
        self._devtools = page.context.new_cdp_session(page)

    def fill_local_storage(self) -> None:
        self.page.evaluate(_FILL_LOCAL)

    def take_all_room(self) -> None:
        """As in the end happens to full stores, once the game has used up its own reserve."""
        self.page.evaluate(f"({_TAKE_SPARE_ROOM})(), ({_FILL_LOCAL})()")
        self.use_up_quota()

    def use_up_quota(self) -> None:
        """After this, IndexedDB and the Cache API refuse every write."""
        self._set_quota(1)
        # IndexedDB remembers how much room it had, and checks the quota again only for a larger
        # write.
        for size in (2 * _ROOM, 100):
            if (outcome := self.page.evaluate(_WRITE, size)) != "QuotaExceededError":
                raise RuntimeError(f"With no quota left, a write of {size} bytes gave: {outcome}")

    def make_room(self) -> None:
        self.page.evaluate(_EMPTY_LOCAL)
        used = self._devtools.send("Storage.getUsageAndQuota", {"origin": self._origin})["usage"]
        self._set_quota(used + _ROOM)

    def _set_quota(self, size: int) -> None:
        quota = {"origin": self._origin, "quotaSize": size}
        self._devtools.send("Storage.overrideQuotaForOrigin", quota)
