/** The game's side of a change of language, which `choice.js` begins. */

import { hasAnswered } from "../bridge/call.js";
import { byId, root } from "../bridge/dom.js";
import { draw } from "../bridge/draw.js";
import { hurryAndSend, showWaitingThrow } from "../table/throw.js";

/**
 * Call before anything is drawn.
 * @param {typeof import("../runtime/engine.js")} engine
 * @param {() => void} drawPreview
 */
export function listenForLanguage(engine, drawPreview) {
  const firstTable = byId("table").outerHTML;

  addEventListener("chicago:offered", (event) => {
    const { catalogue, decide } = /** @type {CustomEvent<Offer>} */ (event).detail;
    // Without Python, only the first table can be put into other words.
    if (!hasAnswered() && !byId("table").hasAttribute("data-first")) draw(firstTable);
    if (!catalogue || root.dataset.engine !== "ready") return;
    // A game that works goes on as it is, until all of the new language is here.
    event.preventDefault();
    engine.fetchCatalogue(catalogue).then(decide);
  });

  addEventListener("chicago:language", () => {
    if (!hasAnswered()) drawPreview();
    showWaitingThrow();
    if (root.dataset.engine === "failed") engine.retryIfFailed();
    else engine.followLanguage();
    hurryAndSend({ type: "LanguageChanged" });
  });
}
