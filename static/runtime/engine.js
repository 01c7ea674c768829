/**
 * Python's worker, as the page sees it. It takes one call at a time, as text. Each call holds all
 * that Python needs to answer it, so a worker that dies is replaced and asked again.
 *
 * A call waits through a failed start and its retry. It is dropped if it kills both replacements,
 * or if it needs the part of the wasm that is downloaded last, and that download fails or stalls.
 * A call that raises an exception is dropped at once, and the worker lives on.
 *
 * A download that has stalled is reported, but goes on until the visitor asks to try again. Each
 * file that has come whole is kept here until Python has answered, so no later worker fetches
 * it again.
 */

/**
 * @typedef {object} Page what the engine needs of the page around it
 * @property {(state: EngineState, fault?: Fault) => void} showState
 * @property {(progress: Progress) => void} showProgress
 * @property {() => boolean} isOfflineReady
 * @property {() => SiteFile | null} catalogue that of the language on show; English has none
 * @property {() => void} onStored the worker has stored all that it downloaded
 */

/**
 * @typedef {object} Call
 * @property {() => string} writeQuestion
 * @property {boolean} mayDrop
 * @property {(reply: string | Fault) => void} settle
 */

/** A download that reports nothing for this long has stalled. It may yet recover by itself. */
const STALL_MS = 8000;
/** A killed worker sends no event, so only its silence shows that it is dead. */
const SILENCE_MS = 2000;
const SILENCE_MS_PER_CHARACTER = 0.002;
const SILENT_START_MS = 15_000;
const MAX_REPLACEMENTS = 2;
/** Not a file: a request for one can miss the service worker while it makes way for the next. */
const SCRIPT = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** @type {Page} */
let page;
/** @type {EngineState} */
let state;
/** @type {Worker | undefined} */
let worker;
/** @type {Call | null} */
let call = null;
let takesCalls = false;
let isCallHeld = false;
/** @type {Set<string>} by url, those that this worker has */
const catalogues = new Set();
/** @type {Map<string, (hasCome: boolean) => void>} */
const awaitedCatalogues = new Map();
/** @type {Set<string>} by url, the files whose bytes this worker is waiting for */
const downloading = new Set();
/** @type {Map<string, ArrayBuffer>} by url */
const downloaded = new Map();
let hasStalled = false;
let replacements = 0;
/** @type {string | undefined} the name of the wasm's rest, while a call waits for it */
let lacking;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Page} given */
export function startEngine(given) {
  page = given;
  startAfresh();
}

/** @param {boolean} [evenIfStalled] if not, a download that has stalled is given more time */
export function retryIfFailed(evenIfStalled = false) {
  if (state !== "failed") return;
  if (evenIfStalled || !worker) return startAfresh();
  setState("loading");
  expectProgress();
}

/**
 * Has the worker get a catalogue, while calls go on in the language on show.
 * @param {SiteFile} file
 * @returns {Promise<boolean>} whether it came
 */
export function fetchCatalogue(file) {
  order({ catalogue: file });
  return new Promise((resolve) => awaitedCatalogues.set(file.url, resolve));
}

/** Calls are held until the worker has the catalogue of the language on show. */
export function followLanguage() {
  const file = missingCatalogue();
  // The start may have failed for want of the last language's.
  if (!worker) startAfresh();
  else if (file) fetchCatalogue(file);
  else if (isCallHeld) sendCall();
}

function missingCatalogue() {
  const file = page.catalogue();
  return file && !catalogues.has(file.url) ? file : null;
}

/** @param {{url: string, fault?: Fault}} news */
function onCatalogue({ url, fault }) {
  awaitedCatalogues.get(url)?.(!fault);
  const isNeeded = url === missingCatalogue()?.url;
  if (!fault) catalogues.add(url);
  if (isNeeded && fault) fail(fault);
  else if (isNeeded && isCallHeld) sendCall();
}

/**
 * @param {() => string} writeQuestion called when it is sent, which may be long after it is asked
 * @param {{mayDrop: boolean}} options a call that may not be dropped fails the engine instead
 * @returns {Promise<string | Fault>} the answer, or why the call was dropped
 */
export async function ask(writeQuestion, { mayDrop }) {
  const reply = await new Promise((settle) => {
    call = { writeQuestion, mayDrop, settle };
    sendCall();
  });
  call = null;
  return reply;
}

/** Once the page has what it first needed, the worker has time to store what it downloaded. */
export function markReady() {
  if (state === "ready") return;
  order({ order: "store" });
  downloaded.clear();
  setState("ready");
}

/** It is only a safety net, so it comes after all that offline play needs. */
export function fetchRest() {
  order({ order: "fetch-rest" });
}

/** @param {Order} message */
function order(message) {
  worker?.postMessage(message);
}

/**
 * @param {EngineState} next
 * @param {Fault} [fault]
 */
function setState(next, fault) {
  state = next;
  page.showState(next, fault);
}

function startAfresh() {
  [replacements, lacking] = [0, undefined];
  startWorker();
}

function startWorker() {
  stopWorker();
  setState("loading");
  // Its name is all that a worker can read before any message has come.
  const name = JSON.stringify({
    page: location.href,
    isReplacement: replacements > 0,
    needsWhole: lacking !== undefined,
    hasStalled,
    hasHandOver: downloaded.size > 0,
  });
  try {
    worker = new Worker(SCRIPT, { type: "module", name });
  } catch (error) {
    return setState("failed", { cause: "crashed", detail: String(error) });
  }
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message }) => onFailure({ cause: "crashed", detail: message });
  if (downloaded.size > 0) order({ order: "take", downloaded });
  downloading.clear();
  expectStart();
  catalogues.clear();
  followLanguage();
}

function stopWorker() {
  clearTimeout(timer);
  takesCalls = false;
  if (!worker) return;
  worker.onmessage = null;
  worker.onerror = null;
  worker.terminate();
  worker = undefined;
}

/** @param {WorkerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "downloading":
    case "downloaded":
      return onDownload(message);
    case "progress":
      expectStart();
      setState("loading");
      return page.showProgress(message);
    case "starting":
      setState("loading");
      return expectAnswer(SILENT_START_MS);
    case "ready":
      takesCalls = true;
      [hasStalled, lacking] = [false, undefined];
      clearTimeout(timer);
      return call ? sendCall() : markReady();
    case "catalogue":
      return onCatalogue(message);
    case "answer":
      return settleCall(message.text);
    case "raised":
      return onException(message.traceback);
    case "stored":
      return page.onStored();
    case "failed":
      lacking ??= message.lacks;
      return onFailure(message.fault);
  }
}

/** @param {{url: string, sent?: ArrayBuffer}} news of a download's start, or with its bytes */
function onDownload({ url, sent }) {
  // Once Python is up, the timer belongs to its calls.
  if (takesCalls) return;
  if (sent) downloading.delete(url);
  else downloading.add(url);
  if (sent) downloaded.set(url, sent);
  expectStart();
}

function sendCall() {
  if (!takesCalls || !call) return;
  isCallHeld = missingCatalogue() !== null;
  if (isCallHeld) return expectProgress();
  const question = call.writeQuestion();
  worker?.postMessage(question);
  // A first worker is given longer until its files are stored, as replacing it costs a download.
  const patience = replacements > 0 || page.isOfflineReady() ? SILENCE_MS : STALL_MS;
  expectAnswer(patience + question.length * SILENCE_MS_PER_CHARACTER);
}

/** @param {string | Fault} reply */
function settleCall(reply) {
  replacements = 0;
  clearTimeout(timer);
  call?.settle(reply);
}

/**
 * Each replacement gets longer, in case the device is only slow.
 * @param {number} ms
 */
function expectAnswer(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => onFailure({ cause: "silent" }), ms * 4 ** replacements);
}

/** Only silence from the network is a stall. A slow device may take longer to unpack and compile. */
function expectStart() {
  if (downloading.size > 0) expectProgress();
  else expectAnswer(SILENT_START_MS);
}

function expectProgress() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (lacking) return onFailure({ cause: "unreachable", file: lacking });
    hasStalled = true;
    setState("failed", { cause: "stalled" });
  }, STALL_MS);
}

/** @param {string} traceback */
function onException(traceback) {
  console.error(traceback);
  const fault = { cause: "crashed", detail: traceback };
  if (call?.mayDrop) settleCall(fault);
  else fail(fault);
}

/**
 * The worker has died, or could not get a file.
 * @param {Fault} fault
 */
function onFailure(fault) {
  const hasDied = fault.cause === "crashed" || fault.cause === "silent";
  if (hasDied && replacements < MAX_REPLACEMENTS) {
    replacements++;
    return startWorker();
  }
  if (fault.detail) console.error(fault.detail);
  // A new worker can go on without this call, if the call killed it or needed more than the core.
  const isOnlyThisCall = hasDied ? takesCalls : lacking && fault.file === lacking;
  if (!isOnlyThisCall || !call?.mayDrop) return fail(fault);
  settleCall(fault);
  startAfresh();
}

/** @param {Fault} fault */
function fail(fault) {
  stopWorker();
  setState("failed", fault);
}
