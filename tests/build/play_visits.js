/**
 * Usage: node play_visits.js ASSETS PART VISITS EFFECTS
 * Plays recorded visits on the runtime that a site ships, and writes the effects of every call.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { replay } from "../../tools/build/site/replay.js";
import { shipped } from "./shipped.js";

const [assets, part, visits, effects] = process.argv.slice(2);
const python = await shipped(assets, part);

function call(question) {
  try {
    return python(question);
  } catch (error) {
    const { event, world } = JSON.parse(question);
    const told = [JSON.stringify(event).slice(0, 300), world?.fragment.slice(-300)];
    console.error(`The ${part} failed on ${told.join(" at ")}`);
    throw error;
  }
}

const played = JSON.parse(readFileSync(visits, "utf8")).map((visit) =>
  Array.from(replay(call, visit), (answer) => answer.effects),
);
writeFileSync(effects, JSON.stringify(played));
// The runtime keeps Node's event loop alive.
process.exit(0);
