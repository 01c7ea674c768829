"""What Python has drawn, read as a player or a check would read the page."""

from functools import cache

from selectolax.lexbor import LexborHTMLParser

from chicago_app.page.index import fill
from tools import ROOT


@cache
def first_page():
    return fill((ROOT / "index.html").read_text(encoding="utf-8"))


@cache
def _first_screen():
    page = LexborHTMLParser(first_page())
    page.css_first("noscript").decompose()
    return "".join(page.css_first(part).html for part in ("#who", "#table", "#dialogs"))


class Screen:
    def __init__(self):
        self._page = LexborHTMLParser(_first_screen())

    def draw(self, effect):
        new = LexborHTMLParser(effect["html"]).body.child
        [old] = self.all(f"#{new.id}")
        if effect.get("with_children", True):
            for name in ("#problems", "#wait"):
                if kept := old.css_first(name):
                    new.css_first(name).replace_with(kept)
            old.replace_with(new)
            return
        for name in old.attributes:
            del old.attrs[name]
        for name, value in new.attributes.items():
            old.attrs[name] = value or ""

    @property
    def html(self):
        return self._page.body.inner_html

    def all(self, selector):
        return self._page.css(selector)

    def texts(self, selector):
        return [" ".join(node.text().split()) for node in self.all(selector)]

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def attribute(self, selector, name):
        [node] = self.all(selector)
        return node.attributes.get(name)

    def control(self, action, value=None):
        selector = f'[data-action="{action}"]' + (f'[value="{value}"]' if value else "")
        controls = self.all(f"dialog {selector}") or self.all(selector)
        assert controls, f"The screen has no {selector}."
        return controls[0].attributes

    @property
    def phase(self):
        return self.attribute("#table", "data-phase")

    @property
    def winner(self):
        winner = self.attribute("#table", "data-winner")
        return winner and int(winner)

    @property
    def card(self):
        cells = {int(c.attributes["data-roll"]): c for c in self.all("[data-roll]")}
        dice = (cells[number].attributes["data-dice"] for number in range(len(cells)))
        return [[int(die) for die in pair.split(",")] for pair in dice]

    @property
    def totals(self):
        return [int(total) for total in self.texts("[data-total]")]

    @property
    def game_id(self):
        return self.attribute("#table", "data-game")

    @property
    def names(self):
        return [name.text() for name in self.all(".seat .name")]

    @property
    def alerts(self):
        return [line.text() for line in self.all("[role=alert] p > span")]

    @property
    def games(self):
        return int(self.attribute("[data-games]", "data-games"))


def from_template(name):
    template = LexborHTMLParser(first_page()).css_first(f"#{name}").html
    return LexborHTMLParser(template.partition(">")[2])
