/**
 * Runs before the game's script arrives, in any browser however old. It keeps an early tap,
 * and says what to do when that script cannot run. Once it runs, only the rescue stays on.
 */

import { byId, find, root } from "./bridge/dom.js";
import { read } from "./bridge/local.js";
import { showMessage } from "./bridge/messages.js";
import { rescueOnFailure } from "./offline/rescue.js";

const PATIENCE_MS = 8000;
const GRACE_MS = 1000;

function watch() {
  markGameLink();
  addEventListener("hashchange", markGameLink);

  const waiting = new AbortController();
  addEventListener("chicago:started", () => waiting.abort());
  keepEarlyTap(waiting.signal);
  expectScript(waiting.signal);

  try {
    rescueOnFailure(navigator.serviceWorker);
  } catch {
    // Plain HTTP and some frames have no service worker, so nothing broken is stored.
  }
}

/**
 * Lets the style sheet hide the table while the address links to a game that is not on it. If that
 * game has no save, the page may hold a message for it, whose blanks are the link's pairs.
 */
function markGameLink() {
  if (root.getAttribute("data-engine") === "ready") return;
  const gameLink = new RegExp(`${byId("game-link").getAttribute("content")}`, "i");
  const [, kind, seed] = gameLink.exec(location.hash.toLowerCase()) ?? [];
  if (kind) root.setAttribute("data-linked", kind);
  else root.removeAttribute("data-linked");

  const isNew = seed && read(`${kind}:${seed}`) === null && find(`#message-new-${kind}`);
  const pairs = Object.fromEntries(new URLSearchParams(location.hash));
  showMessage("who", isNew ? `new-${kind}` : null, pairs);
}

/** @param {AbortSignal} signal ends this when the game's script starts */
function keepEarlyTap(signal) {
  function onTap() {
    byId("table").setAttribute("data-tapped", "");
  }
  /** @param {Event} event */
  function onAnswer({ target }) {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) find("#who [data-tapped]")?.removeAttribute("data-tapped");
    button?.setAttribute("data-tapped", "");
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.target !== document.body || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    onTap();
  }
  const options = { capture: true, signal };
  byId("roll").addEventListener("click", onTap, options);
  byId("floor").addEventListener("click", onTap, options);
  byId("who").addEventListener("click", onAnswer, options);
  addEventListener("keydown", onKeyDown, options);
}

/** @param {AbortSignal} signal ends this when the game's script starts */
function expectScript(signal) {
  let timer = setTimeout(() => fail("script-stalled"), PATIENCE_MS);
  function onError() {
    clearTimeout(timer);
    // Leaving the page also fails its scripts, and is nothing to report.
    timer = setTimeout(() => fail("script-failed"), GRACE_MS);
  }
  addEventListener("error", onError, { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** @param {string} message its name */
function fail(message) {
  root.setAttribute("data-engine", "failed");
  showMessage("fault", message);
  find("#fault button")?.addEventListener("click", () => location.reload());
}

/**
 * Also keeps the game's script from starting.
 * @param {string} message its name
 */
function refuse(message) {
  root.setAttribute("data-unsupported", "");
  fail(message);
}

if (location.protocol === "file:") refuse("opened-as-file");
else if (typeof WebAssembly !== "object") refuse("no-webassembly");
// The game does not use it, but it came to Firefox and Safari along with what it does need.
else if (typeof DecompressionStream !== "function") refuse("too-old");
else watch();
