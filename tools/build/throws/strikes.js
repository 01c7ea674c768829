/** Picks the contacts of a throw that make a sound, each with its time and a strength up to 100. */

import { STEP_MS } from "./simulate.js";

/** Impulses, in edges a second. A die's own weight gives about 0.4 in each step. */
const [QUIETEST, LOUDEST] = [2.5, 50];
/** Contacts this close together are heard as one. */
const MERGED_MS = 25;
const MOST = 10;

/**
 * @param {import("./simulate.js").Motion} motion
 * @returns {[t: number, strength: number][]}
 */
export function strikes({ contacts, second }) {
  /** @type {[number, number][]} */
  const heard = [];
  for (const { step, impulse } of contacts) {
    if (impulse < QUIETEST || step >= second.length) continue;
    const [t, strength] = [step * STEP_MS, Math.round(100 * Math.min(1, impulse / LOUDEST))];
    const last = heard.at(-1);
    if (last && t - last[0] <= MERGED_MS) last[1] = Math.max(last[1], strength);
    else heard.push([t, strength]);
  }
  const loudest = heard.toSorted((a, b) => b[1] - a[1]).slice(0, MOST);
  return heard.filter((strike) => loudest.includes(strike));
}
