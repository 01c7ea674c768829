/** The files that the player has chosen, and those that Python writes. Each is held under a key. */

/** @type {Map<string, Blob[]>} */
const files = new Map();

/**
 * @param {File} file
 * @returns {string} its key
 */
export function keep(file) {
  const key = `chosen-${files.size}`;
  files.set(key, [file]);
  return key;
}

/**
 * @param {Requests["ReadFile"]} request
 * @returns {Promise<string>} its content, in base64
 */
export function read({ file }) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob(files.get(file)));
  });
}

export function write(/** @type {Effects["Write"]} */ { file, text, afresh }) {
  if (afresh) files.set(file, []);
  files.get(file)?.push(new Blob([text]));
}

export function download(/** @type {Effects["Download"]} */ { file, name, media_type }) {
  const href = URL.createObjectURL(new Blob(files.get(file), { type: media_type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks before it downloads, and needs the address until the player answers.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}
