/**
 * Rebuilds the whole wasm from the two parts in which it is downloaded. It overwrites `rest`.
 * @param {Bytes} core the part that a visit needs first
 * @param {Bytes} rest the whole wasm, with zeros wherever the core has the same bytes, followed by
 *   a JSON list of those gaps: where each is, where its bytes are in the core, and its length
 * @param {number} size the whole wasm's length
 */
export function join(core, rest, size) {
  const gaps = JSON.parse(new TextDecoder().decode(rest.subarray(size)));
  for (const [at, from, length] of gaps) rest.set(core.subarray(from, from + length), at);
  return rest.subarray(0, size);
}
