/** Fetches the page's words in the language that the player has picked, or the browser asks for. */

import { byId, root } from "../bridge/dom.js";
import * as local from "../bridge/local.js";
import { showMessage } from "../bridge/messages.js";
import { showWords } from "./words.js";

const KEY = "language";

/** A slow answer to an earlier choice must not undo a later one. */
let wanted = root.lang;
let isPicked = false;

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
    wanted = tag;
    const giveUp = () => parsed.then(() => tag === wanted && settle("language-failed"));
    const script = Object.assign(document.createElement("script"), { src: LANGUAGES[tag] });
    script.onerror = giveUp;
    // Some hosts answer a missing file with their home page, which loads and brings no words.
    script.onload = () => parsed.then(() => tag !== root.lang && giveUp());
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

  /** @param {Words} words */
  function take(words) {
    if (words.tag !== wanted) return;
    if (isPicked) local.write(KEY, wanted);
    showWords(words);
    settle(null);
  }

  addEventListener("chicago:words", (event) => {
    parsed.then(() => take(/** @type {CustomEvent<Words>} */ (event).detail));
  });
  addEventListener("change", ({ target }) => {
    if (target !== picker()) return;
    isPicked = true;
    fetchWords(picker().value);
  });

  const first = [local.read(KEY) ?? "", ...navigator.languages].map(closestTo).find(Boolean);
  if (!first || first === root.lang) return;
  root.setAttribute("data-awaits", first);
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

function picker() {
  return /** @type {HTMLSelectElement} */ (byId("language"));
}
