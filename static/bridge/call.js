/** One call to Python: an event, the state and the world go in; a state and effects come out. */

import { DIGITS, ownLocale, shownLocale } from "../language/region.js";
import { prefersReducedMotion } from "../table/pace.js";
import { find, root } from "./dom.js";
import * as local from "./local.js";
import { hasMoreEvents } from "./loop.js";

/** @typedef {Pick<typeof import("../runtime/engine.js"), "ask" | "markReady">} Engine */

/** @typedef {Pick<World, "skipped_prefixes" | "unskipped_key">} SkippedKeys */

/** @type {SkippedKeys} */
const SKIP_NOTHING = { skipped_prefixes: [], unskipped_key: "" };

/** Python's, and never read here. */
let state = "";
/** @type {{events: string[], keys: SkippedKeys}} Python will not need these keys for these events */
let skip = { events: [], keys: SKIP_NOTHING };

export function hasAnswered() {
  return state !== "";
}

/**
 * @param {Engine} engine
 * @param {PageEvent} event
 * @returns {Promise<Effect[]>}
 */
export async function callPython(engine, event) {
  const skipped = skip.events.includes(event.type) ? skip.keys : SKIP_NOTHING;
  let storedWhenAsked = "";
  function writeQuestion() {
    const world = readWorld(skipped);
    storedWhenAsked = JSON.stringify(world.stored);
    return JSON.stringify({ event, state, world });
  }

  const reply = await engine.ask(writeQuestion, { mayDrop: event.type !== "CallLost" });
  if (typeof reply !== "string") {
    const lost = {
      dropped_type: event.type,
      dropped_action: "action" in event ? event.action : "",
    };
    return callPython(engine, { type: "CallLost", ...reply, ...lost });
  }

  /** @type {{state: string, effects: Effect[], skip: typeof skip}} */
  const answer = JSON.parse(reply);
  const { effects } = answer;
  // If another tab has written meanwhile, these writes could undo that. So this answer is dropped,
  // and Python is asked again from the same state.
  const writes = effects.some(({ type }) => type === "Store");
  const isStale = writes && storedWhenAsked !== JSON.stringify(local.readAll(skipped));
  if (isStale) return callPython(engine, event);

  ({ state, skip } = answer);
  // The table was hidden while the address linked to a game that Python had yet to read.
  delete root.dataset.linked;
  // A first game needs its seed before it can be drawn, and "ready" must not run ahead of that.
  const drawsSeed = effects.some((each) => each.type === "Ask" && each.request.type === "DrawSeed");
  if (!drawsSeed) engine.markReady();
  return effects;
}

/** Python reads the region's marks off these. */
function readSamples() {
  const locale = shownLocale();
  return {
    number_samples: [
      (123456789.5).toLocaleString(locale, DIGITS),
      (1000).toLocaleString(locale, DIGITS),
      (0.5).toLocaleString(locale, { ...DIGITS, style: "percent" }),
    ],
    spreadsheet_sample: (0.5).toLocaleString(ownLocale(), DIGITS),
  };
}

/**
 * @param {SkippedKeys} skipped
 * @returns {World}
 */
function readWorld(skipped) {
  return {
    now_ms: Date.now(),
    minutes_east: -new Date().getTimezoneOffset(),
    build: `${root.dataset.build}`,
    address: root.dataset.address ?? location.origin + location.pathname,
    fragment: location.hash,
    stored: local.readAll(skipped),
    language: root.lang,
    ...readSamples(),
    reduced_motion: prefersReducedMotion(),
    is_installed: matchMedia("(display-mode: standalone)").matches,
    more_events: hasMoreEvents(),
    is_hidden: document.hidden,
    has_dialog: find("dialog[open]") !== null,
    is_framed: parent !== window && frameElement === null,
    ...skipped,
  };
}
