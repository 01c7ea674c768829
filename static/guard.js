/**
 * Runs before the game's script arrives, in any browser however old. It keeps an early tap,
 * and says what to do when that script cannot run. Once it runs, only the rescue and
 * the guard against dropped files stay on.
 */

import { byId, find, root } from "./bridge/dom.js";
import { read } from "./bridge/local.js";
import { showMessage } from "./bridge/messages.js";
import { rescueOnFailure } from "./offline/rescue.js";

const PATIENCE_MS = 8000;
const GRACE_MS = 1000;

function watch() {
  byId("wait").hidden = false;
  markGameLink();
  addEventListener("hashchange", markGameLink);
  addEventListener("dragover", keepFileFromOpening);
  addEventListener("drop", keepFileFromOpening);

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

/**
 * A browser would leave the game to show it.
 * @param {DragEvent} event
 */
function keepFileFromOpening(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** @param {AbortSignal} signal ends this when the game's script starts */
function keepEarlyTap(signal) {
  function onTap() {
    byId("table").setAttribute("data-tapped", "");
  }
  /** @param {Event} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("#roll, #floor")) return onTap();
    const button = target.closest("[data-action]");
    if (button) find("[aria-busy]")?.removeAttribute("aria-busy");
    button?.setAttribute("aria-busy", "true");
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.target !== document.body || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    onTap();
  }
  const options = { capture: true, signal };
  find("main")?.addEventListener("click", onClick, options);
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

/** The game uses neither feature. They came to each browser along with all that it does need. */
function isTooOld() {
  if (!CSS.supports("width", "calc(infinity * 1px)")) return true;
  const form = document.createElement("form");
  const submitter = form.appendChild(document.createElement("button"));
  submitter.name = "known";
  return !new FormData(form, submitter).has("known");
}

if (location.protocol === "file:") refuse("opened-as-file");
else if (isTooOld()) refuse("too-old");
else if (typeof WebAssembly !== "object") refuse("no-webassembly");
else watch();
