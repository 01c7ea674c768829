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
 * The pointer shows whether a drop would be taken. guard.js keeps any other from doing harm.
 * @param {DragEvent} event
 */
export function onDragOver({ dataTransfer }) {
  if (dataTransfer?.types.includes("Files") && !findDropInput()) dataTransfer.dropEffect = "none";
}

/** @param {DragEvent} event */
export function onDrop({ dataTransfer }) {
  const input = findDropInput();
  if (input && dataTransfer) sendFiles(input, dataTransfer.files);
}

/** Files may be dropped anywhere, while the top dialog has an input that takes them. */
function findDropInput() {
  return find("dialog[open]:last-child input[type=file]");
}

/**
 * @param {HTMLElement} input
 * @param {FileList} list
 */
function sendFiles(input, list) {
  const chosen = [...list];
  if (chosen.length === 0) return;
  hurryAndSend({
    type: "FilesChosen",
    action: `${input.dataset.action}`,
    keys: chosen.map(files.keep),
    names: chosen.map(({ name }) => name),
    sizes: chosen.map(({ size }) => size),
  });
}
