/**
 * Shows messages that must work without Python. The build writes each into the page, with the id
 * `message-NAME`.
 */

import { byId, findAll } from "./dom.js";

/**
 * @param {string} slot the id of the element that shows it
 * @param {string | null} name null shows none
 * @param {Record<string, unknown>} [blanks]
 */
export function showMessage(slot, name, blanks = {}) {
  const place = byId(slot);
  place.innerHTML = name ? byId(`message-${name}`).innerHTML : "";
  place.dataset.shown = JSON.stringify({ name, blanks });
  for (const blank of findAll("[data-blank]", place)) {
    blank.textContent = String(blanks[blank.dataset.blank ?? ""] ?? "");
  }
}

/**
 * Says why the game cannot run, and brings that into view.
 * @param {string | null} name null shows none
 * @param {Record<string, unknown>} [blanks]
 */
export function showFault(name, blanks) {
  showMessage("fault", name, blanks);
  if (!name) return;
  // Any dialog would hide it. The rules stay, as they are all that still works.
  for (const dialog of findAll("dialog[open]:not(#rules)")) {
    /** @type {HTMLDialogElement} */ (dialog).close();
  }
  scrollTo(0, 0);
}

/** Redraws every message that is showing, after a change of language. */
export function showMessagesAgain() {
  for (const place of findAll("[data-shown]")) {
    const { name, blanks } = JSON.parse(`${place.dataset.shown}`);
    showMessage(place.id, name, blanks);
  }
}
