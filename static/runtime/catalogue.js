/** Brings Python the catalogue of a language, alongside the runtime or long after it. */

import * as files from "../offline/files.js";
import { teach } from "./python.js";

/** @type {[Bytes, string][]} with their hashes, those that Python has yet to learn */
const arrived = [];

/**
 * @param {SiteFile} file
 * @param {"reload"} [httpCache]
 */
export async function fetchCatalogue(file, httpCache) {
  let content = await files.readStored(file.url);
  if (!content || !(await files.isIntact(file, content))) {
    content = await files.download(file, httpCache);
    files.store(file, content).catch(() => {});
  }
  arrived.push([content, file.sha256]);
}

/** @param {import("./python.js").Python} python */
export function learnCatalogues(python) {
  for (const [content, hash] of arrived.splice(0)) teach(python, content, hash);
}
