/** Starts a runtime under Node, the way the worker does in a browser. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startPython } from "../../../static/runtime/python.js";

/** Given this script's path in its place, Python would start by running other functions. */
const NAME_IN_A_BROWSER = "./this.program";

/** @typedef {{wasm: Bytes, glue: string | Uint8Array, library: Uint8Array}} Files */

/**
 * @param {Files} files
 * @param {(settings: any) => object} [change] gives the settings of Emscripten's that are to differ
 */
export async function startUnderNode({ wasm, glue, library }, change = () => ({})) {
  const folder = mkdtempSync(join(tmpdir(), "pyodide-"));
  try {
    const script = join(folder, "pyodide.mjs");
    writeFileSync(script, glue);
    const { default: create } = await import(pathToFileURL(script).href);
    /** @type {import("../../../static/runtime/python.js").CreateModule} */
    const createModule = (settings) =>
      create({ ...settings, thisProgram: NAME_IN_A_BROWSER, ...change(settings) });
    return await startPython({ createModule, wasm: await WebAssembly.compile(wasm), library });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
