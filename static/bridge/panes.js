/** A pane too narrow for all its rolls follows the play, and must be reachable by keyboard. */

import { byId, findAll } from "./dom.js";

export function watchPaneSize() {
  new ResizeObserver(scrollToLatestRoll).observe(byId("card"));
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
    // Part of the next column is left in view, as a sign that there is more.
    if (cell) pane.scrollLeft = cell.offsetLeft + 1.6 * cell.offsetWidth - pane.clientWidth;
  }
}

/** @param {HTMLElement} pane */
function findLatestRoll(pane) {
  return [...findAll("[data-roll]", pane)].sort((a, b) => a.offsetLeft - b.offsetLeft).at(-1);
}
