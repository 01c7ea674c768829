/**
 * Chooses the language: the one that the player has picked, or else one that the browser asks for.
 *
 * The page comes in English. Each language has a script, which delivers its words in a
 * "chicago:words" event. They are then offered to the game in a "chicago:offered" event. The game
 * may cancel that event, fetch Python's catalogue, and call `decide` later. If the script or the
 * catalogue does not come, the page keeps its language and says so.
 */

import { byId, root } from "../bridge/dom.js";
import * as local from "../bridge/local.js";
import { showMessage } from "../bridge/messages.js";
import { askedTags } from "./region.js";
import { showWords } from "./words.js";

const KEY = "language";
const FAILED = "language-failed";

/** The latest choice. A slow answer to an earlier one must not undo it. */
let wanted = root.lang;
let isPicked = false;
/** @type {string | undefined} the wanted language's tag, once its words have arrived */
let arrived;

/**
 * Call in the page's head. While another language loads, `data-awaits` hides the English page.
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
   * Shows the words, unless the game cancels the event in order to fetch the catalogue first.
   * @param {Words} words
   */
  function offer(words) {
    /** @type {Offer["decide"]} */
    function decide(isTaken) {
      if (words.tag !== wanted) return;
      if (isTaken && isPicked) local.writeChoice(KEY, wanted);
      if (isTaken) showWords(words);
      settle(isTaken ? null : FAILED);
    }
    if (words.tag !== wanted) return;
    const detail = { catalogue: words.catalogue, decide };
    if (dispatchEvent(new CustomEvent("chicago:offered", { detail, cancelable: true })))
      decide(true);
  }

  // Marks the table that the page came with. Drawing any other table removes the mark.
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

  /** Takes up a language that was picked in another tab. */
  function followPick() {
    const tag = pickedTag();
    if (!tag || tag === wanted) return;
    isPicked = false;
    fetchWords(tag);
  }
  local.watch((key) => key === KEY && followPick());
  // A page that the browser had put away hears of no writes.
  addEventListener("pageshow", ({ persisted }) => persisted && followPick());

  const first = pickedTag() ?? closestTo(askedTags());
  if (!first || first === root.lang) return;
  root.setAttribute("data-awaits", "");
  addEventListener("keydown", ignoreWhileHidden, { capture: true });
  document.title = "";
  fetchWords(first);
}

function pickedTag() {
  return Object.keys(LANGUAGES).find((tag) => tag === local.read(KEY));
}

/**
 * The game's language for the first of these tags that it has in the same script, from the same
 * region if it can. Another script is the last resort, as its reader may not be able to read it.
 * @param {string[]} asked
 */
function closestTo(asked) {
  const inFull = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().baseName.split("-");
  /** @type {(tag: string, parts: number) => string[]} those that share its first parts */
  const sharing = (tag, parts) =>
    Object.keys(LANGUAGES).filter(
      (ours) => `${inFull(ours).slice(0, parts)}` === `${inFull(tag).slice(0, parts)}`,
    );
  const inSameScript = asked.flatMap((tag) => [...sharing(tag, 3), ...sharing(tag, 2)]);
  return inSameScript[0] ?? asked.flatMap((tag) => sharing(tag, 1))[0];
}

/**
 * Otherwise Space would roll the dice on a table that the player cannot see yet.
 * @param {Event} key
 */
function ignoreWhileHidden(key) {
  if (root.hasAttribute("data-awaits")) key.stopImmediatePropagation();
}

function picker() {
  return /** @type {HTMLSelectElement} */ (byId("language"));
}
