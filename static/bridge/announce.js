/** Speaks to a screen reader, through a live region that the eye does not see. */

import { byId } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 8;

/** @param {string} text */
export function announce(text) {
  const log = byId("log");
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

export function clearAnnouncements() {
  byId("log").replaceChildren();
}
