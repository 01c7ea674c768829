/**
 * Writes the whole site. From the project's root:
 *   node build.js FOLDER CACHE PACE ADDRESS SOURCE PYTHON DIST_INFO…
 * PACE is "full" or "quick". ADDRESS is where it will be published and SOURCE where its code is;
 * either may be empty. PYTHON has the build's packages.
 * Each DIST_INFO names a Python package that the site may ship.
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packRuntime, trimmedPyodide } from "../runtime/pack.js";
import {
  bundleGuard,
  bundleMain,
  bundleServiceWorker,
  bundleStyle,
  bundleWorker,
} from "./bundles.js";
import { Cache } from "./cache.js";
import { buildIcons, buildPreview } from "./icons.js";
import { compileCatalogues, packLanguages } from "./languages.js";
import { describeLibrary } from "./libraries.js";
import { fixedListing, listing } from "./listing.js";
import { MANIFEST, manifestOf } from "./manifest.js";
import { buildNotices } from "./notices.js";
import { buildPages, readFrame } from "./page.js";
import { PythonError, runPython } from "./python.js";
import { rehearsalOf } from "./rehearsal.js";
import { StyleError } from "./style.js";

process.on("uncaughtException", (error) => {
  // esbuild has printed its own errors already.
  const isPlain = error instanceof PythonError || error instanceof StyleError;
  if (!("errors" in error)) console.error(isPlain ? error.message : error);
  process.exit(1);
});

const [folder, cacheFolder, pace, address = "", source = "", hostPython = "", ...distInfos] =
  process.argv.slice(2);
if (!folder || !cacheFolder) throw new Error("Name a folder for the site, and one for the cache.");
const cache = new Cache(cacheFolder);
const libraries = distInfos.map(describeLibrary);

const pyodide = await trimmedPyodide(cache);
const frame = readFrame();
const catalogues = await compileCatalogues(hostPython, cache);
const python = await runPython({
  pyodide,
  libraries,
  catalogues,
  frame,
  addresses: [address, source],
  cache,
});
const { wasm, library, rehearsal, xz, filled, preview, words } = python;
const packing = { xz, cache, isQuick: pace === "quick" };
const { runtime, files: runtimeFiles } = await packRuntime(
  { ...pyodide, wasm, library },
  rehearsalOf(hostPython, catalogues, rehearsal),
  packing,
);
const languages = await packLanguages(words, catalogues, xz, cache);
const worker = await bundleWorker(runtime);
const main = await bundleMain(worker.text);
const style = await bundleStyle(cache);
const icons = await buildIcons(cache);
const guard = await bundleGuard(languages.scripts);
const { build, hosted, stored } = buildPages({ filled, address, style, guard, main, icons });

style.files.delete(style.url);
// The stored page holds its script, so that file is for the host alone.
const assets = [...style.files, ...icons.files];
const unhashed = new Map([
  ["NOTICES.txt", Buffer.from(buildNotices(libraries))],
  [MANIFEST, manifestOf(icons.pictures)],
]);
const listed = new Map([...unhashed].map(([name, content]) => [name, fixedListing(name, content)]));
const files = [
  ...assets.map(([url, content]) => listing(url, content)),
  ...languages.listed,
  ...listed.values(),
];
const links = Object.fromEntries([...listed].map(([name, file]) => [name, file.url]));
const serviceWorker = await bundleServiceWorker({ build, page: stored, files, links }, runtime);

const site = new Map(
  /** @type {[string, string | Uint8Array][]} */ ([
    ...main.files,
    ...assets,
    ...runtimeFiles,
    ...languages.files,
    ["index.html", hosted],
    ["sw.js", serviceWorker.text],
    ...unhashed,
    // For chats alone, so it is not stored for offline play.
    ["preview.png", await buildPreview(preview, cache)],
    [".nojekyll", ""],
  ]),
);
for (const [url, content] of site) {
  mkdirSync(dirname(join(folder, url)), { recursive: true });
  writeFileSync(join(folder, url), content);
}
// Pyodide leaves a message port open, which would keep Node running.
process.exit(0);
