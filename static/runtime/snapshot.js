/**
 * A copy of Python's memory with the application imported, made on the device after a first start.
 * Later starts load it instead of starting Python. Losing it costs only that time.
 */

import {
  addressOf,
  SNAPSHOT_CACHE as CACHE,
  findStored,
  readStored,
  sha256,
} from "../offline/files.js";

/** A snapshot works only with the runtime that made it, and at the same place in the memory. */
const KEY = [
  RUNTIME.wasm.sha256,
  RUNTIME.glue.sha256,
  RUNTIME.library.sha256,
  RUNTIME.constantBytes,
].join("-");

export function readSnapshot() {
  return readStored(KEY, CACHE);
}

/** @param {Blob} memory */
export async function writeSnapshot(memory) {
  const headers = { ETag: await sha256(await memory.arrayBuffer()) };
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.put(addressOf(KEY), new Response(memory, { headers }));
}

export async function isSnapshotDamaged() {
  const stored = await findStored(KEY, CACHE);
  if (!stored) return false;
  return stored.headers.get("ETag") !== (await sha256(await stored.arrayBuffer()));
}
