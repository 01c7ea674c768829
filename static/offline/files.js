/**
 * Downloads the site's files, checks them against their hashes, and stores them in the Cache API.
 * Both Python's worker and the service worker use this file.
 */

import { XzReadableStream } from "xz-decompress";
import { hex } from "../bridge/hex.js";

/**
 * The site's folder. The service worker's script is in it. Python's worker runs from a blob, so it
 * is given the page's address in its `name`.
 */
export const site = new URL("./", self.name ? JSON.parse(self.name).page : location.href);
/** One cache for each copy of the site, since other sites may share the origin. */
export const CACHE = `chicago-dice:${site.pathname}`;
export const SNAPSHOT_CACHE = `chicago-dice-snapshot:${site.pathname}`;
/** The status with which a network can say so. Most just send their page. */
const SIGN_IN_FIRST = 511;
/** @type {Map<SiteFile, number>} how many bytes of each download have come */
export const received = new Map();
/** @type {Map<string, ArrayBuffer>} by url, files as the host sent them to an earlier worker */
export const handedOver = new Map();
/** @type {{begun: (url: string) => void, ended: (url: string, sent: ArrayBuffer) => void} | null} */
let watcher = null;

/** @param {NonNullable<typeof watcher>} given hears of each download's start, and its last byte */
export function watchDownloads(given) {
  watcher = given;
}

export class FileError extends Error {
  /**
   * @param {string} cause the name of a message in the page
   * @param {SiteFile} file
   */
  constructor(cause, file, status = 0) {
    super(`${cause}: ${file.url}`);
    this.fault = { cause, file: nameOf(file), status };
  }
}

export function nameOf(/** @type {SiteFile} */ { url }) {
  return url.split("/").pop();
}

/**
 * Whether a file is packed with xz. Its name ends in `.bin`, as IIS refuses unknown extensions.
 * @param {string} url
 */
export function isPacked(url) {
  return url.endsWith(".xz.bin");
}

/** @param {string} url relative to the site */
export function addressOf(url) {
  return new URL(url, site).href;
}

/**
 * The cached response. Undefined if there is none, or if the browser refuses the cache.
 * @param {string} url
 */
export async function findStored(url, cacheName = CACHE) {
  try {
    return await caches.match(addressOf(url), { cacheName });
  } catch {
    return undefined;
  }
}

/** @param {string} url */
export async function readStored(url, cacheName = CACHE) {
  const response = await findStored(url, cacheName);
  return response && bytesOf(response).catch(() => undefined);
}

/**
 * Stores a file with the content type that the build gave it, as the host's may be wrong.
 * @param {SiteFile} file
 * @param {Bytes} content
 */
export async function store(file, content) {
  const response = new Response(content, { headers: { "Content-Type": file.type } });
  const cache = await caches.open(CACHE);
  await cache.put(addressOf(file.url), response);
}

/**
 * @param {SiteFile} file
 * @param {Bytes} content
 */
export async function isIntact(file, content) {
  if (content.length !== file.size) return false;
  // Plain HTTP has no `crypto.subtle`. There the size and xz's own checksum have to do.
  if (!crypto.subtle) return true;
  return (await sha256(content)) === file.sha256;
}

/** @param {BufferSource} content */
export async function sha256(content) {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", content)));
}

/**
 * The file's content, unpacked and checked. A copy that was handed over or that is in the browser's
 * HTTP cache is tried first, as a hashed name never changes its content. If that copy is bad, the
 * host is asked again.
 * @param {SiteFile} file
 * @param {"force-cache" | "reload"} cache
 * @returns {Promise<Bytes>}
 */
export async function download(file, cache = "force-cache") {
  received.set(file, 0);
  watcher?.begun(file.url);
  const copy = handedOver.get(file.url);
  handedOver.delete(file.url);
  const response = copy
    ? new Response(copy)
    : await fetch(addressOf(file.url), { cache }).catch(() => null);
  const asPage = response?.headers.get("Content-Type")?.startsWith("text/html") && response.clone();
  if (response?.ok) {
    const content = await unpack(file, response).catch(() => null);
    if (content && (await isIntact(file, content))) return content;
  }
  if (copy || cache !== "reload") return download(file, "reload");
  throw errorFor(file, response, asPage ? await asPage.text().catch(() => "") : null);
}

/**
 * @param {SiteFile} file
 * @param {Response | null} response the failed or damaged answer, or null if none came
 * @param {string | null} page its text, if it is a web page
 */
function errorFor(file, response, page) {
  if (!response) return new FileError("unreachable", file);
  const { ok, status } = response;
  if (status === 404 || status === 410) return new FileError("missing", file, status);
  if (status === SIGN_IN_FIRST) return new FileError("sign-in", file);
  if (!ok) return new FileError("refused", file, status);
  if (page === null) return new FileError("damaged", file);
  // Some hosts answer a missing file with their home page. Any other page is likely the network's.
  return new FileError(page.includes("data-build=") ? "home-page" : "sign-in", file);
}

/**
 * @param {SiteFile} file
 * @param {Response} response
 */
async function unpack(file, { body }) {
  const sent = body?.pipeThrough(byteCounter(file));
  if (!sent || !isPacked(file.url)) return bytesOf(new Response(sent));
  // The decoder takes one file at a time, so a download that stalled in it would hold up the
  // others. Only the core is unpacked as it comes: everything waits for it anyway, and it can then
  // be compiled while the others are unpacked.
  const packed = file === RUNTIME.core ? sent : (await new Response(sent).blob()).stream();
  return bytesOf(new Response(new XzReadableStream(packed)));
}

/**
 * Passes a download on as it is, keeps its count in `received`, and tells of its end.
 * @param {SiteFile} file
 * @returns {TransformStream<Bytes, Bytes>}
 */
function byteCounter(file) {
  /** @type {Bytes[]} */
  const chunks = [];
  const flush = async () => watcher?.ended(file.url, await new Blob(chunks).arrayBuffer());
  /** @type {TransformerTransformCallback<Bytes, Bytes>} */
  const transform = (chunk, stream) => {
    const bytes = (received.get(file) ?? 0) + chunk.length;
    received.set(file, Math.min(bytes, file.packedSize));
    chunks.push(chunk);
    stream.enqueue(chunk);
  };
  // The queue is unlimited, so that a download goes on while the xz decoder is busy with another.
  return new TransformStream({ transform, flush }, {}, { highWaterMark: 1e9 });
}

/** @param {Response} response */
async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}
