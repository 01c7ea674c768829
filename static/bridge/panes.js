/** A pane too narrow for all its rolls follows the play, and must be reachable by keyboard. */

import { byId, findAll } from "./dom.js";

export function watchPaneSize() {
  new ResizeObserver(scrollToLatestRoll).observe(byId("rounds"));
}

export function scrollToLatestRoll() {
  for (const pane of findAll("[data-follows]")) {
    const scrolls = pane.scrollWidth > pane.clientWidth + 1;
    if (!scrolls) {
      pane.removeAttribute("tabindex");
      continue;
    }
    pane.tabIndex = 0;
    const cell = findAll(".next", pane)[0] ?? [...findAll("[data-roll]", pane)].at(-1);
    if (cell) pane.scrollLeft = cell.offsetLeft + cell.offsetWidth - pane.clientWidth;
  }
}
