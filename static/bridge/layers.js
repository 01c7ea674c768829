/**
 * A layer is whatever is open over the game: a dialog, or the rules. Each has a step in the
 * browser's history, so that Back closes it.
 */

import { showTable } from "../table/in_view.js";
import { byId, findAll } from "./dom.js";
import { clearTapGuard } from "./taps.js";

let areRulesOpen = false;
/** @type {Promise<unknown> | null} our own steps back, which take a while */
let goingBack = null;
/** @type {string | null} one that was set on a layer's step, and that the steps below must get */
let carriedAddress = null;

export function listenForBack() {
  // Going back would scroll to where the link was, which may be far from the dice.
  history.scrollRestoration = "manual";
  // A reload may have come with a layer open.
  replaceAddress(location.href);
  addEventListener("popstate", ({ state }) => {
    // A step with no state is a new address, and not one of ours.
    replaceAddress((state !== null && carriedAddress) || location.href);
    if (!goingBack) closeLayersWithNoStep();
    goingBack = null;
    syncHistory();
  });
}

/** @param {boolean} areOpen */
export function setRulesOpen(areOpen) {
  areRulesOpen = areOpen;
  syncHistory();
}

/** Adds steps or takes them back, until there is one for each layer. */
export function syncHistory() {
  if (goingBack) return;
  const wanted = openLayers().length;
  if (wanted && history.state === null) history.replaceState(0, "");
  for (let step = stepCount() + 1; step <= wanted; step++) history.pushState(step, "");
  if (stepCount() <= wanted) return;
  goingBack = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  history.go(wanted - stepCount());
}

/**
 * For what would cancel a step back, or be undone by it.
 * @param {() => void} action
 */
export function afterGoingBack(action) {
  if (goingBack) goingBack.then(action);
  else action();
}

/**
 * In place. It stays when the layers that are open now have closed.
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
    if (layer instanceof HTMLDialogElement) {
      layer.close();
    } else {
      showTable();
      areRulesOpen = false;
    }
    clearTapGuard();
  }
}

/** From the bottom up. */
function openLayers() {
  const dialogs = [...findAll("dialog[open]")];
  return areRulesOpen ? [byId("rules"), ...dialogs] : dialogs;
}

/** Each of our steps holds its own number as its state. */
function stepCount() {
  return Number(history.state) || 0;
}
