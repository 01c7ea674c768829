/**
 * Gets a page whose start has failed onto a newer version of the site, which may fix it. It asks
 * the host once a minute, and reloads when a new service worker takes over. It must work without
 * Python and without the game's main script.
 */

import { root } from "../bridge/dom.js";

const LOOK_EVERY_MS = 60_000;

/**
 * In WebKit, a registration begun by a page that is leaving can block all later ones. Such a page
 * cannot fetch anything, so an empty fetch goes first.
 */
export async function register() {
  await fetch("data:,");
  return navigator.serviceWorker.register("sw.js");
}

/** Asks the host for a new version. If the last attempt to store this one failed, tries again. */
export async function askHost() {
  try {
    const registration = await register();
    await registration.update();
  } catch {
    // The host is out of reach, or this page may not store.
  }
}

/** @param {ServiceWorkerContainer} workers */
export function rescueOnFailure(workers) {
  let firstController = workers.controller;
  function rescue() {
    firstController ??= workers.controller;
    if (!firstController || root.dataset.engine !== "failed") return;
    // It reloads only when a different service worker has taken over, so this cannot loop.
    if (workers.controller === firstController) askHost();
    else location.reload();
  }
  new MutationObserver(rescue).observe(root, { attributeFilter: ["data-engine"] });
  workers.addEventListener("controllerchange", rescue);
  setInterval(rescue, LOOK_EVERY_MS);
}
