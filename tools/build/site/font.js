/** Takes from the display face what the page never asks of it: hints, ligatures and rare signs. */

import { readFileSync } from "node:fs";

/** Besides ASCII and the letters of Latin-1. */
const SIGNS = "¡«·»¿ıŒœ–—‘’‚“”„…";
/** No heading has these, and hardly a name. */
const RARE = /[[\\\]^`{|}~\xa1-\xbf÷]/g;
const LICENCE_NAMES = [13, 14];

/**
 * @param {import("./cache.js").Cache} cache
 * @returns {import("esbuild").Plugin}
 */
export function leanFonts(cache) {
  /** @param {string} path */
  async function lean(path) {
    const { default: subsetFont } = await import("subset-font");
    const letters = String.fromCodePoint(...Array(0x100).keys()).replace(RARE, "") + SIGNS;
    const options = { keepFeatures: ["kern"], noHinting: true, preserveNameIds: LICENCE_NAMES };
    return subsetFont(readFileSync(path), letters, { ...options, targetFormat: "woff2" });
  }
  return {
    name: "lean-fonts",
    setup: (build) =>
      build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
        contents: await cache.remember("font", readFileSync(path), () => lean(path)),
        loader: "file",
      })),
  };
}
