"""The pretend browser and its tabs, as a player uses them: `Browser().open().click("roll")`."""

from typing import Self

from tools.pretend.loop import Loop
from tools.pretend.stores import Json, Stores


class Browser(Stores):
    def __init__(self, *games: Json) -> None:
        super().__init__(*games)
        self.tabs: list[Tab] = []

    def open(self, fragment: str = "", *, settled: bool = True) -> "Tab":
        tab = Tab(self, fragment).send("Navigated")
        self.tabs.append(tab)
        return tab.settle() if settled else tab


class Tab(Loop):
    def __init__(self, browser: Browser, fragment: str) -> None:
        super().__init__(browser, fragment, self._tell_other_tabs)
        self.browser = browser
        # A tab that the browser has frozen does not.
        self.hears_other_tabs = True

    def click(self, action: str, value: object = None) -> Self:
        return self.press(action, value).settle()

    def press(self, action: str, value: object = None, **fields: object) -> Self:
        """Clicks a control that is on the screen, and goes no further."""
        control = self.screen.control(action, value)
        if action in ("roll", "next") and self.is_rolling:
            return self
        if seat := control.get("data-throws"):
            return self.send("Thrown", seat=int(seat))
        value = control.get("value") or ""
        fields["outside_dialog"] = not self.screen.all(f'#dialogs [data-action="{action}"]')
        return self.send(
            "Clicked", action=action, value=value, in_mid_roll=self.is_rolling, **fields
        )

    def play(self, rolls: int = 1000) -> Self:
        """Until the card has so many rolls, or the game is over."""
        for _ in range(rolls):
            if self.screen.phase == "over" or len(self.screen.card) >= rolls:
                break
            self.click("roll")
        return self

    def answer(self, side: int) -> Self:
        return self.click("side", str(side))

    def escape(self) -> Self:
        return self.send("DialogClosed", name=self.screen.dialogs[-1].id).settle()

    def give_names(self, *names: str) -> Self:
        return self.submit(**{f"seat-{seat}": name for seat, name in enumerate(names)})

    def submit(self, **fields: str) -> Self:
        """The topmost form that has the first of these fields, or else the topmost of all."""
        forms = self.screen.all(f'form:has([name="{next(iter(fields))}"])') or self.screen.all(
            "form"
        )
        action = forms[-1].attributes["name"]
        return self.send("Submitted", action=action, fields=fields).settle()

    def choose_file(
        self, content: bytes | None, size: int | None = None, *, name: str = "games.json"
    ) -> Self:
        return self.choose_files((name, content, len(content or b"") if size is None else size))

    def choose_files(self, *files: tuple[str, bytes | None, int]) -> Self:
        """To import. Each is a name, a content (None if it cannot be read) and a size."""
        names, contents, sizes = zip(*files, strict=True)
        keys = [f"chosen-{len(self.files) + number}" for number in range(len(files))]
        self.files.update(zip(keys, contents, strict=True))
        return self.send("FilesChosen", action="import", keys=keys, names=names, sizes=sizes)

    def go_to(self, fragment: str) -> Self:
        self.fragment = fragment
        return self.send("Navigated").settle()

    def pick_language(self, tag: str) -> Self:
        self.language = self.browser.language = tag
        return self.send("LanguageChanged").settle()

    def close(self) -> None:
        self.browser.tabs.remove(self)

    def reload(self, *, settled: bool = True) -> "Tab":
        self.close()
        return self.browser.open(self.fragment, settled=settled)

    @property
    def is_rolling(self) -> bool:
        return self.screen.phase == "rolling" or any(e["type"] == "Thrown" for e in self.queue)

    def _tell_other_tabs(self) -> None:
        for tab in self.browser.tabs:
            if tab is not self and tab.hears_other_tabs:
                tab.send("OtherTabWrote", hidden=True, focused=False)
