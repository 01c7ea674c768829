/**
 * Turns a die's track, which has a pose for each step of the simulation, into a few key frames.
 *
 * Each pose becomes a position and three angles, as CSS needs them. The browser interpolates
 * between key frames, so a frame is dropped wherever that stays within `TOLERANCE` of the track.
 */

import { cross, item, length, minus, TRAY, times, turnBetween } from "./geometry.js";
import { STEP_MS } from "./simulate.js";

/** @import {Axes, Pose} from "./geometry.js" */
/** @typedef {[yaw: number, pitch: number, roll: number]} Angles */
/** @typedef {[t: number, x: number, y: number, z: number, ...Angles]} Frame */

/** How far playback may stray from the simulation. */
const TOLERANCE = { edges: 0.04, degrees: 5 };
/** How many of a frame's units make an edge. */
const UNITS = { x: 1000 / (2 * TRAY.x - 1), y: 1000 / (2 * TRAY.y - 1), z: 100 };
const DEGREE = Math.PI / 180;

/**
 * @param {Pose[]} track one pose for each step, the last at rest
 * @param {number[]} kept steps that must be among the key frames
 */
export function keyFrames(track, kept) {
  const poses = upright(track);
  const frames = everyFrame(poses);
  const stops = [0, ...kept, frames.length - 1];
  const legs = stops.slice(1).flatMap((stop, index) => {
    const start = item(stops, index);
    return fewest(frames.slice(start, stop + 1), poses.slice(start, stop + 1)).slice(1);
  });
  return [item(frames, 0), ...legs];
}

/**
 * Relabels the cube's axes, so that it comes to rest with its z up and its x pointing most nearly
 * right. The page then knows which side of the cube ends on top, and can put any face there.
 * @param {Pose[]} track
 * @returns {Pose[]}
 */
function upright(track) {
  /** @type {(along: "x" | "z") => (axes: Axes) => import("./geometry.js").Vector} */
  const endingAlong = (along) => {
    const parts = item(track, -1).axes.map((axis) => axis[along]);
    const sizes = parts.map(Math.abs);
    const index = sizes.indexOf(Math.max(...sizes));
    return (axes) => times(item(axes, index), Math.sign(item(parts, index)));
  };
  const [x, z] = [endingAlong("x"), endingAlong("z")];
  return track.map(({ at, axes }) => ({ at, axes: [x(axes), cross(z(axes), x(axes)), z(axes)] }));
}

/**
 * A frame for each pose. It works backwards from the die at rest, so that the last angles are small
 * and any whole turns are counted in the first ones.
 * @param {Pose[]} poses
 */
function everyFrame(poses) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {Angles} */
  let angles = [0, 0, 0];
  for (const [step, { at, axes }] of [...poses.entries()].reverse()) {
    angles = anglesNear(angles, axes);
    const place = [at.x * UNITS.x, at.y * UNITS.y, (at.z - 0.5) * UNITS.z];
    frames.push(/** @type {Frame} */ ([step * STEP_MS, ...place, ...angles].map(Math.round)));
  }
  const [t, x, y, , yaw] = item(frames, 0);
  frames[0] = [t, x, y, 0, yaw, 0, 0];
  return frames.reverse();
}

/**
 * The yaw, pitch and roll of a rotation. Many sets of angles give the same rotation, so this picks
 * the one closest to `near`, which keeps the animation from jumping.
 * @param {Angles} near
 * @param {Axes} axes
 */
function anglesNear(near, [x, y, z]) {
  const yaw = Math.atan2(x.y, x.x) / DEGREE;
  const pitch = Math.atan2(-x.z, Math.sqrt(x.x * x.x + x.y * x.y)) / DEGREE;
  const roll = Math.atan2(y.z, z.z) / DEGREE;
  /** @type {(angles: Angles) => Angles} */
  const unwrap = (angles) =>
    /** @type {Angles} */ (
      angles.map((angle, index) => angle + 360 * Math.round((item(near, index) - angle) / 360))
    );
  /** @type {(angles: Angles) => number} */
  const distance = (angles) =>
    angles.reduce((sum, angle, index) => sum + Math.abs(angle - item(near, index)), 0);
  const [one, other] = [unwrap([yaw, pitch, roll]), unwrap([yaw + 180, 180 - pitch, roll + 180])];
  return distance(one) <= distance(other) ? one : other;
}

/**
 * Picks few frames, from the first to the last, such that playing them stays within the tolerance.
 * @param {Frame[]} frames
 * @param {Pose[]} poses
 */
function fewest(frames, poses) {
  /** @type {(from: number, to: number) => boolean} */
  const spans = (from, to) =>
    poses.slice(from + 1, to).every((pose, index) => {
      const shown = played(item(frames, from), item(frames, to), (index + 1) / (to - from));
      return (
        length(minus(shown.at, pose.at)) <= TOLERANCE.edges &&
        turnBetween(shown.axes, pose.axes) <= TOLERANCE.degrees
      );
    });
  const chains = [[item(frames, 0)]];
  for (let to = 1; to < frames.length; to++) {
    let best = item(chains, to - 1);
    for (let from = to - 2; from >= 0 && spans(from, to); from--) {
      if (item(chains, from).length < best.length) best = item(chains, from);
    }
    chains.push([...best, item(frames, to)]);
  }
  return item(chains, -1);
}

/**
 * What CSS shows part of the way between two frames: `rotateZ(yaw) rotateY(pitch) rotateX(roll)`.
 * @param {Frame} from
 * @param {Frame} to
 * @param {number} part
 * @returns {Pose}
 */
function played(from, to, part) {
  const [, x, y, z, yaw, pitch, roll] = /** @type {Frame} */ (
    from.map((value, index) => value + (item(to, index) - value) * part)
  );
  const [cy, sy] = [Math.cos(yaw * DEGREE), Math.sin(yaw * DEGREE)];
  const [cp, sp] = [Math.cos(pitch * DEGREE), Math.sin(pitch * DEGREE)];
  const [cr, sr] = [Math.cos(roll * DEGREE), Math.sin(roll * DEGREE)];
  return {
    at: { x: x / UNITS.x, y: y / UNITS.y, z: z / UNITS.z + 0.5 },
    axes: [
      { x: cy * cp, y: sy * cp, z: -sp },
      { x: cy * sp * sr - sy * cr, y: sy * sp * sr + cy * cr, z: cp * sr },
      { x: cy * sp * cr + sy * sr, y: sy * sp * cr - cy * sr, z: cp * cr },
    ],
  };
}
