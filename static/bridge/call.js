/** One call to Python: an event, the state and the world go in; a state and effects come out. */

import { prefersReducedMotion } from "../table/pace.js";
import { find, root } from "./dom.js";
import * as local from "./local.js";
import { hasMoreEvents } from "./loop.js";

/** @typedef {Pick<typeof import("../runtime/engine.js"), "ask" | "markReady">} Engine */

/** @typedef {Pick<World, "skipped_prefixes" | "unskipped_key">} Skip */

/** @type {Skip} */
const SKIP_NOTHING = { skipped_prefixes: [], unskipped_key: "" };

/** Python's, and never read here. */
let state = "";
/** @type {Skip} the stored keys that Python has said it will not need */
let skip = SKIP_NOTHING;

export function hasAnswered() {
  return state !== "";
}

/**
 * @param {Engine} engine
 * @param {PageEvent} event
 * @returns {Promise<Effect[]>}
 */
export async function callPython(engine, event) {
  let storedWhenAsked = "";
  function writeQuestion() {
    const world = readWorld();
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

  /** @type {{state: string, effects?: Effect[], skip: Skip}} */
  const answer = JSON.parse(reply);
  const { effects } = answer;
  // Python needs a key that was skipped, or has more work than fits in one call.
  if (!effects) {
    skip = SKIP_NOTHING;
    return callPython(engine, event);
  }
  // If another tab has written meanwhile, these writes could undo it. Python is pure: ask again.
  const writes = effects.some(({ type }) => type === "Store");
  const isStale = writes && storedWhenAsked !== JSON.stringify(local.readAll(skip));
  if (isStale) return callPython(engine, event);

  ({ state, skip } = answer);
  // The table was hidden while the address linked to a game that Python had yet to read.
  delete root.dataset.linked;
  // A first game needs its seed before it can be drawn, and "ready" must not run ahead of that.
  if (!effects.some(({ type }) => type === "DrawSeed")) engine.markReady();
  return effects;
}

/** @returns {World} */
function readWorld() {
  return {
    now_ms: Date.now(),
    minutes_east: -new Date().getTimezoneOffset(),
    build: `${root.dataset.build}`,
    address: root.dataset.address ?? location.origin + location.pathname,
    fragment: location.hash,
    stored: local.readAll(skip),
    language: root.lang,
    reduced_motion: prefersReducedMotion(),
    is_installed: matchMedia("(display-mode: standalone)").matches,
    more_events: hasMoreEvents(),
    is_hidden: document.hidden,
    has_dialog: find("dialog[open]") !== null,
    is_framed: parent !== window && frameElement === null,
    ...skip,
  };
}
