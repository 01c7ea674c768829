/**
 * Geometry for dice, in CSS axes: x right, y down the screen, z towards the viewer. Lengths are
 * measured in die edges.
 */

/** @typedef {{x: number, y: number, z: number}} Vector */
/** @typedef {Vector & {w: number}} Quaternion */
/** @typedef {[Vector, Vector, Vector]} Axes where a die's own x, y and z point */
/** @typedef {{at: Vector, axes: Axes}} Pose */

/** From the middle of the tray to its rails. The felt is at z = 0. */
export const TRAY = { x: 3.3, y: 1.7 };

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });

/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => ({ x: a.x * factor, y: a.y * factor, z: a.z * factor });

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

/** @type {(a: Vector) => number} */
export const length = (a) => Math.sqrt(dot(a, a));

/** @type {(rotation: Quaternion) => Axes} */
export const axesOf = ({ x, y, z, w }) => [
  { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + z * w), z: 2 * (x * z - y * w) },
  { x: 2 * (x * y - z * w), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + x * w) },
  { x: 2 * (x * z + y * w), y: 2 * (y * z - x * w), z: 1 - 2 * (x * x + y * y) },
];

/**
 * How far a die extends from its centre, along one of the tray's axes.
 * @type {(pose: Pose, along: keyof Vector) => number}
 */
export const reach = ({ axes }, along) =>
  axes.reduce((sum, axis) => sum + Math.abs(axis[along]) / 2, 0);

/**
 * The z of the top face's normal: 1 when flat, 0.707 on an edge and 0.577 on a corner.
 * @type {(pose: Pose) => number}
 */
export const flatness = ({ axes }) => Math.max(...axes.map((axis) => Math.abs(axis.z)));

/** @type {(pose: Pose) => number} */
export const gapToFelt = (pose) => pose.at.z - reach(pose, "z");

/** @type {(pose: Pose) => number} */
export const gapToRails = (pose) =>
  Math.min(
    TRAY.x - Math.abs(pose.at.x) - reach(pose, "x"),
    TRAY.y - Math.abs(pose.at.y) - reach(pose, "y"),
  );

/**
 * The gap between two cubes, by the separating axis test. It is negative if they overlap.
 * @type {(a: Pose, b: Pose) => number}
 */
export function gapBetween(a, b) {
  const axes = [...a.axes, ...b.axes];
  const edgeToEdge = a.axes.flatMap((one) => b.axes.map((other) => cross(one, other)));
  const gaps = [...axes, ...edgeToEdge.filter((normal) => length(normal) > 0.01)].map((normal) => {
    const filled = axes.reduce((sum, axis) => sum + Math.abs(dot(axis, normal)) / 2, 0);
    return (Math.abs(dot(minus(a.at, b.at), normal)) - filled) / length(normal);
  });
  return Math.max(...gaps);
}

/**
 * The angle in degrees of the rotation from one set of axes to another.
 * @type {(a: Axes, b: Axes) => number}
 */
export function turnBetween(a, b) {
  const trace = dot(a[0], b[0]) + dot(a[1], b[1]) + dot(a[2], b[2]);
  return (Math.acos(Math.min(1, Math.max(-1, (trace - 1) / 2))) * 180) / Math.PI;
}

/**
 * An item that must be there. Negative indices count from the end.
 * @template T
 * @param {T[]} list
 * @param {number} index
 */
export function item(list, index) {
  const found = list.at(index);
  if (found === undefined) throw new RangeError(`No item ${index} among ${list.length}.`);
  return found;
}
