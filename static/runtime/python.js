/**
 * Starts Pyodide's Python and calls into it. The worker and the build both use this file.
 *
 * `loadPyodide()` spends most of its time building a bridge between JS and Python objects.
 * Only text crosses here, so this starts the same runtime without that bridge and calls
 * CPython's C API instead. These entry points are private to Pyodide, so its version is pinned
 * exactly. The build reads this file, and drops the export of every C function that is not used.
 */

/**
 * @typedef {(settings: any) => Promise<any>} CreateModule Emscripten's factory.
 * @typedef {object} Python
 * @property {any} files Emscripten's file system
 * @property {(module: string, name: string) => (text: string) => string} lookUp
 * @property {() => Blob} memory copies the part of Python's memory that is in use, for a snapshot
 */

/** Python has raised an exception, and can take more calls. The message is the traceback. */
export class PythonException extends Error {}

/**
 * @param {object} runtime
 * @param {CreateModule} runtime.createModule
 * @param {WebAssembly.Module} runtime.wasm
 * @param {Uint8Array} runtime.library
 * @param {Uint8Array} [runtime.snapshot] an earlier `memory()` of this same runtime
 * @param {number} [runtime.constantBytes] the length of the memory's start, which never changes and
 *   so is left out of a snapshot
 * @returns {Promise<Python>}
 */
export async function startPython({ createModule, wasm, library, snapshot, constantBytes = 0 }) {
  /** @type {string[]} */
  const stderr = [];
  const failed = Symbol("failed");
  /** @type {any} Emscripten's module, which has each C function under its name with a `_` */
  const c = await new Promise((resolve, reject) => {
    createModule({
      API: { config: { jsglobals: {} }, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
      // No site module, and nothing that depends on the device, such as its language.
      arguments: ["-S", "-I"],
      noInitialRun: snapshot !== undefined,
      printErr: (/** @type {string} */ line) => stderr.push(line),
      preRun: [
        (/** @type {any} */ { FS, ENV }) => {
          ENV.LANG = "C.UTF-8";
          FS.mkdirTree("/lib/python3.14/lib-dynload");
          FS.writeFile("/lib/python314.zip", library, { canOwn: true });
        },
      ],
      instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ done) {
        // Pyodide's loader makes these two from a wasm-GC module, which has crashed iOS 18.
        imports.env.Jsv_GetError_import = () => failed;
        imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === failed;
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
      },
    }).then(resolve, reject);
  });

  // A snapshot leaves out the stack, which is large and holds nothing between calls.
  const low = c._emscripten_stack_get_end();
  const high = c._emscripten_stack_get_base();
  if (snapshot) {
    c.HEAPU8.set(snapshot.subarray(0, low - constantBytes), constantBytes);
    c.HEAPU8.set(snapshot.subarray(low - constantBytes), high);
  }

  /** @param {number} pointer null is how the C API reports an exception */
  function checked(pointer) {
    if (pointer) return pointer;
    stderr.length = 0;
    c._PyErr_Print();
    const traceback = stderr.join("\n");
    // The wasm's memory never shrinks, so a Python that has used it all up is as good as dead.
    if (/\bMemoryError\b/.test(traceback)) throw new Error(traceback);
    throw new PythonException(traceback);
  }

  /**
   * @param {string} text
   * @param {(pointer: number) => number} use
   */
  function withCString(text, use) {
    const pointer = c.stringToNewUTF8(text);
    const result = use(pointer);
    c._free(pointer);
    return checked(result);
  }

  return {
    files: c.FS,
    memory: () =>
      new Blob([c.HEAPU8.subarray(constantBytes, low), c.HEAPU8.subarray(high, c._sbrk(0))]),
    lookUp(moduleName, name) {
      const module = withCString(moduleName, c._PyImport_ImportModule);
      const callable = withCString(name, (at) => c._PyObject_GetAttrString(module, at));
      return (text) => {
        const argument = withCString(text, c._PyUnicode_FromString);
        const result = c._PyObject_CallOneArg(callable, argument);
        c._Py_DecRef(argument);
        const answer = c.UTF8ToString(checked(c._PyUnicode_AsUTF8(checked(result))));
        c._Py_DecRef(result);
        return answer;
      };
    },
  };
}

/**
 * Has Python read a language's catalogue.
 * @param {Python} python
 * @param {Uint8Array} catalogue the content of a .mo file
 * @param {string} name must change with the content, as Python reads each name only once
 * @returns {string} its language's tag
 */
export function teach({ files, lookUp }, catalogue, name) {
  files.writeFile(`/${name}`, catalogue);
  return lookUp("quick_start", "learn")(`/${name}`);
}
