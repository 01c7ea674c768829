/**
 * Puts the wasm together again from the two parts in which it is downloaded.
 * @param {Bytes} core the part that a visit needs first
 * @param {Bytes} rest the whole wasm with gaps, and then a list of what fills them from the core
 * @param {number} size of the whole wasm
 */
export function join(core, rest, size) {
  const gaps = JSON.parse(new TextDecoder().decode(rest.subarray(size)));
  for (const [at, from, length] of gaps) rest.set(core.subarray(from, from + length), at);
  return rest.subarray(0, size);
}
