/**
 * Finds a throw's poise: the moment at which the page can hold the second die on a corner and spin
 * it, for suspense. The die must be on a corner on the felt, with room to spin, at about the time
 * that the first die stops.
 */

import { flatness, gapToFelt, item, length, minus, TRAY } from "./geometry.js";
import { STEP_MS } from "./simulate.js";

/** @import {Pose} from "./geometry.js" */

/** A die that spins on its corner sweeps a circle of this radius. */
const SWEEP = 0.87;

/**
 * The best step for the poise. Its `fault` is 0 if it meets every need, and otherwise says how far
 * off it is, which guides the search.
 * @param {import("./simulate.js").Motion} motion
 * @param {Pose[]} resting
 */
export function findPoise({ first, second }, resting) {
  const others = [item(first, -1), ...resting];
  const steps = second.map((pose, step) => {
    const late = (step - (first.length - 1)) * STEP_MS;
    const excesses = [
      (-28 - late) / 150,
      (late - 32) / 150,
      3 * (flatness(pose) - 0.67),
      gapToFelt(pose) - 0.05,
      Math.abs(pose.at.x) + SWEEP - TRAY.x,
      Math.abs(pose.at.y) + SWEEP - TRAY.y,
      ...others.map((other) => 1.51 - length({ ...minus(other.at, pose.at), z: 0 })),
    ];
    const fault = excesses.reduce((sum, excess) => sum + Math.max(0, excess), 0);
    return { step, fault, flatness: flatness(pose) };
  });
  steps.sort((a, b) => a.fault - b.fault || a.flatness - b.flatness);
  return item(steps, 0);
}
