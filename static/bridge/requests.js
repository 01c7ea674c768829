/** Carries out what a task awaits, and replies. `py/chicago_app/requests.py` says what each means. */

import * as archive from "./archive.js";
import * as files from "./files.js";
import { hex } from "./hex.js";
import { send, sendNext } from "./loop.js";

/** @type {Promise<unknown> | undefined} the outcome of the last `Begin` */
let begun;

/** @type {{[Name in keyof Requests]: (request: Requests[Name]) => unknown}} */
const REQUESTS = {
  Sleep: ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms)),
  DrawSeed: () => hex(crypto.getRandomValues(new Uint8Array(16))),
  ReadFile: files.read,
  CountArchive: archive.count,
  ReadArchive: archive.read,
  WriteArchive: archive.swap,
  ClearArchive: archive.clear,
  // It is `async` so that its reply lets any waiting tap go first.
  async Begin({ request }) {
    begun = Promise.resolve(carryOut(request));
    // Python hears of a failure at `Finish`, unless its task has been cancelled by then.
    begun.catch(() => {});
  },
  Finish: () => begun,
};

/** @param {PageRequest} request */
function carryOut(request) {
  return /** @type {(request: PageRequest) => unknown} */ (REQUESTS[request.type])(request);
}

/**
 * A reply that is ready at once goes ahead of any waiting event. Any other joins the queue.
 * @param {Effects["Ask"]} effect
 */
export function ask({ number, request }) {
  const reply = /** @type {const} */ ({ type: "Replied", request: number });
  const result = carryOut(request);
  if (!(result instanceof Promise)) return sendNext({ ...reply, value: result });
  result.then(
    (value) => send({ ...reply, value }),
    (error) => send({ ...reply, failure: String(error) }),
  );
}
