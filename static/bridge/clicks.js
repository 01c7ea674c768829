/**
 * Handles a click. Most clicks just become an event for Python. But a browser allows some things,
 * such as sound and sharing, only during the click itself, and Python's answer comes too late. For
 * those, Python marks the control with a `data-` attribute beforehand, and this file acts on it.
 */

import * as pace from "../table/pace.js";
import { toggleMute } from "../table/sound.js";
import { hurryAndSend, isRolling, throwDice } from "../table/throw.js";
import { announce } from "./announce.js";
import { byId, root } from "./dom.js";
import { drawEarly } from "./draw.js";
import { fieldsOf } from "./forms.js";
import { setPointerFocus } from "./keys.js";
import { syncHistory } from "./layers.js";
import { afterAll } from "./loop.js";
import { copy, share } from "./sharing.js";
import { isInPythonsDialog, openStanding, stillInSight } from "./standing.js";
import { hasWaitingTap, isSecondTap, setTapGuard } from "./taps.js";

const rollButton = byId("roll");

/** The `pointerdown` with which the latest click began. */
let press = new PointerEvent("pointerdown");

/** @param {PointerEvent} event */
export function onPointerDown(event) {
  press = event;
}

/**
 * @param {MouseEvent} click
 * @param {(evenIfStalled: boolean) => void} retryIfFailed starts Python again, if it is down
 */
export function onClick(click, retryIfFailed) {
  const control = controlOf(click);
  const byPointer = click.detail > 0;
  if (!control?.closest("dialog")) setPointerFocus(byPointer ? control : null);

  if (isSecondTap(click, control, press.pointerType !== "mouse")) return click.preventDefault();
  setTapGuard(click, control);

  if (!(control instanceof HTMLElement)) return;
  const leavesThePage = control.matches('a:not([href^="#"])');
  if (leavesThePage) return;
  // The dialog's own `close` event comes in a later task, so Python hears of the click first.
  if (control.matches("dialog, [data-closes]")) control.closest("dialog")?.close();
  if (openStanding(control, click)) return syncHistory();

  const { mutes, shares, copies, reports } = control.dataset;
  const handsOver = shares !== undefined || copies;
  if (handsOver) afterAll("Submitted", () => handOver(control));
  if (control instanceof HTMLAnchorElement) followInPlace(click, control);
  else if (mutes !== undefined) toggleMute(control);
  else if (!handsOver || reports !== undefined) sendAction(control, retryIfFailed);
}

/**
 * Shares or copies a control's text. That text may depend on a form, such as a link with a name in
 * it, so call this once Python has caught up with what was typed.
 * @param {HTMLElement} control
 */
function handOver(control) {
  if (!control.isConnected || control.closest("[hidden]")) return;
  const { shares, copies } = control.dataset;
  if (copies) copy(`${byId(copies).textContent}`, copies);
  else share(`${shares}`, control.id);
}

/**
 * The button or link that was clicked. A click that both began and ended on a dialog's backdrop
 * gives that dialog.
 * @param {MouseEvent} click
 */
function controlOf(click) {
  const target = /** @type {Element} */ (click.target);
  if (isOnBackdrop(press) && isOnBackdrop(click)) return target;
  if (target.closest("[data-presses], [data-instead]")) return rollButton;
  return target.closest("button, a");
}

/**
 * A click on a dialog's scroll bar has the dialog as its target too, so the position is checked.
 * @param {MouseEvent} event
 */
function isOnBackdrop({ target, x, y }) {
  if (!(target instanceof HTMLDialogElement) || "stays" in target.dataset) return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

/**
 * Scrolls to a link's target. Really following the link would replace the address's fragment, which
 * may name a game.
 * @param {MouseEvent} click
 * @param {HTMLAnchorElement} link
 */
function followInPlace(click, link) {
  click.preventDefault();
  const place = byId(link.hash.slice(1));
  place.scrollIntoView();
  place.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} control
 * @param {(evenIfStalled: boolean) => void} retryIfFailed
 */
function sendAction(control, retryIfFailed) {
  const isTryAgain = control.closest("#fault") !== null;
  // A retry removes the failure's message and its button, so the focus must move elsewhere.
  if (isTryAgain) rollButton.focus({ preventScroll: true });
  retryIfFailed(isTryAgain);

  const { action, throws } = control.dataset;
  if (!action || control.hasAttribute("aria-busy")) return;
  if (control === rollButton && isRolling()) return pace.hurry();
  if (throws !== undefined) return throwDice(control, Number(throws));

  const value = control.getAttribute("value") ?? "";
  const fields = fieldsOf(control.closest("form"));
  const outside_dialog = !isInPythonsDialog(control);
  const in_mid_roll = isRolling();
  hurryAndSend({ type: "Clicked", action, value, in_mid_roll, fields, outside_dialog });
  if (root.dataset.engine !== "ready" && outside_dialog) showThatItWaits(control);
}

/**
 * For a tap made before Python is up: shows its ready-made answer, or marks the control as busy.
 * The ready-made answer is not used if an earlier tap is waiting, as that could change it.
 * @param {HTMLElement} control
 */
function showThatItWaits(control) {
  const { early } = control.dataset;
  if (early && !hasWaitingTap()) return drawEarly(early);
  stillInSight(control).setAttribute("aria-busy", "true");
  announce(`${byId("status").textContent}`);
}
