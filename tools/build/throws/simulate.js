/**
 * Simulates one throw of two dice, with the deterministic build of the Rapier physics engine.
 *
 * The dice are released over a tray with four rails, and their poses and contacts are noted at
 * every step until both are still. Lengths are in die edges, times are in seconds, and a die's mass
 * is 1.
 */

import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { axesOf, item, length, minus, TRAY, times, turnBetween } from "./geometry.js";
import { bump, releases } from "./launch.js";

/** @import {Pose, Quaternion, Vector} from "./geometry.js" */
/** @import {Release} from "./launch.js" */
/** @typedef {number[]} Launch a seed for the release, then any nudges */
/** @typedef {Pose & {rotation: Quaternion}} Sample */
/** @typedef {"felt" | "far rail" | "rail" | "die" | "resting die"} Surface */
/** @typedef {{step: number, surface: Surface, impulse: number}} Contact */
/**
 * @typedef {object} Motion
 * @property {Sample[]} first the die that stops first, at each step up to its rest
 * @property {Sample[]} second
 * @property {Contact[]} contacts
 * @property {boolean} settled
 */

export const STEP_MS = 4;
const MOST_STEPS = 270;
/** A fifth of real gravity at this scale. A real throw would be over too soon to follow. */
const GRAVITY = 115;
const INERTIA = 1 / 6;
/** A smaller impulse is a die rolling or lying on the felt. */
const LEAST_BOUNCE = 2.5;
const NEAR_RAIL_HEIGHT = 0.4;
const FELT = { friction: 0.58, bounce: 0.48 };
const RAIL = { friction: 0.1, bounce: 0.92 };
const DIE = { friction: 0.1, bounce: 0.75 };

await RAPIER.init();

/**
 * Each throw has a new world, so that none depends on those before it.
 * @param {Launch} launch
 * @param {number} side
 * @param {Sample[]} resting dice that lie in the tray, and do not move
 * @returns {Motion}
 */
export function simulate([seed = 0, ...nudges], side, resting) {
  const world = new RAPIER.World({ x: 0, y: 0, z: -GRAVITY });
  const events = new RAPIER.EventQueue(true);
  world.timestep = STEP_MS / 1000;
  // Further than a die moves in a step, so that it is stopped before it sinks into anything.
  world.integrationParameters.normalizedPredictionDistance = 0.2;
  world.integrationParameters.maxCcdSubsteps = 0;
  const surfaces = furnish(world, side, resting);
  const dice = releases(seed, side).map((release) => addDie(world, release));
  const bumps = new Set(nudges.map(bump));
  const tracks = dice.map((die) => [sample(die)]);
  /** @type {Contact[]} */
  const contacts = [];
  let settled = false;
  for (let step = 1; step <= MOST_STEPS && !settled; step++) {
    world.step(events);
    const touches = drain(events);
    for (const { colliders, impulse } of touches) {
      const surface = colliders.map((handle) => surfaces.get(handle)).find(Boolean) ?? "die";
      contacts.push({ step, surface, impulse });
      if (surface !== "felt" || impulse < LEAST_BOUNCE) continue;
      for (const due of bumps) {
        const die = item(dice, due.die);
        if (step * STEP_MS < due.afterMs || !colliders.includes(die.collider(0).handle)) continue;
        die.applyImpulse(times(due.push, impulse), true);
        die.applyTorqueImpulse(times(due.twist, impulse * INERTIA), true);
        bumps.delete(due);
      }
    }
    for (const [index, die] of dice.entries()) item(tracks, index).push(sample(die));
    settled = tracks.every(isStill);
  }
  events.free();
  world.free();
  const byRest = tracks.map(untilRest).sort((a, b) => a.length - b.length);
  return { first: item(byRest, 0), second: item(byRest, 1), contacts, settled };
}

/** @param {RAPIER.EventQueue} events */
function drain(events) {
  /** @type {{colliders: number[], impulse: number}[]} */
  const touches = [];
  events.drainContactForceEvents((event) => {
    const impulse = (event.totalForceMagnitude() * STEP_MS) / 1000;
    touches.push({ colliders: [event.collider1(), event.collider2()], impulse });
  });
  return touches;
}

/**
 * Adds the felt, the rails and any resting dice. Returns a map from each collider to its surface.
 * @param {RAPIER.World} world
 * @param {number} side
 * @param {Sample[]} resting
 */
function furnish(world, side, resting) {
  /** @type {(at: Vector, half: Vector, material: typeof FELT) => RAPIER.ColliderDesc} */
  const box = (at, half, { friction, bounce }) =>
    RAPIER.ColliderDesc.cuboid(half.x, half.y, half.z)
      .setTranslation(at.x, at.y, at.z)
      .setFriction(friction)
      .setRestitution(bounce)
      // These rules make the surface's friction and bounce apply, and not the die's.
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Max)
      .setRestitutionCombineRule(
        RAPIER.CoefficientCombineRule[bounce < DIE.bounce ? "Min" : "Max"],
      );
  const [end, flank] = [TRAY.x + 1, TRAY.y + 1];
  /** @type {[Surface, RAPIER.ColliderDesc][]} */
  const parts = [
    ["felt", box({ x: 0, y: 0, z: -1 }, { x: 9, y: 9, z: 1 }, FELT)],
    ["far rail", box({ x: -side * end, y: 0, z: 0 }, { x: 1, y: 9, z: 9 }, RAIL)],
    ["rail", box({ x: side * end, y: 0, z: 0 }, { x: 1, y: 9, z: NEAR_RAIL_HEIGHT }, RAIL)],
    ["rail", box({ x: 0, y: -flank, z: 0 }, { x: 9, y: 1, z: 9 }, RAIL)],
    ["rail", box({ x: 0, y: flank, z: 0 }, { x: 9, y: 1, z: 9 }, RAIL)],
  ];
  for (const { at, rotation } of resting) {
    parts.push(["resting die", box(at, { x: 0.5, y: 0.5, z: 0.5 }, DIE).setRotation(rotation)]);
  }
  return new Map(parts.map(([surface, part]) => [world.createCollider(part).handle, surface]));
}

/**
 * @param {RAPIER.World} world
 * @param {Release} release
 */
function addDie(world, { at, rotation, velocity, spin }) {
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(at.x, at.y, at.z)
      .setRotation(rotation)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngvel(spin),
  );
  const shape = RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5)
    .setFriction(DIE.friction)
    .setRestitution(DIE.bounce)
    .setActiveEvents(RAPIER.ActiveEvents.CONTACT_FORCE_EVENTS);
  world.createCollider(shape, body);
  return body;
}

/** @type {(die: RAPIER.RigidBody) => Sample} */
function sample(die) {
  const rotation = die.rotation();
  return { at: die.translation(), rotation, axes: axesOf(rotation) };
}

/** @type {(a: Pose, b: Pose, edges: number, degrees: number) => boolean} */
const isNear = (a, b, edges, degrees) =>
  length(minus(a.at, b.at)) < edges && turnBetween(a.axes, b.axes) < degrees;

/** @param {Sample[]} track */
const isStill = (track) =>
  track.length > 8 &&
  [-4, -8].every((back) => isNear(item(track, back), item(track, -1), 0.002, 0.3));

/**
 * Cuts off the settling that is too small to see, and ends on the final pose.
 * @param {Sample[]} track
 */
function untilRest(track) {
  const rest = item(track, -1);
  const lastMoving = track.findLastIndex((pose) => !isNear(pose, rest, 0.03, 3));
  return [...track.slice(0, lastMoving + 1), rest];
}
