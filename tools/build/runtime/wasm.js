/**
 * Reads and rewrites the sections of a wasm module.
 *
 * A module is an 8-byte header and then its sections, each an id, a size and that many bytes.
 * Numbers are LEB128: seven bits to a byte, with the top bit set on all but the last. A list is a
 * count followed by its items. The functions named `with…` return a changed copy of the module.
 */

const SECTIONS = { memory: 5, export: 7, code: 10, data: 11, dataCount: 12 };
const HEADER_BYTES = 8;
export const I32_CONST = 0x41;
const END = 0x0b;

/** Reads bytes from the front to the back. */
export class Reader {
  at = 0;

  constructor(/** @type {Uint8Array} */ bytes) {
    this.bytes = bytes;
  }

  take(/** @type {number} */ count) {
    if (this.at + count > this.bytes.length) throw new Error("Pyodide's wasm ends too soon.");
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  takeAll() {
    return this.take(this.bytes.length - this.at);
  }

  /** @returns {number} an unsigned LEB128 */
  number() {
    const [byte = 0] = this.take(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** Reads a length, and then that many bytes. */
  sized() {
    return this.take(this.number());
  }

  /** @type {<T>(readItem: () => T) => T[]} */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }
}

/**
 * Writes a number as LEB128. For a signed one, pass 0x40 as `lastBelow`.
 * @type {(value: number, lastBelow?: number) => number[]}
 */
export const leb128 = (value, lastBelow = 0x80) =>
  value < lastBelow ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7, lastBelow)];

/** @type {(pieces: (Uint8Array | number[])[]) => Bytes} */
export const bytesOf = (pieces) =>
  new Uint8Array(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
export const sized = (/** @type {Uint8Array} */ bytes) => bytesOf([leb128(bytes.length), bytes]);
export const listed = (/** @type {Uint8Array[]} */ items) =>
  bytesOf([leb128(items.length), ...items]);

/**
 * The range from `start` to `end` includes the section's size field, but not its id.
 * @param {Uint8Array} wasm
 * @param {keyof typeof SECTIONS} name
 */
export function findSection(wasm, name) {
  const module = new Reader(wasm);
  module.take(HEADER_BYTES);
  while (module.number() !== SECTIONS[name]) module.sized();
  const start = module.at;
  return { start, content: new Reader(module.sized()), end: module.at };
}

/** @type {(wasm: Uint8Array, name: keyof typeof SECTIONS, rewrite: (old: Reader) => Bytes) => Bytes} */
export function withSection(wasm, name, rewrite) {
  const { start, content, end } = findSection(wasm, name);
  return bytesOf([wasm.subarray(0, start), sized(rewrite(content)), wasm.subarray(end)]);
}

/** The code of each function, as a view of the module's own bytes. */
export function bodiesOf(/** @type {Uint8Array} */ wasm) {
  const { content } = findSection(wasm, "code");
  return content.list(() => content.sized());
}

/** @type {(wasm: Uint8Array, rewrite: (body: Uint8Array, index: number) => Uint8Array) => Bytes} */
export const withBodies = (wasm, rewrite) =>
  withSection(wasm, "code", () => listed(bodiesOf(wasm).map(rewrite).map(sized)));

/** Each segment's address, and its bytes as a view of the module's own. */
export function segmentsOf(/** @type {Uint8Array} */ wasm) {
  const { content } = findSection(wasm, "data");
  return content.list(() => {
    const [kind, opcode] = content.take(2);
    if (kind !== 0 || opcode !== I32_CONST) throw new Error("Pyodide's data has no fixed place.");
    const address = content.number();
    content.take(1);
    return { address, bytes: content.sized() };
  });
}

/** The module's memory as it is before any code runs, up to the end of its data. */
export function memoryOf(/** @type {Uint8Array} */ wasm) {
  const segments = segmentsOf(wasm);
  const end = Math.max(...segments.map(({ address, bytes }) => address + bytes.length));
  const memory = new Uint8Array(end);
  for (const { address, bytes } of segments) memory.set(bytes, address);
  return memory;
}

/**
 * Replaces the module's data with a segment for each of these spans of the memory. A few large ones
 * compress better than the thousands that Pyodide has.
 * @param {Uint8Array} wasm
 * @param {Uint8Array} memory
 * @param {import("./tables.js").Span[]} spans
 */
export function withMemory(wasm, memory, spans = [[0, memory.length]]) {
  const segments = spans.map(([start, end]) =>
    bytesOf([[0, I32_CONST, ...leb128(start, 0x40), END], sized(memory.subarray(start, end))]),
  );
  const counted = withSection(wasm, "dataCount", () => bytesOf([leb128(segments.length)]));
  return withSection(counted, "data", () => listed(segments));
}
