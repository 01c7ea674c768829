/** The page's side of the service worker. It reports new versions, and Python picks the moment. */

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
      onReady();
      // Reloading gets the controller's own page, so this cannot loop.
      if (workers.controller && data.build !== root.dataset.build) onUpdate();
    };
    // Registering waits on the network, which may hang, so an earlier visit's worker goes first.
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

/** Also has the service worker try again for any file that it failed to get. */
export function lookForUpdate() {
  if (isRuntimeStored) askHost();
  if (isOfflineReady()) askWhatIsStored(navigator.serviceWorker.controller);
}

/** @param {ServiceWorker | null} worker answers with its build, and whether that can be played */
function askWhatIsStored(worker) {
  worker?.postMessage({ type: "check", build: root.dataset.build });
}
