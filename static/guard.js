/**
 * Runs before the game's script arrives, in any browser however old. It brings the page's words,
 * keeps early taps, and says what to do when that script cannot run. Once it runs, only the
 * choice of language, the rescue and the guard against dropped files stay on.
 */

import { byId, find, findAll, root } from "./bridge/dom.js";
import { read } from "./bridge/local.js";
import { showFault, showMessage } from "./bridge/messages.js";
import { isPressKey } from "./bridge/press_keys.js";
import { openStanding } from "./bridge/standing.js";
import { followLanguage } from "./language/choice.js";
import { rescueOnFailure } from "./offline/rescue.js";

const PATIENCE_MS = 8000;
const GRACE_MS = 1000;

/** @param {AbortSignal} signal aborts when the game's script starts */
function watch(signal) {
  // Until now the rules have lain open below the table.
  root.setAttribute("data-scripted", "");
  byId("wait").hidden = false;
  markGameLink();
  addEventListener("hashchange", markGameLink);
  addEventListener("dragover", keepFileFromOpening);
  addEventListener("drop", keepFileFromOpening);
  keepEarlyTaps(signal);
  expectScript(signal);

  try {
    rescueOnFailure(navigator.serviceWorker);
  } catch {
    // Plain HTTP and some frames have no service worker, so nothing broken is stored.
  }
}

/**
 * Lets the style sheet hide the table while the address links to a game that is not on it. Python
 * has written into the page which addresses those are, and for which it has a question to ask.
 */
function markGameLink() {
  if (root.getAttribute("data-engine") === "ready") return;
  const gameLink = new RegExp(`${byId("game-link").getAttribute("content")}`, "i");
  const kind = gameLink.exec(location.hash)?.[1]?.toLowerCase();
  if (kind) root.setAttribute("data-linked", kind);
  else root.removeAttribute("data-linked");

  const question = [...findAll("[data-for-address]")].find(isForThisAddress);
  const blanks = Object.fromEntries(new URLSearchParams(location.hash));
  showMessage("who", question?.id.replace("message-", "") ?? null, blanks);
}

/** @param {HTMLElement} template */
function isForThisAddress({ dataset }) {
  const pattern = new RegExp(`${dataset.forAddress}`);
  const key = pattern.exec(location.hash)?.[0].replace(pattern, `${dataset.unlessStored}`);
  return key !== undefined && read(key) === null;
}

/**
 * A browser would leave the game to show it.
 * @param {DragEvent} event
 */
function keepFileFromOpening(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/**
 * Marks each, and makes them again in their order once the game's script listens.
 * @param {AbortSignal} signal ends this when that script starts
 */
function keepEarlyTaps(signal) {
  /** @type {Map<HTMLElement, string | undefined>} each control, with the action that it had */
  const tapped = new Map();
  /** @param {HTMLElement} control */
  function keep(control) {
    // Of several answers to one question, the last counts.
    for (const other of control.closest("#who") ? tapped.keys() : []) forget(other);
    tapped.set(control, control.dataset.action);
    if (control === byId("roll")) byId("table").setAttribute("data-tapped", "");
    else control.setAttribute("aria-busy", "true");
  }
  /** @param {HTMLElement} control */
  function forget(control) {
    tapped.delete(control);
    control.removeAttribute("aria-busy");
  }
  function tapAgain() {
    const taps = [...tapped];
    for (const [control] of taps) forget(control);
    for (const [control, action] of taps) {
      // The table of the last visit may have made another control of it.
      if (control.dataset.action === action) control.click();
    }
  }
  /** @param {Event} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("#floor") ? byId("roll") : target.closest("button[data-action]");
    if (control instanceof HTMLElement && !control.dataset.opens) keep(control);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.target !== document.body || !isPressKey(event)) return;
    event.preventDefault();
    keep(byId("roll"));
  }
  const options = { capture: true, signal };
  find("main")?.addEventListener("click", onClick, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("chicago:listening", tapAgain);
}

/** @param {AbortSignal} signal ends this when the game's script starts */
function expectScript(signal) {
  let timer = setTimeout(() => fail("script-stalled"), PATIENCE_MS);
  /** @param {Event} event */
  function onError({ target }) {
    // The game can go on without a language's words, which are the only script in the head.
    if (target instanceof Node && document.head.contains(target)) return;
    clearTimeout(timer);
    // Leaving the page also fails its scripts, and is nothing to report.
    timer = setTimeout(() => fail("script-failed"), GRACE_MS);
  }
  addEventListener("error", onError, { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  addEventListener("click", reloadOnRetry, { signal });
}

/** @param {Event} click */
function reloadOnRetry({ target }) {
  if (/** @type {Element} */ (target).closest("#fault button")) location.reload();
}

/** @param {string} message its name */
function fail(message) {
  root.setAttribute("data-engine", "failed");
  showFault(message);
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

/** @param {Event} click */
function openOrCloseStanding(click) {
  const control = /** @type {Element} */ (click.target).closest("button, a");
  // A menu stays open over an item that waits for the game's script, to show that it does.
  if (control?.matches("[data-closes]:not([data-action])")) control.closest("dialog")?.close();
  else if (control) openStanding(control, click);
}

function begin() {
  const waiting = new AbortController();
  addEventListener("chicago:started", () => waiting.abort());
  addEventListener("click", openOrCloseStanding, { signal: waiting.signal });
  if (location.protocol === "file:") refuse("opened-as-file");
  else if (isTooOld()) refuse("too-old");
  else if (typeof WebAssembly !== "object") refuse("no-webassembly");
  else watch(waiting.signal);
}

// The page sends this from the end of its body, just before it asks for the game's script.
addEventListener("chicago:parsed", begin);
followLanguage(new Promise((resolve) => addEventListener("chicago:parsed", resolve)), PATIENCE_MS);
