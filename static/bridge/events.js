/** Turns what happens in the browser into events. `py/chicago_app/events.py` lists them. */

import * as pace from "../table/pace.js";
import { loadMute } from "../table/sound.js";
import { hurryAndSend } from "../table/throw.js";
import { onClick, onPointerDown } from "./clicks.js";
import { findAll, root } from "./dom.js";
import { onChange, onDragOver, onDrop, onInput, onSubmit } from "./forms.js";
import { onKeyDown } from "./keys.js";
import { setAddress, syncHistory } from "./layers.js";
import * as local from "./local.js";
import { cancel, send } from "./loop.js";
import { isInPythonsDialog } from "./standing.js";
import { clearTapGuard, unmarkWaiting } from "./taps.js";

/** @type {WeakSet<Element>} Python knows that these are closed */
const reportedDialogs = new WeakSet();

/** @param {(evenIfStalled?: boolean) => void} retryIfFailed starts Python again, if it is down */
export function listen(retryIfFailed) {
  // The player
  addEventListener("pointerdown", onPointerDown);
  addEventListener("click", (click) => onClick(click, retryIfFailed));
  // An iPhone sends no click from a plain element, such as the dice or a backdrop, unless it has a
  // listener inside the body. One on all of `main` would have screen readers call it clickable.
  for (const plain of findAll("[data-presses], #dialogs, dialog"))
    plain.addEventListener("click", () => {});
  addEventListener("keydown", onKeyDown);
  addEventListener("submit", onSubmit);
  addEventListener("input", onInput);
  addEventListener("change", onChange);
  addEventListener("dragover", onDragOver);
  addEventListener("drop", onDrop);
  // A dialog's events do not bubble.
  addEventListener("close", onDialogClose, { capture: true });
  // After typing, Escape or a new address, the next tap is a fresh one.
  for (const name of ["input", "cancel", "hashchange"]) {
    addEventListener(name, clearTapGuard, { capture: true });
  }
  addEventListener("hashchange", onNewAddress);
  openWhatTheAddressNames();

  // The browser
  addEventListener("online", () => retryIfFailed());
  addEventListener("appinstalled", () => send({ type: "Installed" }));
  addEventListener("focus", onReturn);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) onReturn();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pace.skip();
    else onReturn();
  });
  local.watch(onOtherTabWrite);
  addEventListener("chicago:refused", (event) => {
    const { key, text } = /** @type {CustomEvent} */ (event).detail;
    send({ type: "StoreRefused", key, text, spare: [], needs: null });
  });
}

/** @param {HashChangeEvent} event */
function onNewAddress({ newURL }) {
  // Closing a layer can uncover an older address, which has been replaced by now.
  if (newURL !== location.href) return;
  // Python would take a click that still waits for it as made under this address.
  if (root.dataset.engine !== "ready") cancel("Clicked");
  unmarkWaiting();
  // It has closed every dialog. Their own events come late, and would close one that it opens.
  for (const dialog of findAll("#dialogs dialog:not([open])")) reportClosed(dialog);
  hurryAndSend({ type: "Navigated" });
  openWhatTheAddressNames();
}

/** The address of a link to a standing dialog opens it, as the link does. */
function openWhatTheAddressNames() {
  for (const link of findAll("a[data-opens]")) {
    if (link.getAttribute("href") !== location.hash) continue;
    // Otherwise every reload would open it again.
    setAddress(location.pathname + location.search);
    link.click();
  }
}

/** @param {Event} event */
function onDialogClose({ target }) {
  syncHistory();
  if (target instanceof Element && isInPythonsDialog(target)) reportClosed(target);
}

/** @param {Element} dialog */
function reportClosed(dialog) {
  if (!reportedDialogs.has(dialog)) hurryAndSend({ type: "DialogClosed", name: dialog.id });
  reportedDialogs.add(dialog);
}

function onReturn() {
  send({ type: "Returned" });
}

function onOtherTabWrite() {
  loadMute();
  send({ type: "OtherTabWrote", hidden: document.hidden, focused: document.hasFocus() });
}
