"""Takes a state of the page over many sizes, to twice the text and to twice the zoom,
and gathers its faults.

A plain run tries the smallest phone, and a few more sizes by turns, in one font.
`--all` makes the sweep dense, and adds a wide font.
`SWEEP=10 pytest --all …` tries ten times as many sizes again.
"""

import os
from collections import defaultdict
from itertools import islice, product
from pathlib import Path
from zlib import crc32

import pytest

from tests.browser import fonts
from tools.browser.player import ZOOMED_SIZES

CHECKER = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")

SMALLEST, WIDEST, TALLEST = 320, 1920, 1080
# What phones' browsers leave for a page.
PHONES = [
    *((320, 568), (360, 640), (375, 553), (390, 844)),
    *((568, 320), (667, 375), (844, 340), (844, 390), (915, 412)),
]
# The same with the page zoomed to 200%, and with a browser's bars showing.
ZOOMED_PHONES = [
    *((180, 277), (180, 320), (188, 277), (195, 332), (215, 372)),
    *((320, 166), (334, 166), (422, 170), (458, 206)),
]
CORNERS = [(SMALLEST, SMALLEST), (SMALLEST, TALLEST), (WIDEST, SMALLEST), (WIDEST, TALLEST)]

# By the size of the text: the sizes of a plain run, and how many a dense one scatters.
FEW = {
    "100%": [(320, 568), (375, 553), (568, 320), (909, 849), (1440, 900)],
    "200%": [(320, 568), (568, 320), (390, 844)],
}
SCATTERED = {"100%": 18, "200%": 10}
DENSITY = int(os.environ.get("SWEEP", "1"))

# The table fits on any screen that is at least one of these.
LEAST_ROOM = [(320, 568), (375, 553), (568, 320)]

# The frame lets the page's own observers answer the new size.
CHECK = """async ({ size, promise }) => {
  await new Promise(requestAnimationFrame);
  if (innerWidth !== size[0] || innerHeight !== size[1]) throw new Error("Not resized");
  const has = selector => document.querySelector(selector)?.checkVisibility();
  const isOver = !has("#target") && has("#ending");
  const inView = {
    all: [isOver ? "#ending" : "#target", "[data-total]", "#rounds, #rounds :is(th, td)", "#roll"],
    play: [...(isOver ? [] : ["#target", "#tray"]), "#roll"],
  };
  return findFaults({ inView: inView[promise] ?? [] });
}"""


def promise_for(size, text):
    """What must be in view: all of the table, what a roll needs, or nothing."""
    if any(size[0] >= wide and size[1] >= high for wide, high in LEAST_ROOM):
        return "all" if text == "100%" else "play"
    return "play" if text == "100%" else None


def scattered_sizes(state, text):
    """An even scatter that starts elsewhere for each state, so that they interleave."""
    start, count = crc32(f"{state} {text}".encode()) % 10_000, SCATTERED[text] * DENSITY

    def spread(n, step, most):
        # By ratio, as a pixel matters more on a small screen.
        return round(SMALLEST * (most / SMALLEST) ** (n * step % 1))

    # These two steps, from the plastic number, cover a plane evenly from any start.
    scatter = [
        (spread(n, 0.7548777, WIDEST), spread(n, 0.5698403, TALLEST))
        for n in range(start, start + count)
    ]
    # A layout turns on its side somewhere near the square.
    squarish = [
        (round(side * ratio), side)
        for n, ratio in enumerate((0.85 + start % 15 / 100, 1.01 + start % 30 / 100), start)
        for side in [max(380, spread(n, 0.618034, TALLEST))]
    ]
    return [(1440, 900), CORNERS[start % 4], *squarish, *scatter]


class Sweep:
    """Gathers the faults of many states, to fail once with them all."""

    def __init__(self, name="", *, is_dense, only=None):
        """`only` has the sizes to try, by the size of the text, in place of the usual ones."""
        self.name, self.is_dense, self.only = name, is_dense, only
        self.fonts = [fonts.USUAL, fonts.WIDE] if is_dense else [fonts.USUAL]
        self.faults = defaultdict(lambda: defaultdict(list))
        self.buttons, self.checked = {}, 0

    def sizes(self, state, font, text, *, scatter):
        """In a dense sweep each font meets every phone, and its share of the scatter."""
        if self.only:
            return self.only[text]
        zoomed = [] if text != "100%" else ZOOMED_PHONES if self.is_dense else ZOOMED_SIZES
        if not self.is_dense:
            smallest, *others = FEW[text] + zoomed
            return [smallest, *others[self.checked % 2 :: 2]]
        scattered = scattered_sizes(f"{self.name} {state}", text) if scatter else []
        usual = list(dict.fromkeys(FEW[text] + PHONES))
        return usual + zoomed + scattered[self.fonts.index(font) :: len(self.fonts)]

    def check(self, page, state, *, scatter=True):
        devtools = page.context.new_cdp_session(page)

        def resize(width, height):
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            devtools.send("Emulation.setDeviceMetricsOverride", metrics)

        if not page.evaluate("document.fonts.ready.then(() => 'findFaults' in window)"):
            page.evaluate(CHECKER)
        for font, text in product(self.fonts, FEW):
            # Painting would double the cost, and the checker needs none.
            set_root_style(page, opacity="0", fontFamily=f"{font}, system-ui", fontSize=text)
            for size in self.sizes(state, font, text, scatter=scatter):
                resize(*size)
                asked = {"size": [*size], "promise": promise_for(size, text)}
                found = page.evaluate(CHECK, asked)
                if button := found["button"]:
                    first, place = self.buttons.setdefault((size, font, text), (state, button))
                    if button != pytest.approx(place, abs=1):
                        found["faults"].append(f"button moved: from its place in {first}")
                for fault in found["faults"]:
                    self.faults[f"{font} {text} {fault}"][state].append(size)
        set_root_style(page, opacity="", fontFamily="", fontSize="")
        resize(**page.viewport_size)
        self.checked += 1

    def check_at_rest(self, page, state):
        wait_for_stillness(page)
        self.check(page, state)

    def note_the_button(self, page, state):
        """For a state that is swept elsewhere, and that the button must not move from."""
        wait_for_stillness(page)
        self.check(page, state, scatter=False)

    def report(self):
        lines = []
        for fault, states in sorted(self.faults.items()):
            lines.append(fault)
            for state, sizes in islice(states.items(), 3):
                shown = " ".join(f"{width}x{height}" for width, height in sizes[:7])
                lines.append(f"    {state}: {shown}{and_more(len(sizes) - 7)}")
            lines[-1] += and_more(len(states) - 3, "; and in {} more states")
        return "\n".join(lines)

    def assert_clean(self):
        if self.faults:
            pytest.fail(self.report(), pytrace=False)


def and_more(count, form=" +{}"):
    return form.format(count) if count > 0 else ""


def set_root_style(page, **style):
    page.evaluate("style => void Object.assign(document.documentElement.style, style)", style)


def wait_for_stillness(page):
    page.wait_for_function("""() => document.getAnimations().every(animation =>
      animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity)""")
