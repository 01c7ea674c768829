/** Hands text to the share sheet or the clipboard. Browsers allow both only inside a click. */

import { hurryAndSend } from "../table/throw.js";

/**
 * Copies the text instead where there is no share sheet.
 * @param {string} text
 * @param {string} source the id by which Python knows it
 */
export async function share(text, source) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // A player who closes the share sheet has decided not to share, so nothing is copied.
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) copy(text, source);
  }
}

/**
 * @param {string} text
 * @param {string} source the id by which Python knows it
 */
export async function copy(text, source) {
  try {
    await navigator.clipboard.writeText(text);
    hurryAndSend({ type: "Copied", source });
  } catch {
    hurryAndSend({ type: "CopyRefused", text });
  }
}
