/**
 * Scrolls the table back into view. It avoids `scrollIntoView`, which would also scroll a page that
 * has the game in an iframe, and would move a pinch-zoomed view.
 */

import { byId, find } from "../bridge/dom.js";

export function showTable() {
  scrollTo(0, 0);
  byId("roll").focus({ preventScroll: true });
}

/**
 * Scrolls to the target and the dice before a roll. The roll button can be on screen when they are
 * not, if the player has scrolled or a notice has pushed them down.
 */
export function showDice() {
  if ((visualViewport?.scale ?? 1) > 1) return;
  const { left, width, bottom } = byId("tray").getBoundingClientRect();
  const isTrayInView = document.elementFromPoint(left + width / 2, bottom - 2)?.closest("#tray");
  const targetTop = find(".target")?.getBoundingClientRect().top ?? 0;
  if (!isTrayInView || targetTop < 0) scrollTo(0, byId("problems").offsetHeight);
}
