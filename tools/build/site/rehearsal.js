/** Records the rehearsal's calls. `tools/build/rehearsal/` has its visits. */

import { PythonException, teach } from "../../../static/runtime/python.js";
import { runModule } from "./host_python.js";
import { PACKAGES } from "./python.js";
import { replay } from "./replay.js";

/** Each makes Python raise one of the commonest exceptions, by a mistake in the question. */
const MISTAKES = ['{"event": 0}', '{"event": []}', "{}"];

/**
 * @param {string} hostPython
 * @param {import("./languages.js").Catalogues} catalogues
 * @param {Uint8Array} direct bytecode, which calls what no visit does
 * @returns {import("../runtime/coverage.js").Rehearsal}
 */
export function rehearsalOf(hostPython, catalogues, direct) {
  const inputs = [...catalogues.values()];
  /** @param {import("../../../static/runtime/python.js").Python} python */
  function play(python) {
    python.files.writeFile(`${PACKAGES}/rehearsal.pyc`, direct);
    const call = python.lookUp("quick_start", "call");
    for (const [number, catalogue] of inputs.entries()) teach(python, catalogue, `${number}`);
    const load = python.lookUp("rehearsal", "load");
    const visits = recordVisits(hostPython, catalogues);
    for (const visit of visits) {
      for (const { state } of replay(call, visit)) load(state);
    }
    for (const question of MISTAKES) {
      expectException(call, question);
      // The call after an exception collects the garbage that it has left.
      replay(call, visits[0] ?? []).next();
    }
    python.lookUp("rehearsal", "call")("");
  }
  return { play, inputs };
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

/**
 * @param {string} python
 * @param {import("./languages.js").Catalogues} catalogues
 * @returns {import("./replay.js").Visit[]}
 */
function recordVisits(python, catalogues) {
  /** @type {[string, Uint8Array][]} */
  const files = [...catalogues].map(([tag, compiled]) => [`${tag}.mo`, compiled]);
  return JSON.parse(`${runModule(python, "tools.build.rehearsal", files).get("visits.json")}`);
}
