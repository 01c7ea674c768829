/**
 * Prints new rounds for `launches.js`: node search.js COUNT FIRST_SEED
 * Hardly any seed meets every condition, so one that comes close is nudged until it does.
 */

import { attempt, firstShare, rests, slide } from "./conditions.js";
import { gapBetween, gapToRails, item } from "./geometry.js";

/** @import {Launch, Sample} from "./simulate.js" */

const SEEDS_AT_A_TIME = 60;
/** A seed is given up after this many changes in a row have brought it no closer. */
const PATIENCE = 130;
const MOST_NUDGES = 5;

const [count = 1, firstSeed = 1] = process.argv.slice(2).map(Number);
let seed = firstSeed;

for (let round = 0; round < count; ) {
  const left = find(-1, []);
  if (!left) continue;
  // Some dice lie where they leave the other seat no good throw.
  for (let tries = 0; tries < 20; tries++) {
    const right = find(1, rests(left.thrown));
    if (!right) continue;
    console.log(`${JSON.stringify([left.launch, right.launch])},`);
    round++;
    break;
  }
}

/**
 * @param {number} side
 * @param {Sample[]} resting
 */
function find(side, resting) {
  const fresh = Array.from({ length: SEEDS_AT_A_TIME }, () => rate([seed++], side, resting));
  let best = fresh.reduce((a, b) => (b.distance < a.distance ? b : a));
  for (let nudge = 1, limit = PATIENCE; nudge <= limit && best.distance > 0; nudge++) {
    // Adds a nudge to the launch, or replaces one of those that it has.
    const place = 1 + (nudge % Math.min(best.launch.length, MOST_NUDGES));
    const next = rate(best.launch.toSpliced(place, 1, nudge), side, resting);
    if (next.distance < 0.97 * best.distance) {
      best = next;
      limit = nudge + (best.distance < 0.25 ? 2 : 1) * PATIENCE;
    }
  }
  return best.distance === 0 ? best : undefined;
}

/**
 * The distance is 0 for a good throw, and grows with how badly each condition is missed.
 * @param {Launch} launch
 * @param {number} side
 * @param {Sample[]} resting
 */
function rate(launch, side, resting) {
  const { thrown, basic, fine } = attempt(launch, side, resting);
  const dice = rests(thrown);
  const misses = [
    0.6 * basic.length + 0.08 * fine.length,
    ...dice.flatMap((die) => [0.5 * (0.4 - die.at.x * side), 0.1 - gapToRails(die)]),
    0.2 - gapBetween(item(dice, 0), item(dice, 1)),
    2 * (Math.abs(firstShare(thrown) - 0.77) - 0.05),
    ...[thrown.first, thrown.second].map((track) => 0.5 * (slide(track) - 0.8)),
    thrown.poise.fault,
  ];
  return { launch, thrown, distance: misses.reduce((sum, miss) => sum + Math.max(0, miss), 0) };
}
