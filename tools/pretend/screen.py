"""What Python has drawn, read as a player or a check would read the page."""

from functools import cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

from chicago_app.page.index import fill
from tools import ROOT
from tools.pretend.stores import Json


@cache
def first_page() -> str:
    return fill((ROOT / "index.html").read_text(encoding="utf-8"))


@cache
def _first_screen() -> str:
    page = LexborHTMLParser(first_page())
    page.strip_tags(["noscript"])
    return "".join(page.css(part)[0].html or "" for part in ("#who", "#table", "#dialogs"))


class Screen:
    def __init__(self) -> None:
        self._page = LexborHTMLParser(_first_screen())

    def draw(self, effect: Json) -> None:
        [new] = LexborHTMLParser(effect["html"]).css("body > *")
        [old] = self.all(f"#{new.id}")
        if effect.get("with_children", True):
            # The real page never redraws these two.
            for name in ("#problems", "#wait"):
                for kept, drawn in zip(old.css(name), new.css(name), strict=True):
                    drawn.replace_with(kept)
            old.replace_with(new)
            return
        for name in old.attributes:
            del old.attrs[name]
        for name, value in new.attributes.items():
            old.attrs[name] = value or ""

    @property
    def html(self) -> str:
        return self.all("body")[0].inner_html or ""

    def all(self, selector: str) -> list[LexborNode]:
        return self._page.css(selector)

    def texts(self, selector: str) -> list[str]:
        return [" ".join(node.text().split()) for node in self.all(selector)]

    def text(self, selector: str) -> str:
        [text] = self.texts(selector)
        return text

    def attribute(self, selector: str, name: str) -> str | None:
        [node] = self.all(selector)
        return node.attributes.get(name)

    def control(self, action: str, value: object = None) -> dict[str, str | None]:
        """The attributes of the first such control, in a dialog if one has it."""
        selector = f'[data-action="{action}"]' + (f'[value="{value}"]' if value else "")
        controls = self.all(f"#dialogs {selector}") or self.all(selector)
        assert controls, f"The screen has no {selector}."
        return controls[0].attributes

    @property
    def dialogs(self) -> list[LexborNode]:
        """Python's own. A menu is not opened here: its items are clicked where they lie."""
        return self.all("#dialogs dialog")

    @property
    def phase(self) -> str | None:
        return self.attribute("#table", "data-phase")

    @property
    def winner(self) -> int | None:
        winner = self.attribute("#table", "data-winner")
        return int(winner) if winner else None

    @property
    def card(self) -> list[list[int]]:
        cells = (cell.attributes for cell in self.all("[data-roll]"))
        dice = {cell["data-roll"]: f"{cell['data-dice']}" for cell in cells}
        return [[int(die) for die in dice[str(roll)].split(",")] for roll in range(len(dice))]

    @property
    def totals(self) -> list[int]:
        return [int(total) for total in self.texts("[data-total]")]

    @property
    def game_id(self) -> str | None:
        return self.attribute("#table", "data-game")

    @property
    def names(self) -> list[str]:
        return [name.text() for name in self.all(".seat .name")]

    @property
    def alerts(self) -> list[str]:
        return [line.text() for line in self.all("[role=alert] p > span")]

    @property
    def details(self) -> list[str]:
        """Each line that is folded under an alert."""
        return [line for code in self.all("[role=alert] code") for line in code.text().splitlines()]

    @property
    def games(self) -> int:
        return int(self.attribute("[data-games]", "data-games") or "")


def from_template(name: str) -> LexborHTMLParser:
    [template] = LexborHTMLParser(first_page()).css(f"#{name}")
    return LexborHTMLParser(f"{template.html}".partition(">")[2])
