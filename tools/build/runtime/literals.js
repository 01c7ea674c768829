/**
 * C's string literals. The linker puts them all together at the start of the memory, and stores a
 * short one such as "items" as the end of a longer one. So a literal is never blanked whole: its
 * end is kept, from the first byte whose address might be in use.
 */

import { textAt, wordsOf } from "./memory.js";
import { numbersIn } from "./readers.js";

const LEAST_BYTES = 100_000;
/** A compiler folds `"abc"[letter - 'a']` into an address up to this far from the literal. */
const FOLDED_BYTES = 128;

/**
 * To find which can share their ends, the linker sorts them by their last bytes. So they stop where
 * that order does.
 * @param {Bytes} memory as it is before any code runs, with nothing blanked
 * @returns {import("./tables.js").Span}
 */
export function findLiterals(memory) {
  const start = memory.findIndex(Boolean);
  const backwardsAt = (/** @type {number} */ at) =>
    memory.slice(at, memory.indexOf(0, at)).reverse();
  let end = start;
  for (let last = backwardsAt(end); memory[end]; end += last.length + 1) {
    const next = backwardsAt(end);
    if (Buffer.compare(next, last) > 0) break;
    last = next;
  }
  if (end - start < LEAST_BYTES) throw new Error("Pyodide's data no longer begins with strings.");
  return [start, end];
}

/**
 * @param {Bytes} memory
 * @param {number} start
 * @param {Set<number>} addresses
 */
export function blankUnusedStart(memory, start, addresses) {
  for (let at = start; memory[at] && !addresses.has(at); at++) memory[at] = 0;
}

/**
 * A copy without the literals that only other code uses, such as the messages of SQLite.
 * @param {Bytes} memory
 * @param {import("./tables.js").Span} literals
 * @param {Uint8Array[]} bodies of the functions that can run
 */
export function withLiteralsOf(memory, [start, end], bodies) {
  const { all, added } = numbersIn(bodies);
  const addresses = new Set([...all, ...wordsOf(memory).subarray(end >> 2)]);
  for (const base of added) {
    for (let step = -FOLDED_BYTES; step < FOLDED_BYTES; step++) addresses.add(base + step);
  }
  const copy = Uint8Array.from(memory);
  for (let at = start; at < end; at = memory.indexOf(0, at) + 1)
    blankUnusedStart(copy, at, addresses);
  return copy;
}

/**
 * Every word by which C code could look up a Python name.
 * @param {Bytes} memory
 * @param {import("./tables.js").Span} literals
 * @param {Set<number>} inCode every number in the code that could be an address
 */
export function namesIn(memory, [start, end], inCode) {
  const addresses = [...new Set([...inCode, ...wordsOf(memory)])];
  const pointedAt = addresses
    .filter((at) => at >= start && at < end)
    .map((at) => textAt(memory, at));
  // CPython's commonest names are whole string objects, outside the literals.
  const others = Buffer.from(memory.subarray(end)).toString("latin1").match(/\w+/g) ?? [];
  return [...new Set([...pointedAt, ...others])].filter((text) => /^\w+$/.test(text));
}
