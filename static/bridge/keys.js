/** Space and Enter press the roll button, unless the keyboard has chosen another control. */

import { byId, find } from "./dom.js";

const rollButton = byId("roll");

/** @type {Element | null} it has the focus only because a pointer clicked it */
let pointerFocus = null;

/** @param {Element | null} control */
export function setPointerFocus(control) {
  pointerFocus = control;
}

/**
 * For a link that passes the focus on.
 * @param {Element} place
 */
export function movePointerFocus(place) {
  if (pointerFocus) pointerFocus = place;
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  if (event.key === "Tab") pointerFocus = null;
  if (![" ", "Enter"].includes(event.key)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;

  const focused = /** @type {Element} */ (event.target);
  const meansRoll = !isChosenByKeyboard(focused) && isRollButtonInView();
  if (event.repeat) {
    // A key that is held down rolls only once.
    if (meansRoll || focused === rollButton) event.preventDefault();
    return;
  }
  if (!meansRoll) return;
  event.preventDefault();
  pointerFocus = null;
  rollButton.focus({ preventScroll: true });
  rollButton.click();
}

/** @param {Element} focused */
function isChosenByKeyboard(focused) {
  return focused !== pointerFocus && !focused.matches('body, [tabindex="-1"]');
}

function isRollButtonInView() {
  return !find("dialog[open]") && rollButton.getBoundingClientRect().bottom > 0;
}
