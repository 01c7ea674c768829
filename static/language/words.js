/** Puts a language's words into the page, as `py/chicago_app/page/index.py` wrote them. */

import { byId, root } from "../bridge/dom.js";
import { showMessagesAgain } from "../bridge/messages.js";

/** @param {Words} words */
export function showWords({ tag, direction, script, title, parts, table, catalogue }) {
  root.lang = tag;
  root.dir = direction;
  root.dataset.script = script;
  root.dataset.catalogue = JSON.stringify(catalogue);
  document.title = title;
  // Only the table that the page came with is translated here. Python redraws any other.
  if (byId("table").hasAttribute("data-first")) {
    const template = document.createElement("template");
    template.innerHTML = table;
    reword(byId("table"), /** @type {Node} */ (template.content.firstChild));
  }
  for (const [id, html] of Object.entries(parts)) byId(id).innerHTML = html;
  showMessagesAgain();
  dispatchEvent(new Event("chicago:language"));
}

/**
 * Copies the text of one tree into another of the same shape. The elements themselves must stay, as
 * other scripts hold references to them.
 * @param {Node} old
 * @param {Node} next
 */
function reword(old, next) {
  old.nodeValue = next.nodeValue;
  const label = next instanceof Element && next.getAttribute("aria-label");
  if (label && old instanceof Element) old.setAttribute("aria-label", label);
  next.childNodes.forEach((child, place) => {
    reword(/** @type {Node} */ (old.childNodes[place]), child);
  });
}
