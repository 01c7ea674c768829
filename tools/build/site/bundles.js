/** Bundles and minifies the scripts and styles in `static/`. */

import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { TARGETS } from "./browsers.js";
import { leanFonts } from "./font.js";
import { lowerStyle } from "./style.js";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, unknown>} constants filled in wherever the source names them
 */
async function bundle(entry, options, constants = {}) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: TARGETS,
    // NOTICES.txt carries the licences.
    legalComments: "none",
    charset: "utf8",
    outdir: "site",
    entryNames: "assets/[name]-[hash]",
    assetNames: "assets/display-[hash]",
    define: Object.fromEntries(define),
    ...options,
    write: false,
    metafile: true,
  });
  const urlOf = (/** @type {string} */ path) =>
    relative("site", resolve(path)).split(sep).join("/");
  const found = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  if (!found) throw new Error(`esbuild wrote nothing for ${entry}.`);
  const [path] = found;
  const files = new Map(outputFiles.map((file) => [urlOf(file.path), file.contents]));
  return {
    files,
    url: urlOf(path),
    text: new TextDecoder().decode(files.get(urlOf(path))).trim(),
  };
}

export const bundleWorker = (/** @type {Runtime} */ runtime) =>
  bundle("static/runtime/worker.js", { format: "esm" }, { RUNTIME: runtime });

export const bundleMain = (/** @type {string} */ workerScript) =>
  bundle("static/main.js", { format: "iife" }, { WORKER_SCRIPT: workerScript });

/** Old enough syntax that a browser too old to play can still be told so. */
export const bundleGuard = (/** @type {typeof LANGUAGES} */ scripts) =>
  bundle("static/guard.js", { target: "es2015" }, { LANGUAGES: scripts });

/** Named as if it stood beside the page, since it ends up inside it. */
export async function bundleStyle(/** @type {import("./cache.js").Cache} */ cache) {
  const style = await bundle("static/style/index.css", {
    entryNames: "style",
    plugins: [leanFonts(cache)],
  });
  return {
    ...style,
    text: await cache.remember("style", style.text, () => lowerStyle(style.text)),
  };
}

export const bundleServiceWorker = (
  /** @type {typeof SITE} */ site,
  /** @type {Runtime} */ runtime,
) => bundle("static/offline/sw.js", { format: "iife" }, { SITE: site, RUNTIME: runtime });
