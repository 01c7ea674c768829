/**
 * Brings the table back where the page scrolls. `scrollIntoView` would also move the page around a
 * frame, and the part that a pinch has zoomed in on.
 */

import { byId, find } from "../bridge/dom.js";

export function showTable() {
  scrollTo(0, 0);
  byId("roll").focus({ preventScroll: true });
}

/** The button stays in view after the target has left it, or a notice has pushed the dice off. */
export function showDice() {
  if ((visualViewport?.scale ?? 1) > 1) return;
  const { left, width, bottom } = byId("tray").getBoundingClientRect();
  const isTrayInView = document.elementFromPoint(left + width / 2, bottom - 2)?.closest("#tray");
  const targetTop = find(".target")?.getBoundingClientRect().top ?? 0;
  if (!isTrayInView || targetTop < 0) scrollTo(0, byId("problems").offsetHeight);
}
