/** `localStorage` under our own prefix. Where it is blocked, even naming it throws. */

import { root } from "./dom.js";

const PREFIX = "chicago-dice:";
/** The last table drawn. Python writes it for the next visit, and never needs it back. */
const PREVIEW = "preview";

/** @param {string} key */
export function read(key) {
  return attempt(() => localStorage.getItem(PREFIX + key));
}

/** @param {string} key */
export function remove(key) {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string[]} [spare] keys to give up if there is no room
 * @returns {boolean} whether it was written
 */
export function write(key, text, spare = []) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    if (spare.length === 0) return false;
    for (const other of spare) remove(other);
    return write(key, text);
  }
}

/**
 * For the two choices that a script stores by itself: the language and the sound. If there is no
 * room, Python is told, and holds the write with its own.
 * @param {string} key
 * @param {string} text
 */
export function writeChoice(key, text) {
  if (!write(key, text))
    dispatchEvent(new CustomEvent("chicago:refused", { detail: { key, text } }));
}

/**
 * In the order of their keys, so that two readings can be compared as text.
 * @param {Pick<World, "skipped_prefixes" | "unskipped_key">} skip
 */
export function readAll({ skipped_prefixes, unskipped_key }) {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = names
    .filter(isForPython)
    .map((name) => name.slice(PREFIX.length))
    .filter((key) => key === unskipped_key || !skipped_prefixes.some((it) => key.startsWith(it)));
  return Object.fromEntries(keys.sort().map((key) => [key, read(key) ?? ""]));
}

/** @param {(key: string) => void} onChange called when another tab writes */
export function watch(onChange) {
  addEventListener("storage", ({ key }) => {
    if (key && isForPython(key)) onChange(key.slice(PREFIX.length));
  });
}

/** @returns {string | null} the last table drawn, if it is of this build, language and save */
export function readPreview() {
  const preview = attempt(() => JSON.parse(read(PREVIEW) ?? ""));
  if (preview?.build !== root.dataset.build) return null;
  if (preview.language !== root.lang) return null;
  return preview.text === read(preview.key) ? preview.html : null;
}

/** @param {string} name a key, with its prefix */
function isForPython(name) {
  return name.startsWith(PREFIX) && name !== PREFIX + PREVIEW;
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | null} null if it throws
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
