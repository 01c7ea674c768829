/**
 * The service worker, which lets the game open with no network.
 *
 * The build writes the page's HTML and the list of the site's files into this script, as `SITE`, so
 * each version of the site has its own service worker. The first one to be installed waits only for
 * Python's runtime, so that the game works offline soon. An update waits for every file that
 * ordinary use needs, so a half-published version never replaces a complete one.
 */

import { addressOf, CACHE, download, findStored, isPacked, site, store } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long `check` waits for the files that a game does not need, before it answers the page. */
const PATIENCE_MS = 5000;

worker.addEventListener("install", (event) => {
  // It takes over at once. If it waited to be told, a broken page could never be replaced. Open
  // pages keep their own files, and choose when to reload.
  worker.skipWaiting();
  const storeNeeded = worker.registration.active ? storeEverything : storeRuntime;
  event.waitUntil(navigator.locks.request(CACHE, storeNeeded));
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

async function storeEverything() {
  await Promise.all([storeRuntime(), ...SITE.files.map(storeIfMissing)]);
}

async function storeRuntime() {
  const hasWasm = (await findStored(RUNTIME.core.url)) ?? (await findStored(RUNTIME.wasm.url));
  const files = [RUNTIME.glue, RUNTIME.library, ...(hasWasm ? [] : [RUNTIME.core])];
  await Promise.all(files.map(storeIfMissing));
}

/** @param {SiteFile} file */
async function storeIfMissing(file) {
  if (!(await findStored(file.url))) await store(file, await download(file));
}

/**
 * Stores any missing files, and tells the page which build this is and whether it works offline.
 * Pages of every earlier version learn of updates this way, so the request and the answer may
 * gain a field, but never lose one. It answers again if the last files come late.
 * @param {Client} page
 * @param {string} pageBuild
 */
async function check(page, pageBuild) {
  const complete = await storeRuntime().then(
    () => true,
    () => false,
  );
  let hasEveryFile = false;
  const others = Promise.allSettled(SITE.files.map(storeIfMissing)).then((outcomes) => {
    hasEveryFile = outcomes.every(({ status }) => status === "fulfilled");
  });
  await Promise.race([others, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (pageBuild === SITE.build) {
    // An install holds this lock, so a file that it has found stored is not deleted under it.
    await navigator.locks.request(CACHE, { ifAvailable: true }, async (lock) => {
      if (lock) await dropOldFiles(page).catch(() => {});
    });
  }
  page.postMessage({ build: SITE.build, complete, hasEveryFile });
  if (hasEveryFile) return;
  await others;
  if (hasEveryFile) page.postMessage({ build: SITE.build, complete, hasEveryFile });
}

/**
 * Deletes other builds' files, unless another tab could be using them or an update is installing.
 * @param {Client} page
 */
async function dropOldFiles(page) {
  // A tab that was force-reloaded has no service worker, but may still read the cache.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.every(({ id, url }) => id === page.id || !url.startsWith(site.href));
  if (!isAlone || worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const { wasm, core, glue, library } = RUNTIME;
  const needed = [wasm, core, glue, library, ...SITE.files].map(({ url }) => addressOf(url));
  const stored = await cache.keys();
  const old = stored.filter(({ url }) => !needed.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
