/** Files in and out, held by number. Number 0 is the one that Python writes for download. */

/** @type {Blob[][]} */
const files = [[]];

/** @returns {number} by which Python can ask for it */
export const keep = (/** @type {File} */ file) => files.push([file]) - 1;

/** @returns {Promise<{base64: string}>} */
export function read(/** @type {Effects["ReadFile"]} */ { number, start, end }) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob(files[number]).slice(start, end));
  });
}

export function write(/** @type {Effects["Write"]} */ { text, afresh, number }) {
  if (afresh) files[number] = [];
  files[number]?.push(new Blob([text]));
}

export function download(/** @type {Effects["Download"]} */ { name, kind, text }) {
  const href = URL.createObjectURL(new Blob(text === null ? files[0] : [text], { type: kind }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks before it downloads, and needs the address until the player answers.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}
