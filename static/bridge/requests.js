/** Carries out what a task awaits, and replies. `py/chicago_app/requests.py` says what each means. */

import * as archive from "./archive.js";
import * as files from "./files.js";
import { hex } from "./hex.js";
import { send, sendNext } from "./loop.js";

/** @type {{[Name in keyof Requests]: (request: Requests[Name]) => unknown}} */
const REQUESTS = {
  Sleep: ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms)),
  DrawSeed: () => hex(crypto.getRandomValues(new Uint8Array(16))),
  ReadFile: files.read,
  CountArchive: archive.count,
  ReadArchive: archive.read,
  WriteArchive: archive.swap,
  BeginAdding: archive.beginAdding,
  FinishAdding: archive.finishAdding,
  ClearArchive: archive.clear,
};

/**
 * A reply that is ready at once goes ahead of any waiting event. Any other joins the queue.
 * @param {Effects["Ask"]} effect
 */
export function ask({ number, request }) {
  const handler = /** @type {(request: PageRequest) => unknown} */ (REQUESTS[request.type]);
  const reply = /** @type {const} */ ({ type: "Replied", request: number });
  const result = handler(request);
  if (!(result instanceof Promise)) return sendNext({ ...reply, value: result });
  result.then(
    (value) => send({ ...reply, value }),
    (error) => send({ ...reply, failure: String(error) }),
  );
}
