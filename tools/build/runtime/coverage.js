/** Finds which of the wasm's functions the rehearsal runs. */

import { PythonException, teach } from "../../../static/runtime/python.js";
import { PACKAGES } from "../site/python.js";
import { startUnderNode } from "./node.js";
import { replay } from "./replay.js";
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
 * @typedef {object} Props
 * @property {() => import("./replay.js").Visit[]} recordVisits takes a few seconds
 * @property {Uint8Array} rehearsal bytecode, which calls what no visit does
 * @property {Uint8Array[]} catalogues compiled
 */

/** Each makes Python raise one of the commonest exceptions, by a mistake in the question. */
const MISTAKES = ['{"event": 0}', '{"event": []}', "{}"];

/** A second memory, of one page, in which each function sets its own byte as it is entered. */
const MARKS = { name: "marks", limits: [0x00, 1], kindAndIndex: [0x02, 1] };
const [I32_STORE8, IN_NAMED_MEMORY] = [0x3a, 0x40];

/**
 * @param {import("./node.js").Files} files
 * @param {Props} props
 * @returns {Promise<Uint8Array>} 1 or 0 for each function
 */
export async function functionsRun(files, { recordVisits, rehearsal, catalogues }) {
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
  python.files.writeFile(`${PACKAGES}/rehearsal.pyc`, rehearsal);
  const call = python.lookUp("quick_start", "call");
  for (const [number, catalogue] of catalogues.entries()) teach(python, catalogue, `${number}`);
  const load = python.lookUp("rehearsal", "load");
  const visits = recordVisits();
  for (const visit of visits) {
    for (const { state } of replay(call, visit)) load(state);
  }
  for (const question of MISTAKES) {
    expectException(call, question);
    // The call after an exception collects the garbage that it has left.
    replay(call, visits[0] ?? []).next();
  }
  python.lookUp("rehearsal", "call")("");
  // The worker takes a snapshot too.
  python.memory();
  return marks.slice(0, bodiesOf(files.wasm).length);
}

/**
 * If the core could not report an exception, it would trap, and the call would be made twice.
 * @param {(question: string) => string} call
 * @param {string} question
 */
function expectException(call, question) {
  try {
    call(question);
  } catch (error) {
    if (error instanceof PythonException) return;
    throw error;
  }
  throw new Error(`The rehearsal expected ${question} to raise an exception.`);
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
