/** Carries out each kind of effect. `py/chicago_app/effects.py` says what they mean. */

import { lookForUpdate } from "../offline/updates.js";
import * as dice from "../table/dice.js";
import { showTable } from "../table/in_view.js";
import * as pace from "../table/pace.js";
import * as sound from "../table/sound.js";
import { cancelThrow, showWaitingThrow } from "../table/throw.js";
import { announce, clearAnnouncements } from "./announce.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import * as files from "./files.js";
import { afterGoingBack, setAddress } from "./layers.js";
import * as local from "./local.js";
import { sendNext } from "./loop.js";
import { ask } from "./requests.js";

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
  ClearAnnouncements: clearAnnouncements,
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
  Ask: ask,

  Store({ key, text, spare, needs, is_held }) {
    const mayWrite = needs === null || local.read(needs) !== null;
    const isWritten = mayWrite && local.write(key, text, spare);
    if (!isWritten && !is_held) sendNext({ type: "StoreRefused", key, text, spare, needs });
    // A backup may have brought the choice of sound.
    sound.loadMuteIfUnder(key);
  },
  Forget: ({ key }) => local.remove(key),
  Persist() {
    // A browser may ask the player first, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
  },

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
