/**
 * Takes the standard library's frozen modules, such as `os` and `site`, out of the wasm's data.
 *
 * CPython carries them ready compiled, with all their docstrings. Without them it imports each from
 * the library like any other module, so only those that are used get shipped. The three that the
 * import system itself is made of are in a table of their own, and stay.
 */

import { textAt, wordsOf } from "./memory.js";

/** The first module of each table that goes: `stdlib_modules` and `test_modules` in frozen.c. */
const TABLES = ["abc", "__hello__"];
/** A row is a `struct _frozen`: the name, the bytecode, its size, and whether it is a package. */
const WORDS_IN_A_ROW = 4;
/** The first byte of a marshalled code object. */
const CODE = 0x63;

/** @param {Bytes} memory as it is before any code runs. It is changed in place. */
export function dropFrozenModules(memory) {
  const words = wordsOf(memory);
  const isRow = (/** @type {number} */ row) =>
    memory[Number(words[row + 1])] === CODE && Number(words[row + 3]) <= 1;
  for (const first of TABLES) {
    const start = words.findIndex((name, row) => isRow(row) && textAt(memory, name) === first);
    if (start < 0) throw new Error(`Pyodide's data has no table of frozen modules from ${first}.`);
    let end = start;
    for (; words[end]; end += WORDS_IN_A_ROW) {
      const [code = 0, size = 0] = words.subarray(end + 1);
      memory.fill(0, code, code + size);
    }
    // A row with no name ends a table, so it is now empty.
    words.fill(0, start, end);
  }
}
