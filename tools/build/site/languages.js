/** Each language's two files: its catalogue for Python, and a script with the page's own words. */

import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { transformSync } from "esbuild";
import { runModule } from "./host_python.js";
import { listing } from "./listing.js";
import { hashedName, sha256 } from "./names.js";

const SOURCES = [
  "py/chicago_app/locales/[!.#]*.po",
  "py/chicago_app/ui/language.py",
  "tools/languages/*.py",
  "requirements/build.txt",
];

/** @typedef {Map<string, Uint8Array>} Catalogues compiled, by tag */

/**
 * @param {string} python one that has Babel
 * @param {import("./cache.js").Cache} cache
 * @returns {Promise<Catalogues>}
 */
export function compileCatalogues(python, cache) {
  const sources = globSync(SOURCES).sort();
  const input = sources.map((file) => `${file} ${sha256(readFileSync(file))}`).join();
  return cache.remember("catalogues", input, () => {
    const compiled = runModule(python, "tools.languages.compile");
    return new Map([...compiled].map(([name, content]) => [basename(name, ".mo"), content]));
  });
}

/**
 * @param {Omit<Words, "catalogue">[]} languages
 * @param {Catalogues} catalogues English has none
 * @param {(content: Uint8Array, preset: number, contextBits: number) => Uint8Array} xz
 * @param {import("./cache.js").Cache} cache
 */
export async function packLanguages(languages, catalogues, xz, cache) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  /** @type {SiteFile[]} */
  const listed = [];
  /** @type {typeof LANGUAGES} */
  const scripts = {};

  /** @type {(url: string, content: Uint8Array, packed?: Uint8Array) => SiteFile} */
  function add(url, content, packed = content) {
    const file = listing(url, content, packed);
    files.set(url, packed);
    listed.push(file);
    return file;
  }

  for (const words of languages) {
    const { tag } = words;
    const compiled = catalogues.get(tag);
    let catalogue = null;
    if (compiled) {
      const packed = await cache.remember(`catalogue-${tag}`, compiled, () => xz(compiled, 6, 3));
      catalogue = add(`${hashedName(`${tag}.mo`, compiled)}.xz.bin`, compiled, packed);
    }
    const detail = JSON.stringify({ ...words, catalogue });
    const source = `dispatchEvent(new CustomEvent("chicago:words",{detail:${detail}}))`;
    // JSON has a backslash before every quote in the HTML.
    const script = Buffer.from(transformSync(source, { minify: true, charset: "utf8" }).code);
    scripts[tag] = add(hashedName(`${tag}.js`, script), script).url;
  }
  return { files, listed, scripts };
}
