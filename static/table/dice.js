/**
 * Plays Python's throws. Each die is drawn where it will stop, and its moves only lead there, so a
 * die that lies still always shows its value, however its flight was cut short.
 */

import { byId, find } from "../bridge/dom.js";
import * as pace from "./pace.js";

let launchedAt = 0;
/** @type {{selector: string, animation: Animation}[]} asking the page would force a layout */
let flying = [];

/** @param {Effects["Launch"]} effect */
export function launch({ moves }) {
  launchedAt = performance.now();
  flying = [];
  for (const { selector, frames, ms } of moves) {
    const animation = find(selector)?.animate(frames, pace.duration(ms));
    if (animation) flying.push({ selector, animation });
  }
}

/** @param {Effects["Land"]} effect */
export async function land({ selector, at_ms, grace_ms, then_ms }) {
  const animations = flying
    .filter((move) => move.selector.startsWith(selector))
    .map((move) => move.animation);
  const dueInMs = launchedAt + at_ms - performance.now();
  if (animations.length === 0) return pace.wait(dueInMs);

  const endings = animations.map((animation) => animation.finished);
  await Promise.race([pace.wait(dueInMs + grace_ms), ...endings]);
  for (const animation of animations) animation.finish();
  await pace.wait(then_ms);
}

/**
 * The style sheet sweeps the dice that are ready off the tray, and brings them back.
 * @param {boolean} isInHand
 */
export function setInHand(isInHand) {
  byId("table").toggleAttribute("data-tapped", isInHand);
}
