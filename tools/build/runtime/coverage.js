/** Finds which of the wasm's functions the rehearsal runs. */

import { startUnderNode } from "./node.js";
import {
  bodiesOf,
  bytesOf,
  I32_CONST,
  leb128,
  Reader,
  sized,
  withBodies,
  withSection,
} from "./wasm.js";

/**
 * @typedef {object} Rehearsal
 * @property {(python: import("../../../static/runtime/python.js").Python) => void} play makes the
 *   calls that ordinary use of the application makes
 * @property {Uint8Array[]} inputs the files besides the library on which those calls depend
 */

/** A second memory, of one page, in which each function sets its own byte as it is entered. */
const MARKS = { name: "marks", limits: [0x00, 1], kindAndIndex: [0x02, 1] };
const [I32_STORE8, IN_NAMED_MEMORY] = [0x3a, 0x40];

/**
 * @param {import("./node.js").Files} files
 * @param {Rehearsal} rehearsal
 * @returns {Promise<Uint8Array>} 1 or 0 for each function
 */
export async function functionsRun(files, { play }) {
  let marks = new Uint8Array();
  const python = await startUnderNode({ ...files, wasm: marking(files.wasm) }, (settings) => ({
    instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ done) {
      // Python salts its hashes at random, which could make one build differ from the next.
      imports.wasi_snapshot_preview1.random_get = () => 0;
      settings.instantiateWasm(imports, (/** @type {any} */ instance, /** @type {any} */ wasm) => {
        marks = new Uint8Array(instance.exports[MARKS.name].buffer);
        done(instance, wasm);
      });
    },
  }));
  play(python);
  // The worker takes a snapshot too.
  python.memory();
  return marks.slice(0, bodiesOf(files.wasm).length);
}

function marking(/** @type {Bytes} */ wasm) {
  const exported = bytesOf([sized(Buffer.from(MARKS.name)), MARKS.kindAndIndex]);
  const withMemory = withSection(wasm, "memory", (section) => adding(section, MARKS.limits));
  const withExport = withSection(withMemory, "export", (section) => adding(section, exported));
  return withBodies(withExport, (body, index) => {
    const code = new Reader(body);
    // Its locals come first: each a count and a type.
    code.list(() => [code.number(), code.take(1)]);
    const operands = [I32_CONST, ...leb128(index, 0x40), I32_CONST, 1];
    const mark = [...operands, I32_STORE8, IN_NAMED_MEMORY, 1, 0];
    return bytesOf([body.subarray(0, code.at), mark, code.takeAll()]);
  });
}

/** @type {(section: Reader, entry: Uint8Array | number[]) => Bytes} */
const adding = (section, entry) =>
  bytesOf([leb128(section.number() + 1), section.takeAll(), entry]);
