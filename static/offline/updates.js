/**
 * The page's side of the service worker. It reports a new version, and Python decides when to
 * reload.
 */

import { root } from "../bridge/dom.js";
import { askHost, register } from "./rescue.js";

let isRuntimeStored = false;

/**
 * Call once the runtime is stored, so that the service worker does not download it again.
 * @param {() => void} onReady called when the game would open with no network
 * @param {() => void} onUpdate called when a reload would show a newer version
 */
export async function goOffline(onReady, onUpdate) {
  isRuntimeStored = true;
  try {
    const workers = navigator.serviceWorker;
    workers.oncontrollerchange = () => askWhatIsStored(workers.controller);
    workers.onmessage = ({ data }) => {
      if (!data.complete) return;
      root.dataset.offline = "ready";
      root.toggleAttribute("data-has-every-file", data.hasEveryFile === true);
      onReady();
      // After a reload the page has the controller's own build, so this cannot loop.
      if (workers.controller && data.build !== root.dataset.build) onUpdate();
    };
    addEventListener("online", lookForUpdate);
    // Registering needs the network and may hang, so ask an earlier visit's service worker first.
    const earlier = await workers.getRegistration();
    if (earlier?.scope === new URL("./", location.href).href) askWhatIsStored(earlier.active);
    await register();
  } catch {
    // Plain HTTP, a private window or a frame that may not store: the game plays online.
  }
}

export function isOfflineReady() {
  return root.dataset.offline === "ready";
}

/** Asks the host for a new version, and has the service worker retry any file that it lacks. */
export function lookForUpdate() {
  if (isRuntimeStored) askHost();
  if (isOfflineReady()) askWhatIsStored(navigator.serviceWorker.controller);
}

/**
 * @param {ServiceWorker | null} worker it answers with its build, and whether that works offline
 */
function askWhatIsStored(worker) {
  worker?.postMessage({ type: "check", build: root.dataset.build });
}
