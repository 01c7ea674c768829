/**
 * Python's worker. It loads the runtime, starts Python, and passes each of the page's calls to it.
 *
 * The runtime is the wasm, Pyodide's script (the glue) and a zip of Python modules (the library).
 * Each comes from the cache if it is there, and otherwise from the host. To start sooner, the
 * worker normally uses only the wasm's core, in which rarely used functions are replaced by traps.
 * If a call hits one, the page starts a new worker with the whole wasm.
 *
 * Slow chores wait until the page asks for them: storing the downloads, saving a snapshot of
 * Python's memory, and fetching the rest of the wasm.
 */

import * as files from "../offline/files.js";
import { fetchCatalogue, learnCatalogues } from "./catalogue.js";
import { join } from "./join.js";
import { PythonException, startPython } from "./python.js";
import { isSnapshotDamaged, readSnapshot, writeSnapshot } from "./snapshot.js";

/** Each report repaints the page, which takes the processor from the start itself. */
const PROGRESS_EVERY_MS = 400;

/**
 * The page passes these in the worker's name. A replacement trusts no stored file and no snapshot,
 * as a damaged one may be what killed the worker before it.
 */
const { isReplacement, needsWhole, hasStalled, hasHandOver } = JSON.parse(self.name);
/**
 * After a stall, bypass the HTTP cache, which would queue a request behind another tab's hung one.
 */
const httpCache = hasStalled ? "reload" : undefined;

/** @type {Map<SiteFile, Bytes>} what has been downloaded, and is not yet in the cache */
const unstored = new Map();
let reportedBytes = 0;
let isOnTheCore = false;

async function main() {
  files.watchDownloads({
    begun: (url) => tell({ type: "downloading", url }),
    ended: (url, sent) => tell({ type: "downloaded", url, sent }),
  });
  self.addEventListener("message", (event) =>
    onCatalogueWanted(/** @type {MessageEvent} */ (event)),
  );
  if (hasHandOver) {
    const { downloaded = [] } = await pageSays("take");
    for (const [url, sent] of downloaded) files.handedOver.set(url, sent);
  }
  const runtime = await loadRuntime();
  tell({ type: "starting" });
  const python = await startPython(runtime);
  const call = python.lookUp("quick_start", "call");
  learnCatalogues(python);
  // Copied before any call, so that it holds nothing of the visitor's.
  const memory = runtime.snapshot ? null : python.memory();

  startAnswering(python, call);

  // Storing waits until the page asks for it, so that the first calls are not kept waiting.
  await pageSays("store");
  const isStored = await storeDownloads();
  const isOfflineReady = pageSays("fetch-rest");
  if (isStored) tell({ type: "stored" });
  if (memory) await writeSnapshot(memory).catch(() => {});
  // If this download fails, the next visit tries again.
  await isOfflineReady.then(storeWholeWasm).catch(() => {});
}

/**
 * @param {Order["order"]} order
 * @returns {Promise<Order>}
 */
function pageSays(order) {
  return new Promise((resolve) => {
    self.addEventListener("message", (event) => {
      const { data } = /** @type {MessageEvent} */ (event);
      if (data.order === order) resolve(data);
    });
  });
}

async function storeWholeWasm() {
  if (await files.findStored(RUNTIME.wasm.url)) return;
  await load(RUNTIME.wasm);
  await storeDownloads();
}

/** @param {MessageEvent<{catalogue?: SiteFile}>} message */
async function onCatalogueWanted({ data: { catalogue: file } }) {
  if (!file) return;
  const fault = await fetchCatalogue(file, httpCache).catch((error) => error.fault);
  tell({ type: "catalogue", url: file.url, fault });
}

/** @param {WorkerMessage} message */
function tell(message) {
  self.postMessage(message);
}

async function loadRuntime() {
  const reporting = setInterval(reportProgress, PROGRESS_EVERY_MS);
  const [wasm, createModule, library, snapshot] = await Promise.all([
    compileWasm(),
    load(RUNTIME.glue).then(importGlue),
    load(RUNTIME.library),
    isReplacement ? undefined : readSnapshot(),
  ]);
  clearInterval(reporting);
  // If progress has been shown, show it reaching the end.
  if (reportedBytes > 0) reportProgress();
  return { wasm, createModule, library, snapshot, constantBytes: RUNTIME.constantBytes };
}

/**
 * Prefers the core, which compiles sooner. After an update the cache may have only the whole wasm,
 * as a new core is not downloaded when the whole is already stored.
 */
async function compileWasm() {
  const core = needsWhole ? undefined : await files.findStored(RUNTIME.core.url);
  const stored = core ?? (await files.findStored(RUNTIME.wasm.url));
  isOnTheCore = !needsWhole && stored === core;
  if (stored && !isReplacement) return WebAssembly.compileStreaming(stored);
  return WebAssembly.compile(await load(isOnTheCore ? RUNTIME.core : RUNTIME.wasm));
}

/**
 * @param {import("./python.js").Python} python
 * @param {(question: string) => string} call
 */
function startAnswering(python, call) {
  self.onmessage = ({ data }) => {
    if (typeof data === "string") answer(python, call, data).catch(reportFailure);
  };
  tell({ type: "ready" });
}

/**
 * @param {import("./python.js").Python} python
 * @param {(question: string) => string} call
 * @param {string} question
 */
async function answer(python, call, question) {
  try {
    learnCatalogues(python);
    tell({ type: "answer", text: call(question) });
  } catch (error) {
    if (!(error instanceof PythonException) || (await startedFromDamagedFiles())) throw error;
    tell({ type: "raised", traceback: error.message });
  }
}

/**
 * A damaged file can show as an ordinary Python exception. Hashing the files would slow every
 * start, so they are checked only after a failure.
 */
async function startedFromDamagedFiles() {
  if (isReplacement) return false;
  for (const file of [RUNTIME.wasm, RUNTIME.core, RUNTIME.glue, RUNTIME.library]) {
    const stored = await files.readStored(file.url);
    if (stored && !(await files.isIntact(file, stored))) return true;
  }
  return isSnapshotDamaged();
}

/**
 * A file's unpacked content: from the cache if it is there, and otherwise from the host.
 * @param {SiteFile} file
 * @returns {Promise<Bytes>}
 */
async function load(file) {
  const stored = unstored.get(file) ?? (await files.readStored(file.url));
  if (stored?.length === file.size) {
    // It was checked before it was stored. Hashing is slow, so only a replacement checks again.
    if (!isReplacement || (await files.isIntact(file, stored))) return stored;
  }
  const content = await download(file);
  unstored.set(file, content);
  return content;
}

/**
 * The whole wasm is not a file on the host. It is made by joining its two parts.
 * @param {SiteFile} file
 */
async function download(file) {
  if (file !== RUNTIME.wasm) return files.download(file, httpCache);
  const core = await load(RUNTIME.core);
  const rest = await files.download(RUNTIME.rest, httpCache);
  return join(core, rest, file.size);
}

/** @returns {Promise<boolean>} whether the browser took them all */
async function storeDownloads() {
  const storing = [...unstored].map(([file, content]) => files.store(file, content));
  unstored.clear();
  const outcomes = await Promise.allSettled(storing);
  return outcomes.every(({ status }) => status === "fulfilled");
}

function reportProgress() {
  let loaded = 0;
  let total = 0;
  for (const [file, bytes] of files.received) {
    loaded += bytes;
    total += file.packedSize;
  }
  if (loaded === 0 || loaded === reportedBytes) return;
  tell({ type: "progress", loaded, total, ms: performance.now() });
  reportedBytes = loaded;
}

/**
 * Imports Pyodide's script from its bytes, so the host's content type and compression do not
 * matter.
 * @param {Bytes} content
 */
async function importGlue(content) {
  const url = URL.createObjectURL(new Blob([content], { type: "text/javascript" }));
  const glue = await import(url).finally(() => URL.revokeObjectURL(url));
  return glue.default;
}

/** @param {unknown} error */
async function reportFailure(error) {
  if (error instanceof files.FileError) return tell({ type: "failed", fault: error.fault });
  const detail = error instanceof Error ? error.message : String(error);
  const hasTrapped = isOnTheCore && error instanceof WebAssembly.RuntimeError;
  const lacksRest = hasTrapped && !(await startedFromDamagedFiles());
  const lacks = lacksRest ? files.nameOf(RUNTIME.rest) : undefined;
  tell({ type: "failed", fault: { cause: "crashed", detail }, lacks });
}

// Emscripten does part of its start outside the promise that it returns, so errors can end up here.
self.onunhandledrejection = (event) => reportFailure(event.reason);
main().catch(reportFailure);
