/**
 * Makes the browser's Back button close whatever is open over the game.
 *
 * A layer is an open dialog. Each has one step in the browser's history, and a step's state is its
 * depth: 1, 2 and so on. When the player goes back, the layers that have lost their step are
 * closed. When a layer closes in another way, this file goes back itself. That is asynchronous, so
 * other changes to the history wait for it.
 */

import { findAll } from "./dom.js";
import { isInPythonsDialog } from "./standing.js";
import { clearTapGuard } from "./taps.js";

/** A step back takes a few frames. One that the browser ignores sends no event at all. */
const IGNORED_AFTER_MS = 3000;

/** @type {Promise<unknown> | null} pending while this file's own `history.go()` is under way */
let goingBack = null;
/**
 * An address that was set while a layer was open. Going back would restore an older one, so it is
 * copied to each step on the way down.
 * @type {string | null}
 */
let carriedAddress = null;

export function listenForBack() {
  // On a zoomed page, going back would scroll to where the menu is, which is far from the dice.
  history.scrollRestoration = "manual";
  // A reload may have come with a layer open.
  replaceAddress(location.href);
  addEventListener("popstate", ({ state }) => {
    // A step with no state was not made here: the player has gone to a new address.
    replaceAddress((state !== null && carriedAddress) || location.href);
    if (!goingBack) closeLayersWithNoStep();
    goingBack = null;
    syncHistory();
  });
  // The player may have opened a standing dialog before this script came.
  syncHistory();
}

/** Adds steps or takes them back, until there is one for each layer. */
export function syncHistory() {
  if (goingBack) return;
  const wanted = openLayers().length;
  if (wanted && history.state === null) history.replaceState(0, "");
  for (let step = stepCount() + 1; step <= wanted; step++) history.pushState(step, "");
  if (stepCount() > wanted) goBackTo(wanted);
}

/**
 * Chromium cannot go back from a step that was added just as the page was reloading. That step then
 * takes the wanted depth itself, or every later change to the history would wait for ever.
 * @param {number} depth
 */
function goBackTo(depth) {
  const ifIgnored = setTimeout(() => {
    history.replaceState(depth, "");
    dispatchEvent(new PopStateEvent("popstate", { state: depth }));
  }, IGNORED_AFTER_MS);
  goingBack = new Promise((resolve) => {
    addEventListener("popstate", () => resolve(clearTimeout(ifIgnored)), { once: true });
  });
  history.go(depth - stepCount());
}

/**
 * Delays an action that would cancel a step back that is under way, or be undone by it.
 * @param {() => void} action
 */
export function afterGoingBack(action) {
  if (goingBack) goingBack.then(action);
  else action();
}

/**
 * Changes the address without adding a step. It stays after the open layers have closed.
 * @param {string} address
 */
export function setAddress(address) {
  afterGoingBack(() => replaceAddress(address));
}

/** @param {string} address */
function replaceAddress(address) {
  carriedAddress = stepCount() ? address : null;
  if (address !== location.href) history.replaceState(history.state, "", address);
}

function closeLayersWithNoStep() {
  const topFirst = openLayers().slice(stepCount()).reverse();
  for (const layer of topFirst) {
    layer.close();
    clearTapGuard();
  }
}

/** The open layers, from the bottom up. A standing dialog never opens over one of Python's. */
function openLayers() {
  const open = /** @type {HTMLDialogElement[]} */ ([...findAll("dialog[open]")]);
  return open.sort((a, b) => Number(isInPythonsDialog(a)) - Number(isInPythonsDialog(b)));
}

/** How many steps the layers have now. Each step holds its own depth as its state. */
function stepCount() {
  return Number(history.state) || 0;
}
