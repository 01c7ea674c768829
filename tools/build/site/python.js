/** Runs the build's Python steps, which are in `../library/`, on the runtime that is shipped. */

import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { startUnderNode } from "../runtime/node.js";

/** The one folder that Python searches besides its own library. */
export const PACKAGES = "/lib/python3.14/lib-dynload";

/** A fault in the project's Python. Its message says all there is to say. */
export class PythonError extends Error {}

/**
 * Cuts the library, and fills in the page's frame. It also lends out Python's xz.
 * @param {object} inputs
 * @param {{wasm: Uint8Array<ArrayBuffer>, glue: string, names: string[]}} inputs.pyodide
 * @param {import("./libraries.js").Library[]} inputs.libraries
 * @param {import("./languages.js").Catalogues} inputs.catalogues
 * @param {string} inputs.frame
 * @param {string[]} inputs.addresses of the site and of its source, each empty if unknown
 * @param {import("./cache.js").Cache} inputs.cache
 */
export async function runPython({ pyodide, libraries, catalogues, frame, addresses, cache }) {
  const stock = new Uint8Array(readFileSync("node_modules/pyodide/python_stdlib.zip"));
  const { files, lookUp } = await startUnderNode({ ...pyodide, library: stock });
  copyPackage(files, "tools/build", "library");
  files.rename(`${PACKAGES}/library/quick_start.py`, `${PACKAGES}/quick_start.py`);
  for (const name of ["chicago", "chicago_app"]) copyPackage(files, "py", name);
  for (const { parent, name } of libraries) copyPackage(files, parent, name);
  files.writeFile("/bytecode", cache.read("bytecode") ?? "");
  const asLines = (/** @type {string[]} */ lines) => lines.map((line) => `${line}\n`).join("");
  files.writeFile("/named-in-c", asLines(pyodide.names));
  files.writeFile("/addresses", asLines(addresses));
  for (const [tag, compiled] of catalogues) files.writeFile(`/${tag}.mo`, compiled);
  files.writeFile("/catalogues", asLines([...catalogues.keys()].map((tag) => `/${tag}.mo`)));
  // First, so that nothing of the game's can affect the bytes of the wasm.
  files.writeFile("/pyodide.wasm", pyodide.wasm);
  lookUp("library.import_system", "lighten")("/pyodide.wasm");
  const problem = lookUp("library.run", "run")(frame);
  if (problem) throw new PythonError(problem);
  cache.write("bytecode", files.readFile("/bytecode"));
  return {
    /** @type {Bytes} */
    wasm: files.readFile("/pyodide.wasm"),
    /** @type {Uint8Array} */
    library: files.readFile("/library.zip"),
    /** @type {Uint8Array} */
    rehearsal: files.readFile("/rehearsal.pyc"),
    /** @type {(content: Uint8Array, preset: number, contextBits: number) => Uint8Array} */
    xz(content, preset, contextBits) {
      files.writeFile("/content", content);
      lookUp("library.xz", "pack")(`${preset} ${contextBits}`);
      return files.readFile("/content");
    },
    filled: new TextDecoder().decode(files.readFile("/index.html")),
    /** @type {Omit<Words, "catalogue">[]} */
    words: JSON.parse(new TextDecoder().decode(files.readFile("/words.json"))),
    preview: new TextDecoder().decode(files.readFile("/preview.svg")),
  };
}

/**
 * Only its Python source, so C speed-ups stay behind.
 * @param {any} files Emscripten's file system
 * @param {string} parent
 * @param {string} name
 */
function copyPackage(files, parent, name) {
  for (const file of globSync(`${name}/**/*.py`, { cwd: parent })) {
    const path = `${PACKAGES}/${file.replaceAll(sep, "/")}`;
    files.mkdirTree(posix.dirname(path));
    files.writeFile(path, readFileSync(join(parent, file)));
  }
}
