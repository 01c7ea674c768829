/**
 * The service worker. It carries the page itself, and installs only once every file that the
 * page needs is stored and checked, so a half-published version never replaces a whole one.
 */

import { join } from "../runtime/join.js";
import {
  addressOf,
  CACHE,
  download,
  findStored,
  isPacked,
  readStored,
  site,
  store,
} from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  // Waiting for a page's word would leave a broken build in place for good. Open pages keep
  // their own files, and choose when to reload.
  worker.skipWaiting();
  event.waitUntil(navigator.locks.request(CACHE, storeMissingFiles));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(site.href)) return;
  const path = new URL(request.url).pathname.slice(site.pathname.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SITE.page, { headers }));
  } else if (isServedFromCache(path)) {
    const stored = findStored(SITE.links[path] ?? path);
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});

worker.addEventListener("message", (event) => {
  const page = /** @type {Client} */ (event.source);
  if (event.data.type === "check") event.waitUntil(check(page, event.data.build));
});

/** @param {string} path */
function isServedFromCache(path) {
  if (Object.hasOwn(SITE.links, path)) return true;
  // The packed runtime files are left out: Python's worker reads those from the cache itself.
  return path.startsWith("assets/") && !isPacked(path);
}

async function storeMissingFiles() {
  await Promise.all(SITE.files.map(storeIfMissing));
}

/** @param {SiteFile} file */
async function storeIfMissing(file) {
  if (await findStored(file.url)) return;
  const content = file.url === RUNTIME.wasm.url ? await downloadWasm() : await download(file);
  await store(file, content);
}

/** No host has the whole wasm. It is joined from its two parts. */
async function downloadWasm() {
  const core = (await readStored(RUNTIME.core.url)) ?? (await download(RUNTIME.core));
  const rest = await download(RUNTIME.rest);
  return join(core, rest, RUNTIME.wasm.size);
}

/**
 * Tells a page which build this is, and whether all of it is stored.
 * @param {Client} page
 * @param {string} pageBuild
 */
async function check(page, pageBuild) {
  let complete = true;
  try {
    await storeMissingFiles();
  } catch {
    complete = false;
  }
  if (pageBuild === SITE.build) {
    // The lock keeps an install from counting on a file that is about to go.
    await navigator.locks.request(CACHE, { ifAvailable: true }, async (lock) => {
      if (lock) await dropOldFiles(page).catch(() => {});
    });
  }
  page.postMessage({ build: SITE.build, complete });
}

/**
 * Only when no other tab could be running an older build, and no newer one is arriving.
 * @param {Client} page
 */
async function dropOldFiles(page) {
  // A forced reload leaves a tab uncontrolled.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.every(({ id, url }) => id === page.id || !url.startsWith(site.href));
  if (!isAlone || worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const needed = SITE.files.map(({ url }) => addressOf(url));
  const stored = await cache.keys();
  const old = stored.filter(({ url }) => !needed.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
