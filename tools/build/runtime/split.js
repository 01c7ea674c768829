/**
 * Splits the wasm into a core, which has the functions that an ordinary visit runs, and the rest.
 *
 * The core is a valid module, in which the body of every other function is a trap. Functions keep
 * their indices, and all data that the core could read stays in place. So a call either traps, or
 * does exactly what it would do in the whole wasm.
 *
 * The rest is not a module. It is the whole wasm with zeros wherever the core has the same bytes,
 * followed by a list of those gaps, from which `join.js` rebuilds the whole.
 */

import { join } from "../../../static/runtime/join.js";
import { withLiteralsOf } from "./literals.js";
import { numbersIn, unreadTables, withoutSpans } from "./readers.js";
import { findTables } from "./tables.js";
import {
  bodiesOf,
  bytesOf,
  findSection,
  memoryOf,
  segmentsOf,
  withBodies,
  withMemory,
} from "./wasm.js";

/** No locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(0x00, 0x00, 0x0b);
/** A shorter run packs into fewer bytes than a segment's own header takes. */
const LEAST_ZEROS = 1024;

/**
 * @param {Bytes} wasm
 * @param {Uint8Array} isNeeded 1 or 0 for each function
 * @param {import("./tables.js").Span} literals where the string literals are
 */
export function split(wasm, isNeeded, literals) {
  const [memory, bodies] = [memoryOf(wasm), bodiesOf(wasm)];
  const tables = findTables(memory, numbersIn(bodies).all);
  const needed = bodies.filter((_, index) => isNeeded[index]);
  const moved = unreadTables(tables, memory, needed).map(({ span }) => span);
  const withTraps = withBodies(wasm, (body, index) => (isNeeded[index] ? body : TRAP));
  const kept = withLiteralsOf(withoutSpans(memory, moved), literals, needed);
  const core = withMemory(withTraps, kept, [[0, literals[1]], ...filledSpans(kept, literals[1])]);
  const rest = Uint8Array.from(wasm);
  const gaps = [...sharedCode(wasm, core, isNeeded), ...sharedData(wasm, core)];
  for (const [at, , length] of gaps) rest.fill(0, at, at + length);
  const parts = { core, rest: bytesOf([rest, Buffer.from(JSON.stringify(gaps))]) };
  if (Buffer.compare(join(core, parts.rest.slice(), wasm.length), wasm)) {
    throw new Error("The core and the rest do not join into Pyodide's wasm.");
  }
  return { ...parts, tablesEnd: Math.max(...tables.map(({ span }) => span[1])) };
}

/**
 * The stretches of code that the core has too, and that the rest can therefore leave out.
 * @param {Bytes} wasm
 * @param {Bytes} core
 * @param {Uint8Array} isNeeded
 * @returns {[number, number, number][]} each one's start in the wasm and in the core, and its
 *   length
 */
function sharedCode(wasm, core, isNeeded) {
  const coreBodies = bodiesOf(core);
  /** @type {[number, number, number][]} */
  const spans = [[0, 0, findSection(wasm, "dataCount").start]];
  for (const [index, body] of bodiesOf(wasm).entries()) {
    if (!isNeeded[index]) continue;
    const at = body.byteOffset - wasm.byteOffset;
    const from = Number(coreBodies[index]?.byteOffset);
    const previous = isNeeded[index - 1] && spans.at(-1);
    if (previous) previous[2] = at + body.length - previous[0];
    else spans.push([at, from, body.length]);
  }
  return spans;
}

/**
 * The memory from `start` on, without its long runs of zeros, which would only take time to unpack.
 * @param {Bytes} memory
 * @param {number} start
 * @returns {import("./tables.js").Span[]}
 */
function filledSpans(memory, start) {
  /** @type {import("./tables.js").Span[]} */
  const spans = [];
  for (let at = start; at < memory.length; at++) {
    if (!memory[at]) continue;
    const last = spans.at(-1);
    if (last && at - last[1] < LEAST_ZEROS) last[1] = at + 1;
    else spans.push([at, at + 1]);
  }
  return spans;
}

/**
 * The core's segments of data that are just as the whole wasm has them.
 * @param {Bytes} wasm
 * @param {Bytes} core
 * @returns {[number, number, number][]} as `sharedCode` gives them
 */
function sharedData(wasm, core) {
  // The whole has just one segment, which ends where its data section does.
  const memory = memoryOf(wasm);
  const at = findSection(wasm, "data").end - memory.length;
  return segmentsOf(core)
    .filter(({ address, bytes }) => bytes.every((byte, step) => byte === memory[address + step]))
    .map(({ address, bytes }) => [at + address, bytes.byteOffset, bytes.length]);
}
