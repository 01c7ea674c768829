/**
 * Keeps the right thing in view in what scrolls: the latest roll on a score card that is too narrow
 * for them all, and the reader's place in a dialog. A card that scrolls is also made focusable, so
 * that it can be scrolled by keyboard.
 */

import { byId, findAll, root } from "./dom.js";

export function watchPaneSize() {
  new ResizeObserver(scrollToLatestRoll).observe(byId("card"));
}

/** Turning the phone wraps the text anew, and a browser then keeps only the distance scrolled. */
export function keepPlaceInDialogs() {
  /** @type {Element | undefined} */
  let place;
  let width = innerWidth;
  /** @param {Event} event */
  function notePlace({ target }) {
    if (!(target instanceof HTMLDialogElement)) return;
    const parts = target.scrollTop ? [...findAll("h3, p, dt, summary", target)] : [];
    const { top } = target.getBoundingClientRect();
    place = parts.find((part) => part.getBoundingClientRect().top > top);
  }
  addEventListener("scroll", notePlace, { capture: true });
  addEventListener("resize", () => {
    // The keyboard and the browser's own bars change only the height.
    if (width !== innerWidth) place?.scrollIntoView();
    width = innerWidth;
  });
}

export function scrollToLatestRoll() {
  for (const pane of findAll("[data-follows]")) {
    const scrolls = pane.scrollWidth > pane.clientWidth + 1;
    if (!scrolls) {
      pane.removeAttribute("tabindex");
      continue;
    }
    pane.tabIndex = 0;
    const cell = findAll(".next", pane)[0] ?? findLatestRoll(pane);
    if (cell) bringToTheEnd(cell.getBoundingClientRect(), pane);
  }
}

/**
 * Scrolls the cell to the pane's far edge. Part of the next column is left in view, to show that
 * there is more.
 * @param {DOMRect} cell
 * @param {HTMLElement} pane
 */
function bringToTheEnd(cell, pane) {
  const { left, right } = pane.getBoundingClientRect();
  const more = 0.6 * cell.width;
  pane.scrollLeft += root.dir === "rtl" ? cell.left - more - left : cell.right + more - right;
}

/** @param {HTMLElement} pane */
function findLatestRoll(pane) {
  const rolls = [...findAll("[data-roll]", pane)];
  return rolls.sort((a, b) => Number(a.dataset.roll) - Number(b.dataset.roll)).at(-1);
}
