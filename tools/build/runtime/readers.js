/**
 * Tells which tables the core could read. Missing code traps, but missing data would give wrong
 * answers, so a table leaves the core only if nothing there can come by its address.
 *
 * C reaches a static array by an address in a function, or by a pointer in the data. The wasm does
 * not say which numbers are addresses, so one that only looks like it keeps its table in the core.
 */

import { wordsOf } from "./tables.js";
import { I32_CONST } from "./wasm.js";

/** @typedef {import("./tables.js").Span} Span */

const I32_ADD = 0x6a;
const LARGEST_ALIGNMENT = 3;

/** @param {number | undefined} opcode */
const isLoadOrStore = (opcode = 0) => opcode >= 0x28 && opcode <= 0x3e;

/**
 * Each byte is tried as an opcode, so this finds a few more numbers than there are, and needs no
 * knowledge of the other instructions.
 * @param {Uint8Array[]} bodies
 * @returns {{all: Set<number>, bases: Set<number>}} every constant and offset; and those of them
 *   that are at once loaded from or added to
 */
export function numbersIn(bodies) {
  const [all, bases] = [new Set(), new Set()];
  for (const body of bodies) {
    body.forEach((opcode, at) => {
      const isOffset = isLoadOrStore(opcode) && Number(body[at + 1]) <= LARGEST_ALIGNMENT;
      if (!isOffset && opcode !== I32_CONST) return;
      const { value, next } = numberAt(body, at + (isOffset ? 2 : 1));
      all.add(value);
      if (isOffset || next === I32_ADD || isLoadOrStore(next)) bases.add(value);
    });
  }
  return { all, bases };
}

/** With the byte after it. One of five bytes is too large for an address, and comes out as 0. */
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
 * Those whose door no function of the core names, within which none loads or adds, and at which no
 * data points. A number such as 1,000,000 falls inside a table too, but is none of these.
 * @param {import("./tables.js").Table[]} tables
 * @param {Bytes} memory
 * @param {Uint8Array[]} coreBodies
 */
export function unreadTables(tables, memory, coreBodies) {
  const { all, bases } = numbersIn(coreBodies);
  // A table and its index point at nothing but that table.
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
