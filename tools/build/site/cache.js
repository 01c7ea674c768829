/** Keeps the slow parts of a build for the next one. Builds may share a cache, and run at once. */

import { globSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { sha256 } from "./names.js";

/** A change to any of these makes every part stale. */
const RECIPE = [
  "package-lock.json",
  "tools/build/{site,runtime}/*.js",
  "tools/build/{library,rehearsal}/*.py",
  "tools/pretend/*.py",
];

/** It holds one file for each part, so it does not grow. */
export class Cache {
  #folder;
  #recipe = globSync(RECIPE)
    .sort()
    .map((file) => sha256(readFileSync(file)))
    .join();

  /** @param {string} folder */
  constructor(folder) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
  }

  /**
   * The part as it was last made, if that was from the same input.
   * @template T
   * @param {string} name
   * @param {string | Uint8Array | null} input all that it depends on beyond the recipe; null is any
   * @param {() => T | Promise<T>} make
   * @returns {Promise<T>}
   */
  async remember(name, input, make) {
    const key = input === null ? null : sha256(input);
    const kept = this.read(name, key);
    if (kept !== undefined) return kept;
    const part = await make();
    this.write(name, part, key ?? "");
    return part;
  }

  /**
   * @param {string} name
   * @param {string | null} key
   */
  read(name, key = "") {
    try {
      const kept = deserialize(readFileSync(join(this.#folder, name)));
      return kept.recipe === this.#recipe && [kept.key, null].includes(key) ? kept.part : undefined;
    } catch {
      // Missing or damaged: it is made again.
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} part
   */
  write(name, part, key = "") {
    const draft = join(this.#folder, `${name}.${process.pid}.draft`);
    writeFileSync(draft, serialize({ recipe: this.#recipe, key, part }));
    try {
      renameSync(draft, join(this.#folder, name));
    } catch {
      // Windows refuses while another build reads the file.
      rmSync(draft);
    }
  }
}
