/** The pictures: icons for a home screen, and the preview of a pasted link. */

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import UPNG from "upng-js";
import { hashedName } from "./names.js";

const FONT =
  "node_modules/@fontsource/big-shoulders-display/files/big-shoulders-display-latin-800-normal.woff2";

/** The drawings are flat, so a palette makes them a third of the size. */
const COLOURS = 128;

/** @type {Promise<void> | undefined} it can be started only once */
let painter;

/**
 * @param {string} drawing
 * @param {import("@resvg/resvg-wasm").ResvgRenderOptions} options
 */
async function paint(drawing, options) {
  painter ??= initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await painter;
  const { pixels, width, height } = new Resvg(drawing, options).render();
  return new Uint8Array(UPNG.encode([new Uint8Array(pixels).buffer], width, height, COLOURS));
}

/**
 * @param {string} drawing
 * @param {import("./cache.js").Cache} cache
 */
export function buildPreview(drawing, cache) {
  const options = () => ({ font: { fontBuffers: [readFileSync(FONT)] } });
  return cache.remember("preview", drawing, () => paint(drawing, options()));
}

/** @param {import("./cache.js").Cache} cache */
export function buildIcons(cache) {
  const drawing = readFileSync("static/icon.svg", "utf8");
  return cache.remember("icons", drawing, () => iconsOf(drawing));
}

/** @param {string} drawing */
async function iconsOf(drawing) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const add = (/** @type {string} */ name, /** @type {Uint8Array} */ content) => {
    const url = hashedName(name, content);
    files.set(url, content);
    return url;
  };
  const pictures = [];
  for (const size of [192, 512]) {
    const picture = await paint(drawing, { fitTo: { mode: "width", value: size } });
    pictures.push({ size, url: add(`icon-${size}.png`, picture) });
  }
  return {
    files,
    svg: add("icon.svg", Buffer.from(drawing)),
    touch: pictures[0]?.url ?? "",
    pictures,
  };
}
