/**
 * Empties the docstrings of CPython's C functions, as `--without-doc-strings` would have.
 *
 * The wasm has no symbols, so a docstring is known by the row of a method table that points at it,
 * or by the signature with which Argument Clinic begins one.
 */

import { blankUnusedStart } from "./literals.js";
import { textAt, wordsOf } from "./memory.js";

/** A row is a `PyMethodDef`: the name, the function, its flags, and the docstring. */
const [NAME, FUNCTION, FLAGS, DOC] = [0, 1, 2, 3];
/** The ways in which a method takes its arguments, from methodobject.h. */
const CONVENTIONS = [0x1, 0x3, 0x4, 0x8, 0x80, 0x82, 0x282];
const CLASS_STATIC_OR_COEXIST = 0x70;
const MOST_FUNCTIONS = 0x10000;
/** A shorter text gains little, and is more likely to be something else as well. */
const DOCSTRING = /^[\n -~]{24,}$/;
const SIGNED = /(?<=\0)\w+\([\n -~]*?\)\n--\n\n/g;
const LEAST_FOUND = 1000;

/**
 * @param {Bytes} memory as it is before any code runs. It is changed in place.
 * @param {import("./tables.js").Span} literals
 * @param {Set<number>} inCode every number in the code that could be an address
 */
export function dropDocstrings(memory, [, literalsEnd], inCode) {
  const words = wordsOf(memory);
  const docstrings = new Set();
  const otherAddresses = new Set(inCode);
  for (const [at, word] of words.entries()) {
    (isMethod(memory, words.subarray(at - DOC, at + 1)) ? docstrings : otherAddresses).add(word);
  }
  if (docstrings.size < LEAST_FOUND) throw new Error("Pyodide's method tables have changed.");
  for (const { index } of Buffer.from(memory).toString("latin1").matchAll(SIGNED)) {
    if (index > literalsEnd) docstrings.add(index);
  }
  for (const start of docstrings) {
    // Most are arrays of their own. One that is a literal may share its bytes with another string.
    blankUnusedStart(memory, start, start < literalsEnd ? otherAddresses : new Set());
  }
}

/** @type {(memory: Bytes, row: Uint32Array) => boolean} */
function isMethod(memory, row) {
  return (
    CONVENTIONS.includes(Number(row[FLAGS]) & ~CLASS_STATIC_OR_COEXIST) &&
    Number(row[FUNCTION]) > 0 &&
    Number(row[FUNCTION]) < MOST_FUNCTIONS &&
    /^\w+$/.test(textAt(memory, Number(row[NAME]))) &&
    DOCSTRING.test(textAt(memory, Number(row[DOC])))
  );
}
