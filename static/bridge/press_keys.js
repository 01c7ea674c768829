/**
 * Whether this is Space or Enter, as they press a button. With a modifier they are a shortcut.
 * @param {KeyboardEvent} event
 */
export function isPressKey({ key, altKey, ctrlKey, metaKey }) {
  return [" ", "Enter"].includes(key) && !(altKey || ctrlKey || metaKey);
}
