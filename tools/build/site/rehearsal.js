/** Records the rehearsal's calls. `tools/build/rehearsal/` has its visits. */

import { runModule } from "./host_python.js";

/**
 * @param {string} python
 * @param {import("./languages.js").Catalogues} catalogues
 * @returns {import("../runtime/replay.js").Visit[]}
 */
export function recordVisits(python, catalogues) {
  /** @type {[string, Uint8Array][]} */
  const files = [...catalogues].map(([tag, compiled]) => [`${tag}.mo`, compiled]);
  return JSON.parse(`${runModule(python, "tools.build.rehearsal", files).get("visits.json")}`);
}
