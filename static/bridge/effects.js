/** Carries out each kind of effect. `py/chicago_app/effects.py` says what they mean. */

import { lookForUpdate } from "../offline/updates.js";
import * as dice from "../table/dice.js";
import { showTable } from "../table/in_view.js";
import * as pace from "../table/pace.js";
import * as sound from "../table/sound.js";
import { cancelThrow, showWaitingThrow } from "../table/throw.js";
import { announce, clearAnnouncements } from "./announce.js";
import * as archive from "./archive.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import * as files from "./files.js";
import { hex } from "./hex.js";
import { afterGoingBack, setAddress } from "./layers.js";
import * as local from "./local.js";
import { send, sendNext } from "./loop.js";

/**
 * One that returns a promise holds up all that follows it.
 * @type {{[Name in keyof Effects]: (effect: Effects[Name]) => unknown}}
 */
const EFFECTS = {
  Draw({ html, with_children }) {
    draw(html, with_children);
    showWaitingThrow();
  },
  Say: ({ text }) => announce(text),
  Hush: clearAnnouncements,
  Focus({ selector, scroll, select }) {
    const element = find(selector);
    element?.focus({ preventScroll: !scroll });
    if (select) /** @type {HTMLTextAreaElement} */ (element).select();
  },
  ScrollTo({ selector }) {
    // Some browsers return a promise here, which nothing should wait for.
    find(selector)?.scrollIntoView({ block: "nearest" });
  },
  ShowTable: showTable,
  Animate({ selector, frames, ms, easing }) {
    find(selector)?.animate(frames, { duration: ms, easing });
  },

  Launch: dice.launch,
  Land: dice.land,
  HoldDice: ({ in_hand }) => dice.setInHand(in_hand),
  CancelThrow: cancelThrow,
  Wait: ({ ms }) => pace.wait(ms),
  AwaitCalm: pace.waitOutDoubleClick,
  Play: sound.play,

  Send: ({ event }) => sendNext(event),
  SendLater: ({ event, ms }) => setTimeout(() => send(event), ms),
  DrawSeed({ purpose }) {
    const seed = hex(crypto.getRandomValues(new Uint8Array(16)));
    sendNext({ type: "SeedDrawn", seed, purpose });
  },

  Store({ key, text, spare, needs }) {
    const mayWrite = needs === null || local.read(needs) !== null;
    const isWritten = mayWrite && local.write(key, text, spare);
    if (!isWritten) sendNext({ type: "StoreRefused", key, text });
  },
  Forget: ({ key }) => local.remove(key),

  WriteArchive: (asked) => reply({ ...asked, type: "ArchiveWritten" }, archive.swap(asked)),
  ReadArchive: (asked) => reply({ type: "ArchiveRead", ticket: asked.ticket }, archive.read(asked)),
  ClearArchive: (asked) =>
    reply({ type: "ArchiveCleared", ticket: asked.ticket }, archive.clear(asked)),
  Persist() {
    // A browser may ask the player first, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
  },

  ReadFile: (asked) => reply({ type: "FileRead", ticket: asked.ticket }, files.read(asked)),
  Write: files.write,
  Download: files.download,
  Print: () => print(),

  SetFragment: ({ fragment }) => setAddress(location.pathname + location.search + fragment),
  LookForUpdate: lookForUpdate,
  Reload: () => afterGoingBack(() => location.reload()),
};

/** @param {Effect} effect */
export function perform(effect) {
  const handler = /** @type {(effect: Effect) => unknown} */ (EFFECTS[effect.type]);
  return handler(effect);
}

/**
 * Sends the event with the request's results, or with its failure. Nothing waits for it.
 * @param {PageEvent} event
 * @param {Promise<object | void>} request
 */
function reply(event, request) {
  request
    .catch((error) => ({ failure: String(error) }))
    .then((results) => send({ ...event, ...results }));
}
