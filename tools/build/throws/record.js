/** Simulates the listed launches, and writes them as a Python module: node record.js FILE */

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { attempt, rests } from "./conditions.js";
import { keyFrames } from "./frames.js";
import { LAUNCHES } from "./launches.js";
import { STEP_MS } from "./simulate.js";
import { strikes } from "./strikes.js";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name the file to write.");

const rounds = LAUNCHES.map(([left, right]) => {
  const opening = checked(left, -1, []);
  const reply = checked(right, 1, rests(opening));
  return JSON.stringify([opening, reply].map(shipped));
});
const text = `"""Written by tools/build/throws/record.js at each build that needs it: do not edit."""

ROUNDS: tuple[str, ...] = (
${rounds.map((round) => `    '${round}',\n`).join("")})
`;
// Writing the same text again would make `serve` rebuild.
if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
  const draft = `${file}.${process.pid}.draft`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}

/**
 * @param {import("./simulate.js").Launch} launch
 * @param {number} side
 * @param {import("./simulate.js").Sample[]} resting
 */
function checked(launch, side, resting) {
  const { thrown, basic, fine } = attempt(launch, side, resting);
  const broken = [...basic, ...fine];
  if (broken.length === 0) return thrown;
  console.error(`The launch [${launch.join(", ")}] in launches.js gives a bad throw.`);
  for (const condition of broken) console.error(`  The dice must ${condition}.`);
  console.error("tools/build/throws/search.js finds new launches: see docs/developing.md.");
  return process.exit(1);
}

/** @param {import("./conditions.js").Throw} thrown */
function shipped(thrown) {
  const second = keyFrames(thrown.second, [thrown.poise.step]);
  return {
    dice: [keyFrames(thrown.first, []), second],
    poise: second.findIndex(([t]) => t === thrown.poise.step * STEP_MS),
    strikes: strikes(thrown),
  };
}
