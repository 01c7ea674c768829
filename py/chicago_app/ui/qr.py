"""A link as a QR code."""

import re
from itertools import cycle

from htpy import Node, path, rect, svg

from chicago_app.ui.html import cached_html

_QUIET_ZONE = 4
# A run of escapes such as %D0%90 fits QR's dense alphanumeric mode. Using that mode for it makes
# the code of a link with a long name a fifth narrower.
_ESCAPES = rb"((?:%[0-9A-F]{2}){4,})"
# QR has eight mask patterns, and any is valid. Searching for the best is slow enough that the code
# would lag behind a name being typed.
_MASK = 2


@cached_html
def qr_code(link: str, label: str) -> Node:
    # Imported here, as few visits need it.
    import segno.consts

    # The modes must take turns, as segno garbles two pieces in a row that share one.
    modes = cycle((segno.consts.MODE_BYTE, segno.consts.MODE_ALPHANUMERIC))
    pieces = [
        each for each in zip(re.split(_ESCAPES, link.encode()), modes, strict=False) if each[0]
    ]
    rows = segno.make_qr(pieces, mask=_MASK).matrix  # type: ignore[arg-type]
    dark = "".join(
        f"M{run.start() + _QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for run in re.finditer(b"\1+", row)
    )
    side = len(rows) + 2 * _QUIET_ZONE
    return svg(
        ".qr",
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=label,
        data_style=f"--modules: {side}",
    )[rect(width=side, height=side, fill="#fff"), path(d=dark)]
