/**
 * Decides which large data tables can be left out of the wasm's core. Missing code traps, but
 * missing data would silently give wrong answers. So a table is left out only if nothing in the
 * core can get its address.
 *
 * C reaches a static array through an address in a function's code, or through a pointer in the
 * data. The wasm does not say which numbers are addresses, so this errs on the safe side: a number
 * that only looks like a table's address keeps that table in the core.
 */

import { wordsOf } from "./memory.js";
import { I32_CONST } from "./wasm.js";

/** @typedef {import("./tables.js").Span} Span */

const I32_ADD = 0x6a;
const LARGEST_ALIGNMENT = 3;

/** @param {number | undefined} opcode */
const isLoadOrStore = (opcode = 0) => opcode >= 0x28 && opcode <= 0x3e;

/**
 * Finds the numbers in these functions that could be addresses. It does not decode instructions,
 * but tries every byte as an opcode, so it finds a few too many and misses none.
 * @param {Uint8Array[]} bodies
 * @returns {{all: Set<number>, bases: Set<number>, added: Set<number>}} `all` has every constant
 *   and memory offset. `bases` has those that are used straight away in a load, a store or an
 *   addition. `added` has only those that are used in an addition.
 */
export function numbersIn(bodies) {
  const [all, bases, added] = [new Set(), new Set(), new Set()];
  for (const body of bodies) {
    body.forEach((opcode, at) => {
      const isOffset = isLoadOrStore(opcode) && Number(body[at + 1]) <= LARGEST_ALIGNMENT;
      if (!isOffset && opcode !== I32_CONST) return;
      const { value, next } = numberAt(body, at + (isOffset ? 2 : 1));
      all.add(value);
      if (isOffset || next === I32_ADD || isLoadOrStore(next)) bases.add(value);
      if (!isOffset && next === I32_ADD) added.add(value);
    });
  }
  return { all, bases, added };
}

/**
 * Reads a LEB128 number and the byte after it. One of five bytes is too large to be an address, and
 * is given as 0.
 */
function numberAt(/** @type {Uint8Array} */ body, /** @type {number} */ start) {
  let value = 0;
  for (let place = 0; place < 4; place++) {
    const byte = body[start + place] ?? 0;
    value += (byte & 0x7f) << (7 * place);
    if (byte < 0x80) return { value, next: body[start + place + 1] };
  }
  return { value: 0 };
}

/**
 * The tables that the core cannot read. A table must pass three tests:
 * - No number in the core's code is in its door, the addresses by which code refers to it.
 * - The core's code uses no address inside it in a load, a store or an addition. A plain constant
 *   such as 1,000,000 may fall inside it, and does not count.
 * - No other data points at one of its arrays.
 * @param {import("./tables.js").Table[]} tables
 * @param {Bytes} memory
 * @param {Uint8Array[]} coreBodies
 */
export function unreadTables(tables, memory, coreBodies) {
  const { all, bases } = numbersIn(coreBodies);
  // A table and its index point only into that table, so their own pointers are not counted.
  const own = tables.flatMap(({ span, door, arrays }) => (arrays[1] ? [span, door] : [span]));
  const pointers = new Set(wordsOf(withoutSpans(memory, own)));
  return tables.filter(
    ({ span, door, arrays }) =>
      !anyIn(door, all) && !anyIn(span, bases) && !arrays.some((at) => pointers.has(at)),
  );
}

/** @type {(bytes: Uint8Array, spans: Span[]) => Bytes} */
export function withoutSpans(bytes, spans) {
  const copy = Uint8Array.from(bytes);
  for (const [start, end] of spans) copy.fill(0, start, end);
  return copy;
}

/** @type {(span: Span, numbers: Set<number>) => boolean} */
function anyIn([start, end], numbers) {
  return [...numbers].some((at) => at >= start && at < end);
}
