/** Space and Enter press the roll button, unless the keyboard has chosen another control. */

import { byId, find } from "./dom.js";
import { isPressKey } from "./press_keys.js";

const rollButton = byId("roll");

/** @type {Element | null} it has the focus only because a pointer clicked it */
let pointerFocus = null;

/** @param {Element | null} control */
export function setPointerFocus(control) {
  pointerFocus = control;
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  if (event.key === "Tab") pointerFocus = null;
  // Held down, these would work one control after another, or close one dialog after another.
  if (event.repeat && ["Enter", "Escape"].includes(event.key)) return event.preventDefault();
  if (!isPressKey(event)) return;

  const focused = /** @type {Element} */ (event.target);
  const meansRoll = !isChosenByKeyboard(focused) && !find("dialog[open]");
  if (event.repeat) {
    // Space still scrolls and types while it is held, but it rolls only once.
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
