"""The icons, and the star that marks a hit."""

from htpy import Element, Node, circle, path, rect, svg, symbol, use

_STAR = "M0-14 3-5.2 12.1-7 6 0 12.1 7 3 5.2 0 14-3 5.2-12.1 7-6 0-12.1-7-3-5.2z"


def _icon(*strokes: Node) -> Element:
    return svg(aria_hidden="true", viewBox="0 0 24 24")[strokes]


BOOK = _icon(path(d="M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13"))
BARS = _icon(path(d="M3 20h18M6 16v-4m4 4V7m4 9V4m4 12v-6"))
CHECKED_DIE = _icon(rect(x=4, y=4, width=16, height=16, rx=4), path(d="m8 12 3 3 5-6"))
SPEAKER = _icon(
    path(d="M3 9v6h4l5 4V5L7 9z"),
    path(".on", d="M16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12"),
    path(".off", d="m16 9 6 6m0-6-6 6"),
)
AGAIN = _icon(path(d="M19 8a8 8 0 1 0 1 6m0-11v6h-6"))
LEAVE = _icon(path(d="M14 4h6v16h-6m1-8H4m4-4-4 4 4 4"))
PERSON = _icon(path(d="M12 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0"))
PEOPLE = _icon(
    circle(cx=9, cy=8, r=4), path(d="M2 21c0-8 14-8 14 0m0-17c5 1 5 7 0 8m2 3c3 1 4 3 4 6")
)
LINK = _icon(path(d="m10 14 4-4m-3-3 2-2c4-4 10 2 6 6l-2 2m-4 4-2 2c-4 4-10-2-6-6l2-2"))
FIELD = _icon(rect(x=2, y=6, width=20, height=12, rx=2), path(d="M7 9v6"))
PENCIL = _icon(path(d="m4 20 1-5L16 4l4 4L9 19zM13 7l4 4"))
MENU = _icon(path(d="M4 6h16M4 12h16M4 18h16"))
PAUSE = _icon(path(d="M8 5v14m8-14v14"))
PLAY = _icon(path(d="M7 5v14l12-7z"))
CROSS = _icon(path(d="m5 5 14 14M19 5 5 19"))
GLOBE = _icon(circle(cx=12, cy=12, r=9), path(d="M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"))
GRID = _icon(path(d="M4 4h16v16H4zM9.3 4v16m5.4-16v16M4 9.3h16M4 14.7h16"))

# The page holds the star once, and each use refers to it.
STAR_SYMBOL = symbol("#star", viewBox="-14 -14 28 28")[path(d=_STAR)]
STAR = use(href="#star")
