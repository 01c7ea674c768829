/** The runtime's files: the wasm's core and its rest, Pyodide's script, and the library. */

import { readFileSync } from "node:fs";
import { listing } from "../site/listing.js";
import { hashedName, sha256 } from "../site/names.js";
import { functionsRun } from "./coverage.js";
import { startUnderNode } from "./node.js";
import { split } from "./split.js";
import { CALLER, trim } from "./trim.js";
import { memoryOf } from "./wasm.js";

/** @param {import("../site/cache.js").Cache} cache */
export function trimmedPyodide(cache) {
  return cache.remember("trimmed", CALLER, () =>
    trim(
      readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
      readFileSync("node_modules/pyodide/pyodide.asm.mjs", "utf8"),
    ),
  );
}

/**
 * @param {{wasm: Bytes, glue: string, literals: import("./tables.js").Span, library: Uint8Array}} whole
 * @param {import("./coverage.js").Rehearsal} rehearsal
 * @param {object} tools
 * @param {(content: Uint8Array, preset: number, contextBits: number) => Uint8Array} tools.xz
 * @param {import("../site/cache.js").Cache} tools.cache
 * @param {boolean} tools.isQuick keeps the last rehearsal, and packs a changed library loosely
 * @returns {Promise<{files: Map<string, Uint8Array>, runtime: Runtime}>}
 */
export async function packRuntime(whole, rehearsal, { xz, cache, isQuick }) {
  const { wasm, glue, library } = whole;
  const rehearsed = isQuick ? null : `${CALLER} ${[library, ...rehearsal.inputs].map(sha256)}`;
  const isNeeded = await cache.remember("functions", rehearsed, () =>
    functionsRun(whole, rehearsal),
  );

  /** @type {(name: string, content: Uint8Array, preset?: number) => [SiteFile, Uint8Array]} */
  const pack = (name, content, preset = 6) => {
    // The core's tables pack best with little context, and all the rest with much.
    const packed = xz(content, preset, name === "pyodide.wasm" ? 1 : 4);
    return [listing(`${hashedName(name, content)}.xz.bin`, content, packed), packed];
  };
  const pyodide = await cache.remember("pyodide", `${CALLER} ${sha256(isNeeded)}`, async () => {
    const { core, rest, tablesEnd } = split(wasm, isNeeded, whole.literals);
    await checkCore({ ...whole, wasm: core }, tablesEnd);
    return {
      tablesEnd,
      // No host has this one. It is stored under its own hash, which no new rehearsal changes.
      wasm: listing(hashedName("pyodide.wasm", wasm), wasm),
      core: pack("pyodide.wasm", core),
      rest: pack("pyodide.rest", rest),
      glue: pack("pyodide.js", Buffer.from(glue)),
    };
  });
  const packedLibrary = isQuick
    ? (cache.read("library", sha256(library)) ?? pack("library.zip", library, 0))
    : await cache.remember("library", library, () => pack("library.zip", library));

  const sent = [pyodide.core, pyodide.rest, pyodide.glue, packedLibrary];
  const [[core], [rest], [script], [zip]] = [
    pyodide.core,
    pyodide.rest,
    pyodide.glue,
    packedLibrary,
  ];
  return {
    files: new Map(sent.map(([file, packed]) => [file.url, packed])),
    runtime: {
      wasm: pyodide.wasm,
      // With its own type, a stored core can be compiled as it is read.
      core: { ...core, type: pyodide.wasm.type },
      rest,
      glue: script,
      library: zip,
      constantBytes: pyodide.tablesEnd,
    },
  };
}

/**
 * It must start. And a snapshot leaves out all memory up to the last table, or one that was made
 * on the core would blank the tables of the whole; so starting must write nothing there.
 * @param {import("./node.js").Files} core
 * @param {number} constantBytes
 */
async function checkCore(core, constantBytes) {
  const python = await startUnderNode(core);
  python.lookUp("quick_start", "call");
  const started = new Uint8Array(await python.memory().slice(0, constantBytes).arrayBuffer());
  const unstarted = memoryOf(core.wasm).subarray(0, constantBytes);
  if (Buffer.compare(started, unstarted))
    throw new Error("Pyodide's tables lie among its variables.");
}
