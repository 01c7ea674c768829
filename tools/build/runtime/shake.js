/**
 * Removes from Pyodide's script the functions that the wasm does not import, such as graphics and
 * sound for C extensions. They are over half of it, and would be parsed at every start.
 *
 * esbuild's tree shaking does the removing. This file first deletes the references that would keep
 * those functions alive, and takes the code out of its wrapper function. It wraps the result again.
 */

import { transformSync } from "esbuild";
import { TARGETS } from "../site/browsers.js";
import { replaceOnce } from "../site/edit.js";

const OPENING = "async function _createPyodideModule(moduleArg={}){";
const CLOSING = "return moduleRtn}export default _createPyodideModule;";
/** Imports that only WebGL, `ctypes` and `import js` call. Each becomes a function that throws. */
const GIVEN_UP = /^(emscripten_gl|ffi_|pyodide_js_init|_?Js[A-Zv]|_?(js2python|python2js|pyproxy))/;
/** Emscripten wants a signature for each function whose address is taken. */
const STAND_IN = 'function givenUp(){throw new Error("Left out of Pyodide.")}givenUp.sig="v";';

/**
 * @param {string} glue
 * @param {string[]} imports the names of the wasm's imports
 * @param {string} caller the source that will use the module
 */
export function shake(glue, imports, caller) {
  const offered = /(?<=var wasmImports=\{)[^{}]+/.exec(glue)?.[0];
  if (!offered) throw new Error("Pyodide's glue script no longer lists its imports as expected.");
  const entries = offered.split(",").map((entry) => entry.split(":"));
  const taken = entries
    .filter(([name = ""]) => imports.includes(name))
    .map((entry) => (GIVEN_UP.test(`${entry[0]}`) ? [entry[0], "givenUp"] : entry));
  const variables = new Set(taken.map((entry) => entry.at(-1)));
  const readElsewhere = new Set([
    ...(glue.match(/(?<=Module\.)[\w$]+|(?<=Module\[")[\w$]+(?="\][^=])/g) ?? []),
    ...(caller.match(/[\w$]+/g) ?? []),
  ]);

  /** @type {[string, string][]} esbuild drops unused code only from the top level of a module */
  const edits = [
    [OPENING, STAND_IN],
    // This builds the proxies and `loadPackage`, and all else that `loadPyodide()` returns.
    ["pyodide_js_init();", ""],
    [CLOSING, "madeModule=moduleRtn"],
    [offered, taken.map((entry) => entry.join(":")).join()],
  ];
  const loosened = edits
    .reduce(replaceOnce, glue)
    .replace(/([\w$]+)\.(?:sig="\w+"|stub=true);/g, (all, name) =>
      variables.has(name) ? all : ";",
    )
    .replace(/Module\["([\w$]+)"\]=\1;/g, (all, name) => (readElsewhere.has(name) ? all : ";"))
    // A direct `eval` could refer to any variable, so esbuild would keep them all. Make it
    // indirect. The page's Content Security Policy refuses `eval` in any case.
    .replace(/(?<=[=;\s{])eval\(/g, "(0,eval)(");
  const { code } = transformSync(loosened, {
    format: "esm",
    minify: true,
    treeShaking: true,
    target: TARGETS,
  });
  // The parentheses hint to the browser to compile the function at once, and not parse it twice.
  return `export default(async function(moduleArg){let madeModule;${code}return madeModule});`;
}
