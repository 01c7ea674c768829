/**
 * The game's part in a change of language. `choice.js` fetches the page's words and then sends two
 * events: "chicago:offered", which this file can delay until Python has the catalogue, and
 * "chicago:language", once the words are in the page.
 */

import { hasAnswered } from "../bridge/call.js";
import { byId, root } from "../bridge/dom.js";
import { draw } from "../bridge/draw.js";
import { hurryAndSend, showWaitingThrow } from "../table/throw.js";
import { writeChances } from "./region.js";

/**
 * Call before anything is drawn.
 * @param {typeof import("../runtime/engine.js")} engine
 * @param {() => void} drawPreview
 */
export function listenForLanguage(engine, drawPreview) {
  const firstTable = byId("table").outerHTML;
  writeChances();

  addEventListener("chicago:offered", (event) => {
    const { catalogue, decide } = /** @type {CustomEvent<Offer>} */ (event).detail;
    // Until Python answers, only the table that the page came with can be translated: put it back.
    if (!hasAnswered() && !byId("table").hasAttribute("data-first")) draw(firstTable);
    if (!catalogue || root.dataset.engine !== "ready") return;
    // A running game stays in the old language until the new one's catalogue has arrived too.
    event.preventDefault();
    engine.fetchCatalogue(catalogue).then(decide);
  });

  addEventListener("chicago:language", () => {
    writeChances();
    if (!hasAnswered()) drawPreview();
    showWaitingThrow();
    engine.followLanguage();
    hurryAndSend({ type: "LanguageChanged" });
  });
}
