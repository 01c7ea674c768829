/** Fetches the page's words in the language that the player has picked, or the browser asks for. */

import { byId, root } from "../bridge/dom.js";
import * as local from "../bridge/local.js";
import { showMessage } from "../bridge/messages.js";
import { showWords } from "./words.js";

const KEY = "language";
const FAILED = "language-failed";

/** A slow answer to an earlier choice must not undo a later one. */
let wanted = root.lang;
let isPicked = false;
/** @type {string | undefined} the last whose words came */
let arrived;

/**
 * Call in the page's head. Until other words are in, the style sheet hides those that it came with.
 * @param {Promise<unknown>} parsed resolves once the body is there
 * @param {number} patienceMs
 */
export function followLanguage(parsed, patienceMs) {
  const ownTitle = document.title;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {string} tag */
  function fetchWords(tag) {
    [wanted, arrived] = [tag, undefined];
    const giveUp = () => parsed.then(() => tag === wanted && settle(FAILED));
    const script = Object.assign(document.createElement("script"), { src: LANGUAGES[tag] });
    script.onerror = giveUp;
    // Some hosts answer a missing file with their home page, which loads and brings no words.
    script.onload = () => tag !== arrived && giveUp();
    document.head.appendChild(script);
    clearTimeout(timer);
    timer = setTimeout(giveUp, patienceMs);
  }

  /** @param {string | null} failure the name of its message */
  function settle(failure) {
    clearTimeout(timer);
    root.removeAttribute("data-awaits");
    document.title ||= ownTitle;
    picker().value = root.lang;
    showMessage("language-fault", failure);
  }

  /**
   * The game's script may put off the decision, to get the catalogue first.
   * @param {Words} words
   */
  function offer(words) {
    /** @type {Offer["decide"]} */
    function decide(isTaken) {
      if (words.tag !== wanted) return;
      if (isTaken && isPicked) local.write(KEY, wanted);
      if (isTaken) showWords(words);
      settle(isTaken ? null : FAILED);
    }
    if (words.tag !== wanted) return;
    const detail = { catalogue: words.catalogue, decide };
    if (dispatchEvent(new CustomEvent("chicago:offered", { detail, cancelable: true })))
      decide(true);
  }

  // Drawing any other table takes this away.
  parsed.then(() => byId("table").setAttribute("data-first", ""));
  addEventListener("chicago:words", (event) => {
    const words = /** @type {CustomEvent<Words>} */ (event).detail;
    if (words.tag === wanted) arrived = words.tag;
    parsed.then(() => offer(words));
  });
  addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("#language-fault button")) fetchWords(wanted);
  });
  addEventListener("change", ({ target }) => {
    if (target !== picker()) return;
    isPicked = true;
    fetchWords(picker().value);
  });

  const first = [local.read(KEY) ?? "", ...navigator.languages].map(closestTo).find(Boolean);
  if (!first || first === root.lang) return;
  root.setAttribute("data-awaits", "");
  addEventListener("keydown", ignoreWhileHidden, { capture: true });
  document.title = "";
  fetchWords(first);
}

/**
 * Of our tags: the same one, or else one of the same language.
 * @param {string} asked
 */
function closestTo(asked) {
  const tags = Object.keys(LANGUAGES);
  const [language] = asked.split("-");
  return tags.find((tag) => tag === asked) ?? tags.find((tag) => tag.split("-")[0] === language);
}

/**
 * Space would spend a turn on a table that cannot be seen.
 * @param {Event} key
 */
function ignoreWhileHidden(key) {
  if (root.hasAttribute("data-awaits")) key.stopImmediatePropagation();
}

function picker() {
  return /** @type {HTMLSelectElement} */ (byId("language"));
}
