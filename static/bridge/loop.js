/** Takes each event to Python in turn, and carries out the effects that come back. */

/**
 * @typedef {object} Handlers
 * @property {(event: PageEvent) => Promise<Effect[]>} callPython
 * @property {(effect: Effect) => unknown} perform gives a promise if what follows must wait
 */

/** @type {Handlers} */
let handlers;
/** @type {PageEvent[]} an event stays here until Python has answered it */
const queue = [];
/** @type {PageEvent[]} these go to the front of the queue once the effects under way are done */
const followUps = [];
let isRunning = false;
/** @type {WeakMap<PageEvent, () => void>} what waits for an event's effects */
const afterwards = new WeakMap();

/** @param {Handlers} given */
export function startLoop(given) {
  handlers = given;
}

/** @param {PageEvent} event */
export function send(event) {
  queue.push(event);
  if (!isRunning) run();
}

/**
 * For an effect whose event must come before any that are waiting.
 * @param {PageEvent} event
 */
export function sendNext(event) {
  followUps.push(event);
}

/** Whether any event waits behind the one that Python is being asked about. */
export function hasMoreEvents() {
  return queue.length > 1;
}

/** @param {PageEvent["type"]} type */
export function isWaiting(type) {
  return queue.some((event) => event.type === type);
}

/**
 * At once, unless events of this type are waiting: then once the last has had its effects.
 * @param {PageEvent["type"]} type
 * @param {() => void} action
 */
export function afterAll(type, action) {
  const last = queue.findLast((event) => event.type === type);
  if (last) afterwards.set(last, action);
  else action();
}

/**
 * Takes back the waiting events of this type.
 * @param {PageEvent["type"]} type
 */
export function cancel(type) {
  queue.splice(0, queue.length, ...queue.filter((event) => event.type !== type));
}

async function run() {
  isRunning = true;
  while (queue[0]) {
    const event = queue[0];
    const effects = await handlers.callPython(event);
    if (queue[0] === event) queue.shift();
    for (const effect of effects) {
      try {
        const pause = handlers.perform(effect);
        if (pause instanceof Promise) await pause;
      } catch (error) {
        // One effect that a browser refuses must not stop the game.
        reportError(error);
      }
    }
    // In a job of its own, so that its failure cannot stop the loop.
    if (afterwards.has(event)) queueMicrotask(() => afterwards.get(event)?.());
    queue.unshift(...followUps.splice(0));
  }
  isRunning = false;
}
