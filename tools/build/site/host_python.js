/** Runs one of the build's modules on this machine's Python, which has Babel and selectolax. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { PythonError } from "./python.js";

/**
 * The module is given a folder with these files in it.
 * @param {string} python
 * @param {string} module
 * @param {[string, Uint8Array][]} files each with its name
 * @returns {Map<string, Buffer>} all that is in the folder afterwards, by name
 */
export function runModule(python, module, files = []) {
  const folder = mkdtempSync(join(tmpdir(), "chicago-"));
  // While pip builds the wheel, its own path leads to those packages.
  const PYTHONPATH = ["py", process.env.PYTHONPATH].filter(Boolean).join(delimiter);
  try {
    for (const [name, content] of files) writeFileSync(join(folder, name), content);
    const { status, stderr } = spawnSync(python, ["-X", "utf8", "-m", module, folder], {
      // With hashes salted at random, one build could differ from the next.
      env: { ...process.env, PYTHONPATH, PYTHONHASHSEED: "0" },
    });
    if (status !== 0) throw new PythonError(`${stderr}`);
    const names = readdirSync(folder).sort();
    return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
