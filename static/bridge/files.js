/** Files in and out, held by number. Number 0 is the one that Python writes for download. */

/** @type {Blob[][]} */
const files = [[]];

/**
 * @param {File[]} chosen
 * @returns {number} by which Python can ask for the first, and so on for the others
 */
export function keep(chosen) {
  for (const file of chosen) files.push([file]);
  return files.length - chosen.length;
}

/**
 * @param {Pick<Effects["ReadFile"], "number" | "start" | "end">} effect
 * @returns {Promise<{base64: string}>}
 */
export function read({ number, start, end }) {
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
