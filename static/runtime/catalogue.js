/** Brings Python the catalogue of the page's language, alongside the runtime or long after it. */

import * as files from "../offline/files.js";
import { teach } from "./python.js";

/** @type {Promise<Bytes> | null} one that Python has yet to learn */
let coming = null;

/**
 * @param {SiteFile | null} file
 * @param {"reload"} [httpCache]
 */
export function requestCatalogue(file, httpCache) {
  coming = file && load(file, httpCache);
  // A failure counts only when a call needs it, as the player may choose again before that.
  coming?.catch(() => {});
}

/** @param {import("./python.js").Python} python */
export async function learnCatalogue(python) {
  const needed = coming;
  coming = null;
  if (needed) teach(python, await needed);
}

/**
 * @param {SiteFile} file
 * @param {"reload"} [httpCache]
 */
async function load(file, httpCache) {
  const stored = await files.readStored(file.url);
  if (stored && (await files.isIntact(file, stored))) return stored;
  const content = await files.download(file, httpCache);
  files.store(file, content).catch(() => {});
  return content;
}
