/**
 * Puts Python's HTML into the page. morphdom changes only what differs, so the focus, the scroll
 * position and any typed text are kept.
 */

import morphdom from "morphdom";
import { DIGITS, shownLocale } from "../language/region.js";
import { byId, find, findAll } from "./dom.js";
import { syncHistory } from "./layers.js";
import { scrollToLatestRoll } from "./panes.js";
import { isInPythonsDialog } from "./standing.js";
import { restartTapGuard } from "./taps.js";

/** The browser, the player or a script sets these, and Python knows nothing of them. */
const OWN_ATTRIBUTES = ["open", "tabindex"];

/** @type {WeakSet<Element>} a dialog that the player has closed must not open again */
const openedDialogs = new WeakSet();

/**
 * @param {string} html one element, whose id says which part of the page it replaces
 * @param {boolean} withChildren if not, only its attributes change
 */
export function draw(html, withChildren = true) {
  const next = parse(html);
  writeLocalTimes(next);
  const part = byId(next.id);
  morphdom(part, next, {
    onBeforeElUpdated: prepareToMorph,
    onBeforeElChildrenUpdated: () => withChildren,
    onBeforeNodeDiscarded: prepareToRemove,
  });
  applyStyles(part);
  openNewDialogs(part);
  syncHistory();
  requestAnimationFrame(scrollToLatestRoll);
}

/**
 * Shows the answer to a click from a template in the page, until Python can give the real one.
 * @param {string} name
 */
export function drawEarly(name) {
  const template = find(`#early-${name}`);
  if (!template) return;
  byId("dialogs").replaceChildren();
  draw(template.innerHTML);
}

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * Only the browser knows the player's time zone.
 * @param {HTMLElement} part
 */
function writeLocalTimes(part) {
  for (const time of part.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(shownLocale(), {
      dateStyle: "medium",
      timeStyle: "short",
      ...DIGITS,
    });
  }
}

/**
 * An element with a bare `data-keep` is left alone. `data-keep="NAME"` keeps just that attribute.
 * @param {HTMLElement} old
 * @param {HTMLElement} next
 * @returns {boolean} whether to go ahead
 */
function prepareToMorph(old, next) {
  const { keep } = old.dataset;
  if (keep === "" || old.isEqualNode(next)) return false;
  for (const name of keep ? [keep, ...OWN_ATTRIBUTES] : OWN_ATTRIBUTES) {
    const value = old.getAttribute(name);
    if (value !== null) next.setAttribute(name, value);
  }
  return true;
}

/**
 * Closes a dialog before it is removed, as only closing returns the focus to where it was.
 * @param {Node} node
 * @returns {boolean} whether to go ahead
 */
function prepareToRemove(node) {
  if (node instanceof HTMLDialogElement) node.close();
  return true;
}

/**
 * The Content Security Policy refuses `style` attributes in HTML, but lets a script set them.
 * @param {HTMLElement} part
 */
function applyStyles(part) {
  for (const element of findAll("[data-style]", part)) {
    element.style.cssText = `${element.dataset.style}`;
  }
}

/** @param {HTMLElement} part */
function openNewDialogs(part) {
  for (const dialog of part.querySelectorAll("dialog")) {
    if (openedDialogs.has(dialog) || !isInPythonsDialog(dialog)) continue;
    openedDialogs.add(dialog);
    dialog.showModal();
    // It may have opened under a finger that was already on its way down.
    restartTapGuard();
  }
}
