/** Shows how Python's start is going, in the words that the build left in the page. */

import { DIGITS, shownLocale } from "../language/region.js";
import { showWaitingThrow } from "../table/throw.js";
import { byId, root } from "./dom.js";
import { showFault, showMessage } from "./messages.js";
import { unmarkWaiting } from "./taps.js";

/**
 * @param {EngineState} state
 * @param {Fault} [fault]
 */
export function showState(state, fault) {
  root.dataset.engine = state;
  if (state === "ready") unmarkWaiting();
  showMessage("status", "starting");
  showWaitingThrow();
  showFault(fault?.cause ?? null, fault);
}

/** @param {Progress} progress */
export function showProgress({ loaded, total, ms }) {
  const msLeft = ((total - loaded) * ms) / loaded;
  showMessage("status", "progress", {
    loaded: megabytes(loaded),
    total: megabytes(total),
    seconds: Math.max(1, Math.ceil(msLeft / 1000)),
  });
  byId("wait").style.setProperty("--loaded", String(loaded / total));
  byId("tray").setAttribute("data-downloading", "");
}

/** @param {number} bytes */
function megabytes(bytes) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (bytes / 1e6).toLocaleString(shownLocale(), { ...tenths, ...DIGITS });
}
