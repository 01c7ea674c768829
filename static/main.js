/** Wires the page together: Python's worker, the loop that feeds it, and the player's input. */

import { callPython } from "./bridge/call.js";
import { root } from "./bridge/dom.js";
import { draw } from "./bridge/draw.js";
import { perform } from "./bridge/effects.js";
import { listen } from "./bridge/events.js";
import { listenForBack } from "./bridge/layers.js";
import { readPreview } from "./bridge/local.js";
import { send, startLoop } from "./bridge/loop.js";
import { keepPlaceInDialogs, watchPaneSize } from "./bridge/panes.js";
import { showProgress, showState } from "./bridge/status.js";
import { listenForLanguage } from "./language/change.js";
import { goOffline, isOfflineReady } from "./offline/updates.js";
import * as engine from "./runtime/engine.js";
import { loadMute } from "./table/sound.js";

function start() {
  // Until now, guard.js has stood in for this script. It keeps the taps that came early.
  dispatchEvent(new Event("chicago:started"));

  engine.startEngine({
    showState,
    showProgress,
    isOfflineReady,
    catalogue: () => JSON.parse(root.dataset.catalogue ?? "null"),
    onStored: () => goOffline(engine.fetchRest, () => send({ type: "UpdateTookOver" })),
  });
  startLoop({ callPython: (event) => callPython(engine, event), perform });
  listen(engine.retryIfFailed);
  listenForLanguage(engine, drawPreview);
  listenForBack();
  watchPaneSize();
  keepPlaceInDialogs();

  drawPreview();
  loadMute();
  send({ type: "Navigated" });
  dispatchEvent(new Event("chicago:listening"));
}

/** Shows the last visit's table until Python is up, unless the address links to another game. */
function drawPreview() {
  if (root.hasAttribute("data-linked")) return;
  const preview = readPreview();
  if (preview) draw(preview);
}

if (!root.hasAttribute("data-unsupported")) start();
