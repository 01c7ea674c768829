"""How the page looks at each size, and on paper."""

import re

MUST_SEE = (
    ".target, .ending, #tray, [data-total], #rounds td, .next, [data-chance], #roll, dialog, "
    "#who button"
)

OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter(element => {
  const box = element.getBoundingClientRect();
  const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 0.5
    && box.bottom <= innerHeight + 0.5;
  return element.checkVisibility() && !inside;
}).map(element => element.outerHTML.slice(0, 60))"""

# What a printer would get: the text, and all that would spoil it.
ON_PAPER = """() => {
  const shown = [...document.querySelectorAll("body *")]
    .filter(element => element.checkVisibility() && !element.closest(".unseen"));
  const where = test => shown.filter(element => test(element, getComputedStyle(element)))
    .map(element => element.outerHTML.slice(0, 60));
  return {
    text: document.body.innerText,
    pale: where((_, style) => style.color.match(/\\d+/g).slice(0, 3).some(level => level > 100)),
    filled: where((_, style) => style.background.split(" none ")[0] !== "rgba(0, 0, 0, 0)"),
    cut: where((box, style) => /auto|scroll/.test(style.overflow)
      && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)),
    controls: where(element => element.matches(".quiet, .firm, .roll, .tools, input")
      || element.matches(":not(.fold) > summary")),
  };
}"""

# The labels of a chart that leave it, meet another, or are too small to read.
BAD_LABELS = """([chart, selector]) => {
  const frame = document.querySelector(chart).getBoundingClientRect();
  const labels = [...document.querySelector(chart).querySelectorAll(selector)]
    .filter(label => label.checkVisibility())
    .map(label => [label.textContent, label.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left)
    && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 1;
  const bad = labels.filter(([, box]) => box.height < 10
    || box.left < frame.left - 1 || box.right > frame.right + 1
    || labels.some(([, other]) => other !== box && meet(box, other)));
  return { shown: labels.map(([text]) => text), bad: bad.map(([text]) => text) };
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def printed(page):
    """The text on paper, in lower case, once it is known to be black on white and all there."""
    size = page.viewport_size
    page.emulate_media(media="print")
    resize(page, (718, 1047))
    found = page.evaluate(ON_PAPER)
    page.emulate_media(media="null")
    page.set_viewport_size(size)
    text = found.pop("text")
    assert found == {"pale": [], "filled": [], "cut": [], "controls": []}
    return text.lower()


def sheets(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))
