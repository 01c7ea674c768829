/**
 * Ignores the second half of a double tap, which could otherwise press whatever has just appeared
 * under the finger.
 *
 * A tap on a control with `data-once="MS"`, or inside an element with it, sets a guard for that
 * many milliseconds. While it lasts, a second tap on that control or on that spot is ignored.
 *
 * A click's `detail` counts the pointer's clicks in a row. It is 0 for a click made with a key.
 */

import { find, findAll } from "./dom.js";

/** How far apart the two halves of a double tap may land. */
const FINGER_PX = 32;

/**
 * @typedef {object} Guard
 * @property {Element} control what was tapped
 * @property {{x: number, y: number} | null} place null if a key pressed it
 * @property {number} since
 * @property {number} ms
 * @property {boolean} refusesAnyRepeat the control itself has `data-once`
 */

/** @type {Guard | null} */
let guard = null;

/**
 * Says whether a click is the unmeant second half of a double tap.
 * @param {MouseEvent} click
 * @param {Element | null} control
 * @param {boolean} byFinger
 */
export function isSecondTap(click, control, byFinger) {
  if (!guard || click.timeStamp >= guard.since + guard.ms) return false;
  // A mouse reports its double clicks reliably. A finger does not, so any tap may be a second one.
  const mayBeDouble = byFinger ? click.detail > 0 : click.detail > 1;
  if (control === guard.control) return mayBeDouble || guard.refusesAnyRepeat;

  if (!guard.place || !click.detail) return false;
  const distance = Math.hypot(click.x - guard.place.x, click.y - guard.place.y);
  if (distance >= (mayBeDouble ? FINGER_PX : 1)) return false;
  // The guard starts again, so that tapping on and on never presses a dialog that has opened there.
  if (control?.closest("dialog")) restartTapGuard();
  return true;
}

/**
 * Call for each click that is not ignored.
 * @param {MouseEvent} click
 * @param {Element | null} control
 */
export function setTapGuard(click, control) {
  const marked = control?.closest("[data-once]");
  if (!control || !marked) return clearTapGuard();
  guard = {
    control,
    place: click.detail ? { x: click.x, y: click.y } : null,
    since: click.timeStamp,
    ms: Number(marked.getAttribute("data-once")),
    refusesAnyRepeat: marked === control,
  };
}

export function restartTapGuard() {
  if (guard) guard.since = performance.now();
}

export function clearTapGuard() {
  guard = null;
}

/** Selects the controls whose taps are waiting for Python. Dialogs show their own waiting state. */
const WAITING = "main [aria-busy]";

export function hasWaitingTap() {
  return find(WAITING) !== null;
}

export function unmarkWaiting() {
  for (const control of findAll(WAITING)) control.removeAttribute("aria-busy");
}
