/**
 * A *standing* dialog, such as the rules or the menu, is always in the page, and opens inside the
 * click with no word from Python. Python's own dialogs come and go inside `#dialogs`.
 */

import { byId, find } from "./dom.js";

/**
 * @param {Element} control
 * @param {Event} click
 * @returns {boolean} whether it opened one, in which case the click has nothing more to do
 */
export function openStanding(control, click) {
  const id = control.getAttribute("data-opens");
  if (!id) return false;
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  // Following a link would replace the address's fragment, which may name a game.
  click.preventDefault();
  return true;
}

/** @param {Element} element */
export function isInPythonsDialog(element) {
  return element.closest("#dialogs") !== null;
}

/**
 * A control in a menu is gone once it is tapped, so the button that opened the menu stands for it.
 * @param {HTMLElement} control
 */
export function stillInSight(control) {
  return find(`[data-opens="${control.closest("dialog:not([open])")?.id}"]`) ?? control;
}
