/**
 * Turns a launch's numbers into physics. A launch is a seed, which says how the two dice leave the
 * hand, and then some nudges, each of which alters one bounce.
 *
 * Only integer arithmetic, + - * / and sqrt are used, as they give the same bits on every machine.
 */

/** @import {Quaternion, Vector} from "./geometry.js" */
/** @typedef {{at: Vector, rotation: Quaternion, velocity: Vector, spin: Vector}} Release */
/**
 * @typedef {object} Bump an extra push and twist for a die, at its first bounce after `afterMs`.
 *   Both are multiplied by that bounce's impulse.
 * @property {number} die
 * @property {number} afterMs
 * @property {Vector} push
 * @property {Vector} twist
 */

/**
 * @param {number} seed
 * @param {number} side -1 from the left, 1 from the right
 * @returns {Release[]}
 */
export function releases(seed, side) {
  const between = ranges(seed);
  const [aim, speed] = [between(-0.28, 0.28), side < 0 ? between(35, 45) : between(29, 39)];
  const leadingLane = between(0, 1) < 0.5 ? -1 : 1;
  return [0, 1].map((behind) => {
    const lane = behind ? -leadingLane : leadingLane;
    return {
      at: {
        x: side * (between(4.3, 4.6) + 1.5 * behind),
        y: lane * between(0.4, 0.8),
        z: between(1.6, 2),
      },
      rotation: unit({
        x: between(-1, 1),
        y: between(-1, 1),
        z: between(-1, 1),
        w: between(-1, 1),
      }),
      velocity: {
        x: -side * speed * between(0.88, 1.12),
        y: speed * (aim + between(-0.15, 0.15)),
        z: between(-8, -2) + 4 * behind,
      },
      spin: { x: between(-16, 16), y: -side * between(0, 26), z: between(-16, 16) },
    };
  });
}

/**
 * The bump that a nudge stands for, as if the felt were slightly uneven. It changes nothing before
 * its own bounce, so the search can improve a throw's end and keep its start.
 * @param {number} nudge
 * @returns {Bump}
 */
export function bump(nudge) {
  const between = ranges(~nudge);
  /** @type {(most: number) => Vector} */
  const within = (most) => ({
    x: between(-most, most),
    y: between(-most, most),
    z: between(-most, most),
  });
  const size = between(0.1, 1);
  return {
    die: Math.floor(between(0, 2)),
    afterMs: between(150, 620),
    push: within(0.25 * size),
    twist: within(0.8 * size),
  };
}

/**
 * A seeded random generator. Each call of the result gives a number from `low` up to `high`.
 * @type {(seed: number) => (low: number, high: number) => number}
 */
function ranges(seed) {
  let counter = scramble(seed);
  return (low, high) => {
    counter = (counter + 0x9e3779b9) | 0;
    return low + ((high - low) * scramble(counter)) / 0x100000000;
  };
}

/** @param {number} bits */
function scramble(bits) {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @param {Quaternion} rotation */
function unit({ x, y, z, w }) {
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / size, y: y / size, z: z / size, w: w / size };
}
