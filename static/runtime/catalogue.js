/**
 * Fetches a language's catalogue of translations for Python. One may arrive before Python has
 * started, so each waits in a list until `learnCatalogues` is called.
 */

import * as files from "../offline/files.js";
import { teach } from "./python.js";

/** @type {[Bytes, string][]} the content and hash of each that Python has not read yet */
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
