/** Reads the wasm's data as C would. */

/** @param {Bytes} memory */
export function wordsOf({ buffer, length }) {
  return new Uint32Array(buffer, 0, length >> 2);
}

/** @type {(memory: Bytes, address: number) => string} the string that starts there, as Latin-1 */
export const textAt = (memory, address) =>
  Buffer.from(memory.subarray(address, memory.indexOf(0, address))).toString("latin1");
