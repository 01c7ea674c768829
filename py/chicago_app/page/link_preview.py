"""What a chat shows of a pasted link: Open Graph tags, and the picture that the build paints."""

from urllib.parse import urljoin, urlsplit

from htpy import Node, circle, g, meta, rect, svg, text

from chicago_app.ui import icons
from chicago_app.ui.language import _

PICTURE_FILE = "preview.png"
_WIDTH, _HEIGHT = 1200, 630
_BAIZE, _BRASS, _CREAM, _RED, _PIP = "#11513a", "#e2bb6a", "#f6eed9", "#c2182b", "#1f1b16"
_CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def title() -> str:
    return _("Chicago: two dice, eleven rounds")


def description() -> str:
    return _(
        "The pub dice game Chicago: two dice, eleven rounds, under a minute. "
        "No sign-up, and it plays offline."
    )


def tags(address: str) -> Node:
    properties: dict[str, str | int] = {
        "type": "website",
        "title": title(),
        "description": description(),
        "image": urljoin(_folder_of(address), PICTURE_FILE),
        "image:width": _WIDTH,
        "image:height": _HEIGHT,
        "image:alt": _("A white die and a blue die on a green table, between two red stars"),
    }
    return (
        [meta(property=f"og:{name}", content=value) for name, value in properties.items()],
        address and meta(property="og:url", content=address),
        meta(name="twitter:card", content="summary_large_image"),
    )


def _folder_of(address: str) -> str:
    path = urlsplit(address).path
    is_bare_folder = path and not path.endswith(("/", ".html", ".htm", ".php"))
    return urljoin(address, f"{path}/") if is_bare_folder else address


def picture() -> str:
    """As SVG. Chats crop it to a square, so all that matters is in the middle."""
    lettering = g(font_family="Big Shoulders Display", font_weight=800, text_anchor="middle")
    middle = _WIDTH // 2
    return str(
        svg(xmlns="http://www.w3.org/2000/svg", width=_WIDTH, height=_HEIGHT)[
            icons.STAR_SYMBOL,
            rect(width=_WIDTH, height=_HEIGHT, fill=_BAIZE),
            rect(
                x=20,
                y=20,
                width=_WIDTH - 40,
                height=_HEIGHT - 40,
                rx=24,
                fill="none",
                stroke=_BRASS,
                stroke_width=3,
            ),
            lettering[
                text(x=middle, y=205, font_size=170, fill=_BRASS)[_("Chicago").upper()],
                text(x=middle, y=565, font_size=58, fill=_CREAM)[_("two dice, eleven rounds")],
            ],
            _die(middle - 125, 365, -12, "#fffaea", [*_CORNERS, (0, 0)]),
            _die(middle + 125, 375, 9, "#b9e4f9", [*_CORNERS, (-1, 0), (1, 0)]),
            [svg(x=x - 45, y=325, width=90, height=90, fill=_RED)[icons.STAR] for x in (250, 950)],
        ]
    )


def _die(x: int, y: int, degrees: int, colour: str, pips: list[tuple[int, int]]) -> Node:
    body = rect(x=-92, y=-92, width=184, height=184, rx=32)
    return g(transform=f"translate({x} {y}) rotate({degrees})")[
        g(fill="#0006", transform="translate(6 12)")[body],
        g(fill=colour)[body],
        [circle(cx=48 * across, cy=48 * down, r=17, fill=_PIP) for across, down in pips],
    ]
