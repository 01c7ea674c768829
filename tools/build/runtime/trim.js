/**
 * Cuts from Pyodide what only loadable C extensions need: some 8,000 exports, each of which is
 * linked at every start. An export is kept if Pyodide's script (the glue), the wasm's imports or
 * our own `python.js` names it. No compiled code changes. The data loses its docstrings and most
 * of its frozen modules.
 *
 * Each edit must match exactly once, so that a new version of Pyodide fails the build here, and not
 * in a visitor's browser.
 */

import { readFileSync } from "node:fs";
import { replaceOnce } from "../site/edit.js";
import { dropDocstrings } from "./docstrings.js";
import { dropFrozenModules } from "./frozen.js";
import { findLiterals, namesIn } from "./literals.js";
import { numbersIn } from "./readers.js";
import { shake } from "./shake.js";
import { bodiesOf, listed, memoryOf, withMemory, withSection } from "./wasm.js";

/** The source of the one file that calls Pyodide. Whatever it uses is kept. */
export const CALLER = readFileSync("static/runtime/python.js", "utf8");
const C_API = Array.from(CALLER.matchAll(/\bc\._(\w+)/g), (match) => match[1]);

const EXPORTS_IN_GLUE =
  /var _set_method_docstring,[\w$,]+;function assignWasmExports\(wasmExports\)\{([^{}]+)\}/;

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string} glue
 */
export function trim(wasm, glue) {
  const found = EXPORTS_IN_GLUE.exec(glue);
  if (!found?.[1]) throw new Error("Pyodide's glue script no longer assigns exports as expected.");
  const rest = glue.replace(found[0], "");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const used = new Set([
    ...(rest.match(/[\w$]+/g) ?? []),
    ...[...C_API, ...imports].map((name) => `_${name}`),
  ]);
  const assignments = found[1]
    .split(";")
    .map(readAssignment)
    .filter(({ variables }) => variables.some((variable) => used.has(variable)));
  const kept = new Set([
    ...assignments.map(({ name }) => name),
    ...Array.from(rest.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g), (match) => match[1]),
    "__main_argc_argv",
  ]);

  const variables = assignments.flatMap((assignment) => assignment.variables);
  const body = assignments.map(({ statement }) => statement).join(";");
  /** @type {[string, string][]} */
  const edits = [
    [found[0], `var ${variables};function assignWasmExports(wasmExports){${body}}`],
    // This indexes every C function, which only a loaded extension would need.
    ["updateTableMap(0,wasmTable.length)", ""],
    // Picks CPython's JS trampoline over its wasm-GC one, which has crashed iOS 18.
    ["const ptr=getPyEMTrampolinePtr()", "const ptr=0"],
  ];
  const edited = edits.reduce(replaceOnce, glue);
  const memory = memoryOf(wasm);
  const literals = findLiterals(memory);
  dropFrozenModules(memory);
  const addresses = numbersIn(bodiesOf(wasm)).all;
  dropDocstrings(memory, literals, addresses);
  const names = namesIn(memory, literals, addresses);
  const lean = withMemory(withExports(wasm, kept), memory);
  return { wasm: lean, glue: shake(edited, imports, CALLER), literals, names };
}

/** @param {string} statement such as `_free=Module["_free"]=wasmExports["free"]` */
function readAssignment(statement) {
  const name = /wasmExports\["([^"]+)"\]/.exec(statement)?.[1];
  if (!name) throw new Error(`Pyodide's glue script has an unexpected export: ${statement}`);
  return { statement, name, variables: statement.split("=").filter((s) => /^[\w$]+$/.test(s)) };
}

/**
 * @param {Uint8Array} wasm
 * @param {Set<string | undefined>} names
 */
function withExports(wasm, names) {
  return withSection(wasm, "export", (section) => {
    const entries = section.list(() => {
      const start = section.at;
      const name = new TextDecoder().decode(section.sized());
      // Skip the export's kind and index.
      section.take(1);
      section.number();
      return names.has(name) ? [section.bytes.subarray(start, section.at)] : [];
    });
    return listed(entries.flat());
  });
}
