/** Tells Python what the player has typed into a form, and which files they pick or drop. */

import { hurryAndSend } from "../table/throw.js";
import { find } from "./dom.js";
import * as files from "./files.js";

/** @param {Event} event */
export function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  hurryAndSend({ type: "Submitted", action: form.name, fields: fieldsOf(form) });
}

/** @param {HTMLFormElement | null} form */
export function fieldsOf(form) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(form ? new FormData(form) : []));
}

/** @param {Event} event */
export function onInput({ target }) {
  const { form } = /** @type {HTMLInputElement} */ (target);
  if (form?.hasAttribute("data-live")) form.requestSubmit();
}

/** @param {Event} event */
export function onChange({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.files) return;
  sendFiles(target, target.files);
  // Emptied, so that choosing the same file again is noticed.
  target.value = "";
}

/**
 * A browser allows a drop only where this event is cancelled.
 * @param {DragEvent} event
 */
export function onDragOver(event) {
  if (findDropInput()) event.preventDefault();
}

/** @param {DragEvent} event */
export function onDrop(event) {
  const input = findDropInput();
  if (!input || !event.dataTransfer) return;
  event.preventDefault();
  sendFiles(input, event.dataTransfer.files);
}

/** Files may be dropped anywhere, while the open dialog has an input that takes them. */
function findDropInput() {
  return find("dialog[open] [data-drops]");
}

/**
 * @param {HTMLElement} input
 * @param {FileList} chosen
 */
function sendFiles(input, chosen) {
  const action = `${input.dataset.action}`;
  for (const file of chosen) {
    const number = files.keep(file);
    hurryAndSend({ type: "FileChosen", action, number, name: file.name, size: file.size });
  }
}
