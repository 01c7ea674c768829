/**
 * Plays the dice's animations. Python draws each die where it will stop, and the animation only
 * leads up to that. So a die at rest always shows its true face, even if its flight is cut short.
 */

import { byId, find } from "../bridge/dom.js";
import * as pace from "./pace.js";

let launchedAt = 0;
/**
 * The animations of the throw. They are kept here, as asking the page for them forces a layout.
 * @type {{selector: string, animation: Animation}[]}
 */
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
 * Picks up the waiting dice, or puts them back. The style sheet animates both.
 * @param {boolean} isInHand
 */
export function setInHand(isInHand) {
  byId("table").toggleAttribute("data-tapped", isInHand);
}
