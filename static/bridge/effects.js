/** Carries out each kind of effect. `py/chicago_app/effects.py` says what they mean. */

import { lookForUpdate } from "../offline/updates.js";
import * as dice from "../table/dice.js";
import * as pace from "../table/pace.js";
import * as sound from "../table/sound.js";
import { cancelThrow, showWaitingThrow } from "../table/throw.js";
import * as archive from "./archive.js";
import { draw, find, say } from "./draw.js";
import * as files from "./files.js";
import { hex } from "./hex.js";
import { whenStill } from "./layers.js";
import * as local from "./local.js";
import { send, sendNext } from "./loop.js";
import { byId } from "./messages.js";

/** @type {{[Name in keyof Effects]: (effect: Effects[Name]) => unknown}} a promise holds up what follows */
const EFFECTS = {
  Draw({ html, with_children }) {
    draw(html, with_children);
    showWaitingThrow();
  },
  Say: ({ text }) => say(text),
  Hush: () => byId("log").replaceChildren(),
  Focus({ selector, scroll, select }) {
    find(selector)?.focus({ preventScroll: !scroll });
    if (select) /** @type {HTMLTextAreaElement} */ (find(selector)).select();
  },
  ScrollTo: ({ selector }) => void find(selector)?.scrollIntoView({ block: "nearest" }),
  Animate: ({ selector, frames, ms, easing }) =>
    find(selector)?.animate(frames, { duration: ms, easing }),

  Launch: dice.launch,
  Land: dice.land,
  HoldDice: ({ in_hand }) => dice.pickUp(in_hand),
  CancelThrow: cancelThrow,
  Wait: ({ ms }) => pace.wait(ms),
  AwaitCalm: pace.calm,
  Play: sound.play,

  Send: ({ event }) => sendNext(event),
  SendLater: ({ event, ms }) => setTimeout(() => send(event), ms),
  DrawSeed: ({ purpose }) =>
    sendNext({ type: "SeedDrawn", seed: hex(crypto.getRandomValues(new Uint8Array(16))), purpose }),

  Store({ key, text, spare, needs }) {
    const mayWrite = needs === null || local.read(needs) !== null;
    if (!(mayWrite && local.write(key, text, spare))) sendNext({ type: "StoreRefused", key, text });
  },
  Forget: ({ key }) => local.remove(key),

  WriteArchive: (asked) => reply({ ...asked, type: "ArchiveWritten" }, archive.swap(asked)),
  ReadArchive: (asked) => reply({ type: "ArchiveRead", ticket: asked.ticket }, archive.read(asked)),
  ClearArchive: ({ ticket }) => reply({ type: "ArchiveCleared", ticket }, archive.clear()),
  Persist: () => void navigator.storage?.persist?.().catch(() => {}),

  ReadFile: (asked) => reply({ type: "FileRead", ticket: asked.ticket }, files.read(asked)),
  Write: files.write,
  Download: files.download,

  SetFragment({ fragment }) {
    const address = location.pathname + location.search + fragment;
    whenStill(() => history.replaceState(history.state, "", address));
  },
  LookForUpdate: lookForUpdate,
  Reload: () => whenStill(() => location.reload()),
};

export const perform = (/** @type {Effect} */ effect) =>
  /** @type {(effect: Effect) => unknown} */ (EFFECTS[effect.type])(effect);

/** Sends the event with the request's results, or with its failure. Nothing waits for it. */
function reply(/** @type {PageEvent} */ event, /** @type {Promise<object | void>} */ request) {
  const settled = request.catch((error) => ({ failure: String(error) }));
  settled.then((results) => send({ ...event, ...results }));
}
