/**
 * Finds the large tables in the wasm's data that few applications read: Python's CJK codecs, the C
 * library's `iconv` tables, the names of Unicode's characters, and a few tables of other libraries.
 *
 * The wasm has no symbols to say where they are. So each is recognised by its structure or its
 * hash, checked from its first byte to its last, which ensures that no neighbouring data is taken
 * with it. `readers.js` then decides which of them can be left out of the core.
 */

import { sha256 } from "../site/names.js";
import { wordsOf } from "./memory.js";
import { Reader } from "./wasm.js";

/** @typedef {[start: number, end: number]} Span */
/**
 * @typedef {object} Table
 * @property {Span} span
 * @property {Span} door the addresses by which code refers to it: its own start, or its index
 * @property {number[]} arrays where each of its arrays begins, including those of its index
 */

const LEAST_BYTES = 4096;
const INDEX_BYTES = 256 * 8;
/** A compiler folds `array[i - 1]` into an address just before the array. */
const FOLDED_BYTES = 16;
const LEAST_NAMES = 30_000;

/** musl's `iconv` has arrays of these dimensions, which begin and end with these code points. */
const ICONV = [
  { size: 84 * 94, begins: [0x3000, 0x3001, 0x3002, 0xff0c], ends: [0x7199, ...Array(88).fill(0)] },
  { size: 126 * 190, begins: [0x4e02, 0x4e04, 0x4e05, 0x4e06], ends: [0xe4c3, 0xe4c4, 0xe4c5] },
  { size: 89 * 157, begins: [0x3000, 0xff0c, 0x3001, 0x3002], ends: [0x2570, 0x256f, 0x2593] },
  { size: 93 * 94, begins: [0x3000, 0x3001, 0x3002, 0x00b7], ends: [0x7a00, 0x7fb2, 0x8a70] },
];

/** These have no structure to go by, so each is known by the start of its SHA-256. */
const FIXED = [
  { what: "xz's CRC-32", bytes: 8 * 256 * 4, hash: "21ed943bd7cc" },
  { what: "xz's CRC-64", bytes: 4 * 256 * 8, hash: "099e9f85a09f" },
  { what: "from_chars' powers of ten", bytes: 696 * 16, hash: "3f7be0defb24" },
  { what: "Ryu's POW10_SPLIT", bytes: 1224 * 24, hash: "5ab692112f18" },
  { what: "Ryu's POW10_SPLIT_2", bytes: 3133 * 24, hash: "d24fd5c6136e" },
  { what: "Ryu's POW5_INV_SPLIT", bytes: 292 * 16, hash: "cd81ace44689" },
  { what: "Ryu's POW5_SPLIT", bytes: 326 * 16, hash: "b6056d9b552d" },
  { what: "iconv's HKSCS", bytes: 5172 * 2, hash: "b43b4d0831b9" },
  { what: "iconv's reverse JIS", bytes: 6879 * 2, hash: "6f7ed6cc4818" },
];

/**
 * @param {Bytes} memory as it is before any code runs
 * @param {Set<number>} addresses every number in the code that could be an address
 * @returns {Table[]}
 */
export function findTables(memory, addresses) {
  // The linker aligns every large array to 16 bytes.
  const aligned = [...addresses].filter((at) => at % 16 === 0 && at < memory.length);
  const codecs = codecTables(wordsOf(memory), aligned);
  if (!codecs.length) throw new Error("Pyodide's data no longer has Python's CJK codecs.");
  const names = nameTables(memory, aligned).map((span) => {
    const door = /** @type {Span} */ ([span[0] - FOLDED_BYTES, span[0] + FOLDED_BYTES]);
    return { span, door, arrays: [span[0]] };
  });
  const others = [...iconvTables(halvesOf(memory)), ...fixedTables(memory, aligned)].map(
    (span) => ({
      span,
      door: span,
      arrays: [span[0]],
    }),
  );
  return [...codecs, ...others, ...names];
}

function halvesOf(/** @type {Bytes} */ { buffer, length }) {
  return new Uint16Array(buffer, 0, length >> 1);
}

/**
 * Finds the CJK codecs by their indexes. An index has an entry for each of 256 rows: either zeros,
 * or a pointer with the row's first and last column. Each row begins exactly where the one before
 * it ends, and no other data keeps up that pattern for kilobytes.
 * @param {Uint32Array} words
 * @param {number[]} named
 * @returns {Table[]}
 */
function codecTables(words, named) {
  /** @type {Table[]} */
  const tables = [];
  for (let first = 0; first < words.length; first++) {
    const start = Number(words[first]);
    let [end, last] = [start, first];
    for (let at = first; start && at < last + INDEX_BYTES / 4; at += 2) {
      const [pointer, columns = -1] = [words[at], words[at + 1]];
      if (pointer === 0 && columns === 0) continue;
      const [low, high] = [columns & 0xff, columns >>> 8];
      if (pointer !== end || low > high || high > 0xff) break;
      [end, last] = [end + 2 * (high - low + 1), at];
    }
    if (end - start < LEAST_BYTES) continue;
    // An index may begin with empty rows, so its start is taken from the addresses in the code. A
    // second index may come straight after it, with rows that carry on from its own.
    const index = Math.max(...named.filter((at) => at <= 4 * first));
    if (index <= 4 * first - INDEX_BYTES) throw new Error("No function names a codec's index.");
    const arrays = [start];
    for (let at = index; at <= 4 * last; at += INDEX_BYTES) arrays.push(at);
    tables.push({ span: [start, end], door: [index, 4 * last + 8], arrays });
    first = last + 1;
  }
  return tables;
}

/**
 * @param {Uint16Array} halves
 * @returns {Span[]}
 */
function iconvTables(halves) {
  const holds = (/** @type {number} */ at, /** @type {number[]} */ values) =>
    values.every((value, step) => halves[at + step] === value);
  return ICONV.map(({ size, begins, ends }) => {
    const starts = [];
    for (let at = 0; at < halves.length; at += 8) {
      if (holds(at, begins) && holds(at + size - ends.length, ends)) starts.push(at);
    }
    const start = theOne(starts, "a table of iconv's");
    return [2 * start, 2 * (start + size)];
  });
}

/**
 * @param {Bytes} memory
 * @param {number[]} candidates
 * @returns {Span[]}
 */
function fixedTables(memory, candidates) {
  return FIXED.map(({ what, bytes, hash }) => {
    const starts = candidates.filter((at) =>
      sha256(memory.subarray(at, at + bytes)).startsWith(hash),
    );
    const start = theOne(starts, what);
    return [start, start + bytes];
  });
}

/**
 * The three tables of Unicode's character names: a graph that spells the names and numbers them, an
 * array from a name's number to its code point, and an array that leads back to the number.
 * @param {Bytes} memory
 * @param {number[]} candidates
 * @returns {Span[]}
 */
function nameTables(memory, candidates) {
  /** @type {(what: string, spanAt: (start: number) => number | null) => Span} */
  function find(what, spanAt) {
    const spans = candidates.flatMap((start) => {
      const bytes = spanAt(start);
      return bytes ? [/** @type {Span} */ ([start, start + bytes])] : [];
    });
    return theOne(spans, what);
  }
  const graph = find("the graph of names", (start) => graphBytes(memory.subarray(start)));
  const count = new Reader(memory.subarray(graph[0])).number() >> 1;
  const [words, halves] = [wordsOf(memory), halvesOf(memory)];
  return [
    graph,
    find("the names' code points", (start) => codePointBytes(words.subarray(start / 4), count)),
    find("the names' places", (start) => placeBytes(halves.subarray(start / 2), count)),
  ];
}

/**
 * The length of the graph of names that begins here, packed as by CPython's Tools/unicode/dawg.py.
 * Each node holds the count of the names below it, so the test is that all those counts add up.
 * @param {Uint8Array} bytes
 * @returns {number | null} null if no graph begins here
 */
function graphBytes(bytes) {
  const reader = new Reader(bytes);
  /** @type {Map<number, number>} */
  const counts = new Map();
  let end = 0;

  /** @returns {number} */
  function countAt(/** @type {number} */ node) {
    const known = counts.get(node);
    if (known !== undefined) return known;
    reader.at = node;
    const head = reader.number();
    const children = [];
    for (let child = reader.at, isLast = false; !isLast; ) {
      const edge = reader.number();
      if (edge === 0 && children.length === 0) break;
      child += edge >> 2;
      children.push(child);
      // Skip the edge's letters: one, or as many as the next byte says.
      reader.take(edge & 2 ? 1 : Number(reader.take(1)[0]));
      isLast = Boolean(edge & 1);
    }
    end = Math.max(end, reader.at);
    const count = children.reduce((sum, child) => sum + countAt(child), head & 1);
    if (count !== head >> 1) throw new Error("It is no graph.");
    counts.set(node, count);
    return count;
  }

  try {
    return reader.number() >> 1 >= LEAST_NAMES && countAt(0) ? end : null;
  } catch {
    return null;
  }
}

/** The length of an array of `count` different code points, or null if none begins here. */
function codePointBytes(/** @type {Uint32Array} */ words, /** @type {number} */ count) {
  const seen = new Set();
  for (const word of words.subarray(0, count)) {
    if (word > 0x10ffff || seen.has(word)) return null;
    seen.add(word);
  }
  return seen.size === count ? 4 * count : null;
}

/**
 * The length of an array that has each number below `count` exactly once, or null if none begins
 * here. It may also hold `count` itself, which stands for a code point with no name.
 */
function placeBytes(/** @type {Uint16Array} */ halves, /** @type {number} */ count) {
  const seen = new Set();
  for (const [at, place] of halves.entries()) {
    if (place > count || seen.has(place)) return null;
    if (place < count && seen.add(place).size === count) return 2 * (at + 1);
  }
  return null;
}

/** @type {<T>(found: T[], what: string) => T} */
function theOne([first, ...others], what) {
  if (first === undefined || others.length) {
    throw new Error(`Pyodide's data no longer has ${what}, just once. See tables.js.`);
  }
  return first;
}
