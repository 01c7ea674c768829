/**
 * Times the waits in the rolls that one tap starts. A second tap hurries them: the wait under way
 * ends at once, and later ones are cut very short. A hidden tab does not wait at all.
 */

import { byId, root } from "../bridge/dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** Python writes its timings, in milliseconds, on the roll button. */
const timings = byId("roll").dataset;

/** @type {Set<() => void>} each cuts short a wait or a sound */
const whenHurried = new Set();
let lastTapAt = Number.NEGATIVE_INFINITY;
let isHurried = false;

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** Call when a tap throws the dice. */
export function begin() {
  whenHurried.clear();
  lastTapAt = performance.now();
  isHurried = false;
}

/** Call for a tap while the dice are rolling. The second half of a double click does not count. */
export function hurry() {
  if (isHurried || doubleClickMsLeft() > 0) return;
  lastTapAt = performance.now();
  skip();
}

export function skip() {
  // A tap that waits for Python has no dice to hurry yet.
  if (root.dataset.engine !== "ready") return;
  isHurried = true;
  for (const cutShort of whenHurried) cutShort();
}

/** @param {() => void} cutShort */
export function onHurry(cutShort) {
  whenHurried.add(cutShort);
}

/**
 * How long something lasts at the present pace.
 * @param {number} ms how long it lasts unhurried
 */
export function duration(ms) {
  return isHurried ? Math.min(ms, Number(timings.hurried)) : ms;
}

/** @param {number} ms */
export function wait(ms) {
  return pause(duration(ms));
}

export async function waitOutDoubleClick() {
  await pause(doubleClickMsLeft());
  isHurried = false;
}

function doubleClickMsLeft() {
  return lastTapAt + Number(timings.doubleClick) - performance.now();
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
function pause(ms) {
  return new Promise((resolve) => {
    if (ms <= 0 || document.hidden) return resolve();
    function end() {
      whenHurried.delete(end);
      resolve();
    }
    whenHurried.add(end);
    setTimeout(end, ms);
  });
}
