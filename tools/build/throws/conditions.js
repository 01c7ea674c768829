/**
 * The conditions that a simulated throw must meet to be used in the game. `search.js` looks for
 * launches that meet them all, and `record.js` checks them again at each build.
 */

import { flatness, gapBetween, gapToFelt, gapToRails, item, length, minus } from "./geometry.js";
import { findPoise } from "./poise.js";
import { STEP_MS, simulate } from "./simulate.js";

/** @import {Pose} from "./geometry.js" */
/** @import {Motion, Sample} from "./simulate.js" */
/** @typedef {Motion & {side: number, resting: Pose[], poise: ReturnType<typeof findPoise>}} Throw */
/**
 * @typedef {[string, (thrown: Throw) => boolean]} Condition words to follow "The dice must", and a
 *   test
 */

/** @type {(motion: Motion) => Sample[]} */
export const rests = ({ first, second }) => [item(first, -1), item(second, -1)];

/** @type {(motion: Motion) => Pose[]} */
const poses = ({ first, second }) => [...first, ...second];

/**
 * The share of the throw's time that the first die takes.
 * @param {Motion} motion
 */
export const firstShare = ({ first, second }) => (first.length - 1) / (second.length - 1);

/**
 * How far a die slides: the distance that it travels while flat on the felt, or nearly so.
 * @param {Pose[]} track
 */
export const slide = (track) =>
  track.slice(1).reduce((sum, pose, step) => {
    const isSliding = flatness(pose) > 0.96 && gapToFelt(pose) < 0.06;
    return isSliding ? sum + length(minus(pose.at, item(track, step).at)) : sum;
  }, 0);

/**
 * The conditions that depend mostly on the release. The search's nudges can rarely mend them.
 * @type {Condition[]}
 */
const BASIC = [
  ["stay low", (thrown) => poses(thrown).every(({ at }) => at.z < 2.2)],
  [
    "cross the middle (one is enough if dice lie in the way)",
    ({ first, second, side, resting }) =>
      [first, second].filter((track) => track.some(({ at }) => at.x * side < 0)).length >=
      (resting.length > 0 ? 1 : 2),
  ],
  [
    "strike the far rail, or any rail if dice lie in the way",
    ({ contacts, resting }) =>
      contacts.some(
        ({ surface, impulse }) =>
          impulse > 5 && (surface === "far rail" || (surface === "rail" && resting.length > 0)),
      ),
  ],
  [
    "stay in the tray once they are in",
    ({ first, second }) =>
      [first, second].every((track) =>
        track
          .slice(track.findIndex((pose) => gapToRails(pose) > 0))
          .every((pose) => gapToRails(pose) > -0.04),
      ),
  ],
  ["stay out of the felt", (thrown) => poses(thrown).every((pose) => gapToFelt(pose) > -0.04)],
  [
    "stay out of each other",
    ({ first, second }) =>
      first.every((pose, step) => {
        const other = item(second, step);
        return length(minus(pose.at, other.at)) > 1.75 || gapBetween(pose, other) > -0.04;
      }),
  ],
  [
    "come to rest flat",
    (thrown) =>
      thrown.settled && rests(thrown).every((pose) => flatness(pose) > 0.9999 && pose.at.z < 0.52),
  ],
];

/**
 * The conditions on how a throw ends, which nudges can mend.
 * @type {Condition[]}
 */
const FINE = [
  [
    "rest on the thrower's side",
    (thrown) =>
      rests(thrown).every(({ at }) => at.x * thrown.side > (thrown.side < 0 ? 0.41 : 0.51)),
  ],
  ["rest clear of the rails", (thrown) => rests(thrown).every((pose) => gapToRails(pose) > 0.11)],
  [
    "rest apart",
    (thrown) => {
      const dice = [...rests(thrown), ...thrown.resting];
      return dice.every((a, index) => dice.slice(index + 1).every((b) => gapBetween(a, b) > 0.22));
    },
  ],
  ["tumble rather than slide", ({ first, second }) => Math.max(slide(first), slide(second)) < 0.8],
  ["last 620 ms or more", ({ second }) => second.length * STEP_MS > 620],
  ["stop one shortly after the other", (thrown) => Math.abs(firstShare(thrown) - 0.77) < 0.05],
  ["have one on a corner as the other stops", ({ poise }) => poise.fault === 0],
  [
    "touch only the felt after that",
    ({ contacts, poise }) =>
      contacts.every(({ step, surface }) => step < poise.step || surface === "felt"),
  ],
];

/**
 * Throws the dice, and lists the conditions that they break.
 * @param {import("./simulate.js").Launch} launch
 * @param {number} side -1 from the left, 1 from the right
 * @param {Sample[]} resting
 */
export function attempt(launch, side, resting) {
  const motion = simulate(launch, side, resting);
  const thrown = { ...motion, side, resting, poise: findPoise(motion, resting) };
  /** @type {(conditions: Condition[]) => string[]} */
  const brokenAmong = (conditions) =>
    conditions.filter(([, holds]) => !holds(thrown)).map(([wording]) => wording);
  return { thrown, basic: brokenAmong(BASIC), fine: brokenAmong(FINE) };
}
