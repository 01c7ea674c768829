/**
 * The worker: fetches the runtime, starts Python, and answers each call with Python's text.
 * It starts on the wasm's core. A call that needs more traps, and the page then starts a worker
 * that takes the whole.
 */

import * as files from "../offline/files.js";
import { fetchCatalogue, learnCatalogues } from "./catalogue.js";
import { join } from "./join.js";
import { PythonException, startPython } from "./python.js";
import { isSnapshotDamaged, readSnapshot, writeSnapshot } from "./snapshot.js";

/** Each report repaints the page, which takes the processor from the start itself. */
const PROGRESS_EVERY_MS = 400;

/** The worker that this replaces may have died because a stored file or the snapshot is damaged. */
const { isReplacement, needsWhole, hasStalled } = JSON.parse(self.name);
/** After a stall, the HTTP cache would queue each request behind any other tab's that hangs. */
const httpCache = hasStalled ? "reload" : undefined;

/** @type {Map<SiteFile, Bytes>} what has been downloaded, and is not yet in the cache */
const unstored = new Map();
let reportedBytes = 0;
let isOnTheCore = false;

async function main() {
  self.addEventListener("message", (event) =>
    onCatalogueWanted(/** @type {MessageEvent} */ (event)),
  );
  const runtime = await loadRuntime();
  tell({ type: "starting" });
  const python = await startPython(runtime);
  const call = python.lookUp("quick_start", "call");
  learnCatalogues(python);
  // Copied before any call, so that it holds nothing of the player's games.
  const memory = runtime.snapshot ? null : python.memory();

  startAnswering(python, call);

  // Storing waits until the page asks for it, so that the first game is not kept waiting.
  await pageSays("store");
  const isStored = await storeDownloads();
  const isOfflineReady = pageSays("fetch-rest");
  if (isStored) tell({ type: "stored" });
  if (memory) await writeSnapshot(memory).catch(() => {});
  // If this download fails, the next visit tries again.
  await isOfflineReady.then(storeWholeWasm).catch(() => {});
}

/** @param {Order["order"]} order */
function pageSays(order) {
  return new Promise((resolve) => {
    self.addEventListener("message", (event) => {
      if (/** @type {MessageEvent} */ (event).data.order === order) resolve(order);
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
  // A count that has been shown is brought to its end.
  if (reportedBytes > 0) reportProgress();
  return { wasm, createModule, library, snapshot, constantBytes: RUNTIME.constantBytes };
}

/** The core compiles sooner. An update may bring no new one, if the whole is stored. */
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

/** Damage can show as an ordinary exception. It is looked for only then, to keep a start quick. */
async function startedFromDamagedFiles() {
  if (isReplacement) return false;
  for (const file of [RUNTIME.wasm, RUNTIME.core, RUNTIME.glue, RUNTIME.library]) {
    const stored = await files.readStored(file.url);
    if (stored && !(await files.isIntact(file, stored))) return true;
  }
  return isSnapshotDamaged();
}

/**
 * From the cache, where it was checked on the way in and is kept unpacked; else from the host.
 * @param {SiteFile} file
 * @returns {Promise<Bytes>}
 */
async function load(file) {
  const stored = unstored.get(file) ?? (await files.readStored(file.url));
  if (stored?.length === file.size) {
    // Hashing takes time, so only a replacement does it again.
    if (!isReplacement || (await files.isIntact(file, stored))) return stored;
  }
  const content = await download(file);
  unstored.set(file, content);
  return content;
}

/**
 * No host has the whole wasm. It is joined from its two parts.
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
 * Imported from its bytes, so that neither the host's types nor its compression matter.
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

// Emscripten starts part of Python outside the promise that it returns.
self.onunhandledrejection = (event) => reportFailure(event.reason);
main().catch(reportFailure);
